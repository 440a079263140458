// The failed tests, each with the changed functions that it reaches.
import type { FailedTest } from '../../../schema/runs.ts';
import { canLocateTests, reachText, resultsText } from '../../failures.ts';
import { blocks, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { fileLink, nameLink, type View } from '../view.ts';

const FAILURES: Table<FailedTest> = {
  noun: 'failed test',
  columns: [
    { title: 'Failed test', cell: testCell },
    {
      title: 'Changed functions it reaches',
      cell: (row, view) =>
        canLocateTests(view.report.changed) ? reachText(row, (location) => nameLink(view, location)) : '',
    },
    { title: 'Message', cell: ({ message }) => message && code(message) },
  ],
};

export function failedTests(view: View): string {
  const results = view.report.test_results;
  return results ? blocks(`**Tests:** ${resultsText(results)}.`, table(view, FAILURES, results.failures)) : '';
}

function testCell({ file, line, name }: FailedTest, view: View): string {
  if (file === null) return code(name);
  return `${line === null ? code(name) : nameLink(view, { file, line, name })} in ${fileLink(view, file)}`;
}
