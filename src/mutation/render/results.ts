// The result of `mutation-results`, for the terminal.

import { joinParagraphs, location, omittedLine, type Paragraph, section } from '../../render/terminal/layout.ts';
import { type Column, table } from '../../render/terminal/table.ts';
import type { MutationResults, MutationSource, Survivor } from '../../schema/mutation.ts';
import { scoreText, unscoredText } from './wording.ts';

const SHOWN_SURVIVORS = 50;

const COLUMNS: Column<Survivor>[] = [
  { title: 'Location', cell: location },
  { title: 'Function', cell: ({ name }) => name ?? '' },
  { title: 'Mutation', cell: ({ description }) => description },
];

export function renderMutationResultsText(results: MutationResults): string {
  const unscored = unscoredText(results);
  return joinParagraphs([
    [
      `Mutation score${results.stale ? ' (out of date)' : ''}: ${scoreText(results)}`,
      ...(unscored ? [`Not in the score: ${unscored}`] : []),
    ],
    survivorsParagraph(results.survivors),
    results.sources.map(sourceText),
  ]);
}

export function survivorsParagraph(survivors: readonly Survivor[]): Paragraph {
  return section('Survivors', [
    ...table(COLUMNS, survivors.slice(0, SHOWN_SURVIVORS)),
    ...omittedLine(survivors.length - SHOWN_SURVIVORS),
  ]);
}

function sourceText({ kind, path, tools, commit }: MutationSource): string {
  const retained = `, a retained run${commit ? ` at ${commit.slice(0, 7)}` : ''}`;
  return `From ${path} (${tools.join(', ')}${kind === 'live' ? '' : retained})`;
}
