// The result of `map`, for the terminal.
import type { MappedTest, MapResult } from '../../schema/risk.ts';
import { groupBy } from '../../support/collections.ts';
import { pluralise } from '../../support/words.ts';
import { attributionText, routeText } from '../wording.ts';
import { joinParagraphs, location, omittedLine, section } from './layout.ts';
import { recordedRuns } from './recorded.ts';
import { type Column, table } from './table.ts';

const SHOWN_TESTS = 10;

const COLUMNS: Column<MappedTest>[] = [
  { title: 'Test', cell: (test) => test.name },
  { title: 'Location', cell: location },
  { title: 'Depth', cell: (test) => test.depth, align: 'right' },
  { title: 'Path', cell: (test) => routeText(test) },
];

export function renderMapText({ file, functions, inferred, test_files: testFiles }: MapResult): string {
  const inferredFor = groupBy(inferred, ({ line, name }) => `${line} ${name}`);
  const paragraphs = functions.map((row) => {
    const inferredRows = inferredFor.get(`${row.line} ${row.name}`) ?? [];
    const tests = [...row.tests, ...inferredRows.map(({ test }) => test)];
    const lines = [
      ...table(COLUMNS, tests.slice(0, SHOWN_TESTS)),
      ...omittedLine(tests.length - SHOWN_TESTS),
      ...recordedRuns(row, row.recorded_tests),
    ];
    return [`${row.name} (line ${row.line}): ${attributionText(row)}`, ...lines.map((line) => `  ${line}`)];
  });
  const attributed = functions.filter((row) => row.has_test).length;
  const recorded = functions.filter((row) => row.recorded).length;
  const ran = recorded > 0 ? `; ${recorded} ran in the recording` : '';
  return joinParagraphs([
    [`${file}: ${attributed} of ${pluralise(functions.length, 'function')} statically attributed to tests${ran}`],
    ...paragraphs,
    section('Test files', testFiles),
  ]);
}
