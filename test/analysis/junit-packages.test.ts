// JUnit reports of packages whose tests have the same path and title.
import { expect, it } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';

const PACKAGES = ['api', 'packages/api', 'packages/api/plugin', 'web'];
const REPORTS = {
  ...Object.fromEntries(PACKAGES.map((folder) => [`${folder}/out/junit.xml`, folder])),
  ...Object.fromEntries(PACKAGES.map((folder) => [`results/shard-1/${folder}/out/junit.xml`, folder])),
  'web/out/api/junit.xml': 'web',
  'results/shard-1/junit.xml': null,
};

it('matches a failure to the package that its report is in, or was downloaded from', () => {
  const files = PACKAGES.flatMap((folder) => [
    [`${folder}/package.json`, '{ "devDependencies": { "vitest": "4" } }'],
    [`${folder}/test/index.test.js`, "test('starts', () => {});\n"],
  ]);
  const root = newRepository(Object.fromEntries(files));
  for (const path of Object.keys(REPORTS)) {
    const record = `<testcase name="starts" classname="test/index.test.js"><failure message="${path}"/></testcase>`;
    write(root, { [path]: `<testsuite>${record}</testsuite>` });
  }
  const { failures } = cliJson(root, ['report', '--junit', '**/junit.xml']).test_results;
  const packages = failures.map(({ message, file }) => [message, file?.replace('/test/index.test.js', '') ?? null]);
  expect(Object.fromEntries(packages)).toEqual(REPORTS);
});
