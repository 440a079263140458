// The ranked lists of functions, for the terminal.

import { commandLine, location, type Paragraph, page, remainder, section } from '../render/terminal/layout.ts';
import type {
  ContractCandidates,
  MutationTargets,
  PropertyCandidates,
  RankedFunction,
  Ranking,
} from '../schema/candidates.ts';
import { shortList } from '../support/words.ts';

export function renderTargetsText(result: MutationTargets): string {
  const entries = result.targets.map((target, index) =>
    entry(target, index, [
      `Tests: ${shortList(target.likely_tests, 3) || 'none found, so write one before mutating it'}`,
      `Check: ${target.suggested_focus}`,
      commandLine(target.suggested_command),
    ]),
  );
  return rankingPage(result, entries, 'is worth mutating');
}

export function renderPropertiesText(result: PropertyCandidates): string {
  const entries = result.candidates.map((candidate, index) =>
    entry(candidate, index, [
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
    entry(candidate, index, [commandLine(candidate.suggested_command)]),
  );
  return rankingPage(result, entries, 'suits CrossHair, which needs small, typed Python with a contract and no I/O');
}

/** `quality` ends the sentence "No function …". */
export function rankingPage(
  ranking: Ranking,
  entries: readonly Paragraph[],
  quality: string,
  ending: Paragraph = [],
): string {
  return page([
    ...(entries.length > 0 ? entries : [[`No ${ranking.changed_only ? 'changed ' : ''}function ${quality}.`]]),
    remainder(ranking.omitted, '--limit 0'),
    section(
      'Changed, but left out',
      ranking.left_out.map((row) => `${row.name} (${location(row)}): ${row.reason}`),
    ),
    ending,
    [ranking.note],
  ]);
}

function entry(row: RankedFunction, index: number, details: readonly string[]): Paragraph {
  return section(`${index + 1}. ${row.name}  ${location(row)}  score ${row.score}`, [
    `Why: ${row.reasons.join('; ')}`,
    ...details,
  ]);
}
