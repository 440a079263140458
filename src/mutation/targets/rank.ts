// Ranks functions for mutation testing, which is most useful on code that has many branches and that tests already run.

import type { Candidate, CandidateAnalysis } from '../../candidates/collect.ts';
import { bodyOf } from '../../candidates/function-source.ts';
import { complexityPoints, namePoints } from '../../candidates/points.ts';
import { type Point, pointIf, type Ranked, rank, type Scored, scoreOf } from '../../candidates/ranking.ts';
import type { Node } from '../../graph/types.ts';
import type { RatchetStatus } from '../../schema/candidates.ts';
import type { AttributionMethod } from '../../schema/risk.ts';
import type { MutationAdapter } from '../tools/adapter.ts';
import type { BaselineEntry } from './baseline-file.ts';
import { compareWith } from './compare-baseline.ts';

const MIN_SCORE = 4;

const RATCHET_POINTS: Record<RatchetStatus, Point> = {
  new: [6, 'not in the baseline'],
  worsened: [5, 'more complex than in the baseline'],
  unchanged: [2, 'as complex as in the baseline'],
  improved: [1, 'simpler than in the baseline'],
};

const FOCUS_BY_OPERATOR: [RegExp, string][] = [
  [/\s[<>]=?\s/, 'values on each side of its comparisons'],
  [/&&|\|\||\s(?:and|or)\s/, 'each operand of its conditions'],
  [/\b(?:raise|throw|Err\(|panic!)/, 'the errors that it signals'],
  [/\s[-+*/%]=?\s/, 'the exact results of its arithmetic'],
];

export interface Target extends Scored<MutationAdapter> {
  status: RatchetStatus | null;
}

export function rankTargets(
  { candidates, evidence }: CandidateAnalysis<MutationAdapter>,
  baseline: readonly BaselineEntry[] | null,
): Ranked<Target> {
  const statusOf = baseline && compareWith(baseline);
  const attributed = evidence.attribute(candidates.map(({ node }) => node));
  return rank(markEnclosingChanged(candidates), (candidate): Target | string => {
    const unsupportedReason = candidate.adapter.unsupportedReason(candidate);
    if (unsupportedReason) return unsupportedReason;
    const status = statusOf?.(candidate.node) ?? null;
    const points = [
      ...pointIf(candidate.changed, 4, 'changed'),
      ...testPoints(attributed.get(candidate.node)?.method),
      ...complexityPoints(candidate),
      ...pointIf(candidate.impurity === null, 2, 'no I/O found'),
      ...namePoints(candidate),
      ...(status ? [RATCHET_POINTS[status]] : []),
    ];
    return scoreOf({ points }) >= MIN_SCORE ? { candidate, points, status } : 'it has too little logic';
  });
}

/**
 * If the tool cannot mutate a changed function, the functions around it count as changed. mutmut cannot select `inner`
 * in `def outer(): def inner(): …`, but it mutates `inner` as part of `outer`.
 */
function markEnclosingChanged(candidates: readonly Candidate<MutationAdapter>[]): Candidate<MutationAdapter>[] {
  const enclosing = new Set<Node>();
  for (const candidate of candidates.filter((each) => each.changed && each.adapter.unsupportedReason(each))) {
    for (let node = candidate.node.parent; node; node = node.parent) enclosing.add(node);
  }
  return candidates.map((candidate) => (enclosing.has(candidate.node) ? { ...candidate, changed: true } : candidate));
}

function testPoints(method: AttributionMethod | undefined): Point[] {
  if (method === 'direct_unit') return [[4, 'a test calls it']];
  return pointIf(method !== undefined, 3, `a test reaches it${method === 'closure' ? '' : ' (inferred)'}`);
}

/** What tests must check in order to kill the function's mutants, judged from the operators in its body. */
export function focusOf(candidate: Candidate): string {
  const body = bodyOf(candidate);
  const found = FOCUS_BY_OPERATOR.filter(([pattern]) => pattern.test(body)).map(([, focus]) => focus);
  return found.join('; ') || 'the exact result of each of its paths';
}
