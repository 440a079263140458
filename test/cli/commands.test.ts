// The built CLI as a whole: usage, exit codes, folders and determinism.
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { AssertionsResult } from '../../src/schema/assertions.ts';
import { ChangedResult } from '../../src/schema/changed.ts';
import { Report } from '../../src/schema/report.ts';
import { MapResult, RiskResult } from '../../src/schema/risk.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { git, newRepository, scratchFolder, write } from '../support/repository.ts';

const source = (value) =>
  `export function total() {\n  return ${value};\n}\nexport function spare() {\n  return ${value};\n}\n`;

function editedShop() {
  const root = newRepository({
    'src/cart.js': source(1),
    'test/cart.test.js': "import { total } from '../src/cart.js';\ntest('sums', () => expect(total()).toBe(1));\n",
  });
  write(root, { 'src/cart.js': source(2) });
  return root;
}

it.each([
  [['report'], Report, 'total'],
  [['changed'], ChangedResult, 'calls total'],
  [['risk'], RiskResult, 'no static caller'],
  [['map', 'src/cart.js'], MapResult, 'sums'],
  [['assertions', '--changed'], AssertionsResult, 'test/cart.test.js:2'],
])('%j prints its schema as JSON, and text otherwise', (args, schema, text) => {
  const root = editedShop();
  const result = cliJson(root, args);
  expect(v.parse(schema, result)).toEqual(result);
  expect(runCli(root, args).stdout).toContain(text);
});

it('shows coverage next to the static result', () => {
  const root = editedShop();
  write(root, { 'coverage/lcov.info': 'SF:src/cart.js\nDA:1,1\nDA:2,0\nDA:4,1\nDA:5,3\nend_of_record\n' });
  const { stdout } = runCli(root, ['changed']);
  expect(stdout).toMatch(/total .*attributed, but never ran/);
  expect(stdout).toMatch(/spare .*ran, though no static path was found/);
  expect(cliJson(root, ['changed']).suggested_actions).toMatchObject([{ name: 'total', kind: 'never_ran' }]);
});

it('warns of an unusable report in a default location, and fails if it was named', () => {
  const root = editedShop();
  write(root, { 'coverage/lcov.info': '' });
  expect(cliJson(root, ['risk']).warnings).toMatchObject([{ id: 'coverage-unusable' }]);
  expect(runCli(root, ['risk', '--lcov', 'coverage/lcov.info']).status).toBe(1);
});

it.each([
  ['false', [], 'none'],
  ['false', ['--detect-spawns'], 'cli_entry'],
  ['true', [], 'cli_entry'],
  ['true', ['--no-detect-spawns'], 'none'],
])('with detect_spawns: %s and %j, a program that a test starts is %s', (setting, flags, method) => {
  const root = newRepository({
    '.github/testreach.yml': `detect_spawns: ${setting}\n`,
    'package.json': '{ "name": "shop", "bin": { "shop": "src/cli.js" } }',
    'src/cli.js': 'function main() {\n  return 1;\n}\nmain();\n',
    'test/cli.test.js':
      "import { execFileSync } from 'node:child_process';\ntest('runs', () => execFileSync('node', ['src/cli.js']));\n",
  });
  expect(cliJson(root, ['map', 'src/cli.js', ...flags]).functions).toMatchObject([{ attribution_method: method }]);
  expect(cliJson(root, ['mutation-targets', ...flags]).targets).toHaveLength(method === 'none' ? 0 : 1);
});

it('looks only at the index with --staged', () => {
  const root = editedShop();
  expect(cliJson(root, ['changed', '--staged']).changed_functions).toEqual([]);
  git(root, 'add', '.');
  write(root, { 'src/cart.js': 'broken(' });
  expect(cliJson(root, ['changed', '--staged']).changed_functions).toHaveLength(2);
});

it('gives the same bytes from a subfolder and in another locale', () => {
  const root = editedShop();
  const elsewhere = runCli(join(root, 'src'), ['map', 'cart.js', '--format', 'json'], {
    env: { LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Tokyo' },
  });
  expect(elsewhere.stdout).toBe(runCli(root, ['map', 'src/cart.js', '--format', 'json']).stdout);
});

it('works in a repository with no commit', () => {
  const root = scratchFolder();
  git(root, 'init');
  write(root, { 'a.py': 'def a(): pass\n' });
  expect(cliJson(root, ['changed']).changed_functions).toMatchObject([{ name: 'a', status: 'added' }]);
});

it.each([
  [['--help'], 0, ''],
  [[], 2, 'Usage'],
  [['chnaged'], 2, 'Did you mean changed'],
  [['risk', '--limit', '-1'], 2, 'whole number'],
  [['changed', '--base-ref', 'nowhere'], 1, 'nowhere'],
  [['map', 'src/absent.js'], 1, 'has no file src/absent.js'],
  [['map', 'test/cart.test.js'], 1, 'test code, not source'],
])('%j exits %i', (args, status, message) => {
  const run = runCli(editedShop(), args);
  expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(message)]);
});
