// The `summary.md` that a sweep writes beside its logs.

import { code, prose } from '../../render/markdown/escape.ts';
import type { CandidateResult, SweepRun } from '../../schema/sweep.ts';
import { candidateResultText, STOP_REASONS } from './wording.ts';

export function renderSweepSummary({ run_id: id, stopped_reason: reason, results }: SweepRun): string {
  return `${[`# Mutation sweep ${id}`, prose(STOP_REASONS[reason]), ...results.flatMap(blocksOf)].join('\n\n')}\n`;
}

function blocksOf(result: CandidateResult): string[] {
  const { candidate, survivors } = result;
  const list = survivors.map(({ file, line, description }) => `- ${code(`${file}:${line}`)}: ${code(description)}`);
  return [
    `## ${code(candidate.file)}`,
    `${candidate.tool}: ${prose(candidateResultText(result))}`,
    ...(list.length > 0 ? [list.join('\n')] : []),
  ];
}
