// The result of `map`, for the terminal.
import type { MappedTest, MapResult } from '../../schema/risk.ts';
import { groupBy } from '../../support/collections.ts';
import { pluralise } from '../../support/words.ts';
import { attributionText, routeText } from '../wording.ts';
import { joinParagraphs, location, omittedLine, section } from './layout.ts';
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
    const lines = [...table(COLUMNS, tests.slice(0, SHOWN_TESTS)), ...omittedLine(tests.length - SHOWN_TESTS)];
    return [`${row.name} (line ${row.line}): ${attributionText(row)}`, ...lines.map((line) => `  ${line}`)];
  });
  const attributed = functions.filter((row) => row.has_test).length;
  return joinParagraphs([
    [`${file}: ${attributed} of ${pluralise(functions.length, 'function')} statically attributed to tests`],
    ...paragraphs,
    section('Test files', testFiles),
  ]);
}
