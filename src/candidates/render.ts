// The ranked lists of functions, for the terminal.

import { location, type Paragraph, page, remainder, section } from '../render/terminal/layout.ts';
import type { RankedFunction, Ranking } from '../schema/candidates.ts';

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

export function rankingEntry(row: RankedFunction, index: number, details: readonly string[]): Paragraph {
  return section(`${index + 1}. ${row.name}  ${location(row)}  score ${row.score}`, [
    `Why: ${row.reasons.join('; ')}`,
    ...details,
  ]);
}
