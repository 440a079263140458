// `testreach coverage`, end to end. Each file in fixtures/coverage-cases is a repository, its reports and the answer.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { CoverageResult } from '../../src/schema/coverage.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { commit, git, newRepository, write } from '../support/repository.ts';

const CASES = 'fixtures/coverage-cases';

/** `head` is committed on a branch from `base`, `main_after` on main, and `files` not at all. */
function build({ base, main_after, head, files, git_config = {} }) {
  const root = newRepository(base);
  if (main_after) commit(root, main_after);
  git(root, 'switch', '--create', 'feature', main_after ? 'main~' : 'main');
  commit(root, head);
  for (const [path, text] of Object.entries(files)) {
    write(root, { [path]: text.replaceAll('{ROOT}', root.replaceAll('\\', '/')) });
  }
  for (const [key, value] of Object.entries(git_config)) git(root, 'config', key, value);
  return root;
}

function check({ about, args = [], expect: expected, ...repository }) {
  const run = runCli(build(repository), ['coverage', '--base-ref', 'main', '--format', 'json', ...args]);
  expect(run.status, run.stderr).toBe(expected.error ? 1 : 0);
  if (expected.error) {
    expect(run.stderr, about).toMatch(new RegExp(expected.error, 'i'));
    expect(run.stderr).not.toMatch(/^\s+at /m);
    return;
  }
  const result = v.parse(CoverageResult, JSON.parse(run.stdout));
  const withMisses = result.files.filter((row) => row.missed_lines.length > 0);
  const actual = {
    covered: result.covered_changed_lines,
    executable: result.executable_changed_lines,
    missed: Object.fromEntries(withMisses.map((row) => [row.file, row.missed_lines])),
    absent: result.missing_from_report,
  };
  expect(actual, about).toEqual({ ...expected, absent: expected.absent.toSorted() });
}

for (const name of readdirSync(CASES)) {
  const testCase = JSON.parse(readFileSync(join(CASES, name), 'utf8'));
  it(name, () => check(testCase));
}

describe('uncommitted work', () => {
  function halfCovered() {
    const root = newRepository({ 'src/a.ts': 'first();\n' });
    write(root, {
      'src/a.ts': 'first();\nsecond();\nthird();\n',
      'src/new.ts': 'fourth();\n',
      'coverage/lcov.info': 'SF:src/a.ts\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n',
    });
    return root;
  }

  it('is measured from any folder, and --staged takes the index alone', () => {
    const root = halfCovered();
    const expected = { changed_line_coverage: 50, missing_from_report: ['src/new.ts'] };
    expect(cliJson(join(root, 'src'), ['coverage'])).toMatchObject(expected);
    git(root, 'add', 'src/a.ts');
    expect(cliJson(root, ['coverage', '--staged'])).toMatchObject({ ...expected, missing_from_report: [] });
  });

  it('does not miss a file that holds only types', () => {
    const root = halfCovered();
    write(root, {
      'src/cart.interface.ts': "import { type A } from './a';\nexport interface Cart { a: A }\n",
      'src/index.ts': "export * from './a';\nexport type B = 1;\n",
    });
    expect(cliJson(root, ['coverage']).missing_from_report).toEqual(['src/index.ts', 'src/new.ts']);
  });

  it.each([
    [['--min-changed-line-coverage', '50'], 0],
    [['--min-changed-line-coverage', '50.1'], 3],
    [['--fail-on-missing-coverage'], 3],
  ])('is checked against %j, and the result is printed either way', (args, status) => {
    const run = runCli(halfCovered(), ['coverage', '--format', 'json', ...args]);
    expect(run.status).toBe(status);
    expect(JSON.parse(run.stdout).changed_line_coverage).toBe(50);
  });

  it('is an error with no report', () => {
    const run = runCli(newRepository({ 'src/a.ts': 'first();\n' }), ['coverage']);
    expect(run.status).toBe(1);
    expect(run.stderr).toMatch(/coverage report/);
  });
});
