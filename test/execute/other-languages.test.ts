// A change to code in a language that we do not analyse.
import { expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';

const PASSING_TEST = { 'a.test.js': "require('node:test')('passes', () => {});\n" };

function edited(files, path) {
  const root = newRepository({ ...files, [path]: 'old\n' });
  write(root, { [path]: 'new\n' });
  return root;
}

it.each(['x.java', 'lib/x.rb'])('warns of %s, and does not pass when it runs no test', (path) => {
  const root = edited({}, path);
  expect(cliJson(root, ['changed']).warnings).toMatchObject([{ id: 'language-not-analysed', file: path }]);
  expect(runCli(root, ['run-changed'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`The tests of ${path} were not run`),
  });
});

it('says so in the comment, outside any fold', () => {
  const { stdout } = runCli(edited(PASSING_TEST, 'x.java'), ['report', '--format', 'markdown']);
  expect(stdout.split('\n')[2]).toMatch(/^\*\*Not analysed:\*\* Java functions and tests are not analysed.*`x\.java`/);
});

it('runs the other tests, and still does not pass if that language has tests of its own', () => {
  const run = runCli(edited({ ...PASSING_TEST, 'server/CartTest.java': '' }, 'server/x.java'), ['run-changed']);
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('passes') });
});

it('passes, with the warning, for native code that only the other tests exercise', () => {
  const run = runCli(edited({ ...PASSING_TEST, 'test/helper.cc': '' }, 'src/binding.cc'), ['run-changed']);
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('[language-not-analysed]') });
});

it.each([
  ['a fixture', PASSING_TEST, 'test/fixtures/sample.java'],
  ['a file in ignore_changes', { '.github/testreach.yml': 'ignore_changes: "**/*.java"\n' }, 'x.java'],
])('says nothing of %s', (_, files, path) => {
  const { status, stderr } = runCli(edited(files, path), ['run-changed']);
  expect(status).toBe(0);
  expect(stderr).not.toContain('not analysed');
});
