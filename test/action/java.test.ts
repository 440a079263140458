// A pull request in a language that is not analysed, with the reports that JaCoCo wrote.
import { expect, it } from 'vitest';
import { sampleProject } from '../support/coverage-reports.ts';
import { write } from '../support/repository.ts';
import { annotationsOn } from './runner.ts';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

const CART = 'cart/src/main/java/com/acme/cart/Cart.java';
const TEST = 'cart/src/test/java/com/acme/cart/CartTest.java';
const REFUND = 'cart/src/main/java/com/acme/cart/Refund.java';

it('posts the coverage of a Java pull request, and says what it does not know', async () => {
  const { sources, reports } = sampleProject('java');
  const base = { ...sources, [CART]: sources[CART].replace(/ {8}if \(count[^}]*\}\n/, ''), [TEST]: '' };
  const change = { ...sources, [REFUND]: 'package com.acme.cart;\n\nclass Refund {}\n' };
  const { origin, github, workspace, run } = await pullRequest({ trees: { base, change, later: {} }, coverage: null });
  write(workspace, reports);

  const { status, outputs } = await run({ ...NO_ARTIFACT, 'min-changed-line-coverage': 80 });

  const verdict = '1 of 2 measured lines never ran (50% covered); no coverage data for 1 changed file';
  const body = github.comments[0].body.replaceAll(
    `${github.env.GITHUB_SERVER_URL}/acme/widgets/blob/${origin.head}/`,
    '',
  );
  for (const part of [
    `### testreach: ${verdict}\n`,
    '**Not analysed:** Java functions and tests. Those tests are not selected, so run them as usual.\n',
    `**Next:** Add a test that runs the missed line ([\`${CART}:9\`](${CART}#L9)), in \`${TEST}\`.`,
    `| [\`${CART}\`](${CART}) | 1 of 2 | [9](${CART}#L9) | [8](${CART}#L8) | 60% |`,
    `Not in the coverage report: [\`${REFUND}\`](${REFUND})\n`,
  ])
    expect(body).toContain(part);
  expect(body).not.toMatch(/<details>|affected|No (analysed )?source|no test files/);

  expect(status).toBe(1);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'failure', output: { title: verdict } }]);
  expect(annotationsOn(github.checkRuns[0])).toEqual([`warning ${CART}:9-9`, `notice ${CART}:8-8`]);
  expect(outputs).toMatchObject({ 'changed-line-coverage': '50', selection: 'all', 'affected-tests': '[]' });
  expect(JSON.parse(outputs['unanalysed-files'])).toEqual([CART, REFUND, TEST]);
});
