// Cuts a ranking to what was asked for, and fills in the JSON fields that every ranking has.

import { locationOf } from '../graph/types.ts';
import type { RankedFunction, Ranking } from '../schema/candidates.ts';
import type { CandidateAnalysis } from './collect.ts';
import { type Ranked, type Scored, scoreOf } from './ranking.ts';

/** The qualifying functions, or with `--changed` only those of them that changed. */
export function inScope<T extends Scored>({ changedOnly }: CandidateAnalysis, { qualified }: Ranked<T>): T[] {
  return qualified.filter(({ candidate }) => candidate.changed || !changedOnly);
}

export function withinLimit<T>({ limit }: CandidateAnalysis, rows: readonly T[]): T[] {
  return rows.slice(0, limit || undefined);
}

/** `rows` is the number of rows before `--limit` is applied. */
export function rankingOf(
  analysis: CandidateAnalysis,
  { rejected }: Ranked<unknown>,
  rows: number,
  note: string,
): Ranking {
  const leftOut = [
    ...rejected
      .filter(({ candidate }) => candidate.changed)
      .map(({ candidate, reason }) => ({ ...locationOf(candidate.node), reason })),
    ...analysis.unsupported.map((node) => ({
      ...locationOf(node),
      reason: `${node.file.language.labels[0]} is not supported`,
    })),
  ];
  return {
    changed_only: analysis.changedOnly,
    changed_source: analysis.changedSource,
    omitted: analysis.limit > 0 ? Math.max(rows - analysis.limit, 0) : 0,
    left_out: analysis.changedOnly ? leftOut : [],
    note,
    warnings: analysis.warnings,
  };
}

export function rowOf(scored: Scored, note: string): RankedFunction {
  const { node, unit } = scored.candidate;
  return {
    ...locationOf(node),
    end_line: unit.endLine,
    score: scoreOf(scored),
    complexity: unit.complexity,
    reasons: scored.points.map(([, reason]) => reason),
    note,
  };
}
