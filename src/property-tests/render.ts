// The results of `hypothesis-candidates` and `crosshair-candidates`, for the terminal.

import { rankingEntry, rankingPage } from '../candidates/render.ts';
import { printableCommand } from '../render/terminal/layout.ts';
import type { ContractCandidates, PropertyCandidates } from '../schema/candidates.ts';

export function renderPropertiesText(result: PropertyCandidates): string {
  const entries = result.candidates.map((candidate, index) =>
    rankingEntry(candidate, index, [
      candidate.note,
      `For ${candidate.library}, in ${candidate.test_file}:`,
      ...candidate.suggested_scaffold
        .trimEnd()
        .split('\n')
        .map((line) => `  ${line}`),
    ]).map((line) => line.trimEnd()),
  );
  return rankingPage(result, entries, 'suits a property test');
}

export function renderContractsText(result: ContractCandidates): string {
  const entries = result.candidates.map((candidate, index) =>
    rankingEntry(candidate, index, [printableCommand(candidate.suggested_command)]),
  );
  return rankingPage(result, entries, 'suits CrossHair, which needs small, typed Python with a contract and no I/O');
}
