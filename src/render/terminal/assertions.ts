// The result of `assertions`, for the terminal.
import type { AssertionsResult, Mapping } from '../../schema/assertions.ts';
import { groupBy } from '../../support/collections.ts';
import { pluralise } from '../../support/words.ts';
import { joinParagraphs, location, section } from './layout.ts';
import { type Column, table } from './table.ts';

const COLUMNS: Column<Mapping>[] = [
  { title: 'Assertion', cell: (row) => row.assertion_location },
  { title: 'Type', cell: (row) => row.assertion_type },
  { title: 'Effect', cell: (row) => row.side_effect_type },
  { title: 'Confidence', cell: (row) => row.confidence, align: 'right' },
  { title: 'Test', cell: (row) => row.test_function },
];

export function renderAssertionsText({ mappings }: AssertionsResult): string {
  const byTarget = groupBy(mappings, (row) => `${row.name} (${location(row)})`);
  const total =
    mappings.length === 0
      ? 'No assertion was traced to a function.'
      : `${pluralise(mappings.length, 'assertion')} about ${pluralise(byTarget.size, 'function')}.`;
  return joinParagraphs([...[...byTarget].map(([target, rows]) => section(target, table(COLUMNS, rows))), [total]]);
}
