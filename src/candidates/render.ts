// The terminal layout that all rankings share.

import { joinParagraphs, location, omittedLine, type Paragraph, section } from '../render/terminal/layout.ts';
import type { RankedFunction, Ranking } from '../schema/candidates.ts';

/** `predicate` completes the message for an empty list: "is worth mutating" gives "No function is worth mutating." */
export function rankingPage(
  ranking: Ranking,
  entries: readonly Paragraph[],
  predicate: string,
  ending: Paragraph = [],
): string {
  return joinParagraphs([
    ...(entries.length > 0 ? entries : [[`No ${ranking.changed_only ? 'changed ' : ''}function ${predicate}.`]]),
    omittedLine(ranking.omitted, '--limit 0'),
    section(
      'Changed, but left out',
      ranking.left_out.map((row) => `${row.name} (${location(row)}): ${row.reason}`),
    ),
    ending,
    [ranking.note],
  ]);
}

export function rankingEntry(row: RankedFunction, index: number, details: readonly string[]): Paragraph {
  return section(`${index + 1}. ${row.name}  ${location(row)}  score ${row.score}`, [
    `Why: ${row.reasons.join('; ')}`,
    ...details,
  ]);
}
