// The tests that failed, and the changed functions that each one reaches.
import type { Place } from '../../../schema/common.ts';
import type { FailedTest } from '../../../schema/runs.ts';
import { reachText, resultsText } from '../../failures.ts';
import { blocks, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { fileLink, link, type View } from '../view.ts';

const FAILURES: Table<FailedTest> = {
  noun: 'failed test',
  columns: [
    { title: 'Failed test', cell: testCell },
    { title: 'Changed functions it reaches', cell: (row, view) => reachText(row, (place) => placeLink(view, place)) },
    { title: 'Message', cell: ({ message }) => message && code(message) },
  ],
};

export function failedTests(view: View): string {
  const results = view.report.test_results;
  return results ? blocks(`**Tests:** ${resultsText(results)}.`, table(view, FAILURES, results.failures)) : '';
}

function testCell({ file, line, name }: FailedTest, view: View): string {
  if (file === null) return code(name);
  return `${line === null ? code(name) : placeLink(view, { file, line, name })} in ${fileLink(view, file)}`;
}

function placeLink(view: View, { file, line, name }: Place): string {
  const start = view.head.nearestLine(file, line);
  return link(view, code(name), file, { start, end: start });
}
