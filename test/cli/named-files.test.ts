// The results of other tools that the command line names, inside the repository and outside it.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { cliJson, dist, runCli } from '../support/cli.ts';
import { newRepository, scratchFolder, write } from '../support/repository.ts';

const SOURCE = 'export function rate() {\n  return 2;\n}\n';
const MUTANT = { id: '1', mutatorName: 'Block', replacement: '{}', status: 'Survived' };
const LOCATION = { start: { line: 2, column: 3 }, end: { line: 2, column: 12 } };
const RESULTS = {
  'lcov.info': 'SF:src/tax.js\nDA:2,1\nend_of_record\n',
  'junit.xml': '<testsuite><testcase name="a" classname="tax.test.js" time="7"><failure/></testcase></testsuite>',
  'mutation/mutation.json': JSON.stringify({
    schemaVersion: '1',
    files: { 'src/tax.js': { source: SOURCE, mutants: [{ ...MUTANT, location: LOCATION }] } },
  }),
};

function edited() {
  const root = newRepository({
    'package.json': '{ "devDependencies": { "vitest": "4" } }',
    'src/tax.js': SOURCE.replace('2', '1'),
    'tax.test.js': "import { rate } from './src/tax.js';\ntest('a', () => rate());\n",
  });
  write(root, { 'src/tax.js': SOURCE });
  return root;
}

const flags = (folder, names) =>
  ['--coverage', '--junit', '--timings', '--mutation-results'].flatMap((flag, index) => [
    flag,
    `${folder}/${names[index]}`,
  ]);
const FILES = ['lcov.info', 'junit.xml', 'junit.xml', 'mutation/mutation.json'];
const changedFiles = ({ changed }) => changed.changed_files.map(({ file }) => file);

it.each([
  ['absolute paths', (folder) => flags(folder, FILES)],
  ['relative globs', (folder) => flags(`../${basename(folder)}`, ['*.info', '**/*.xml', '*.xml', '*/*.json'])],
  ["a tool's folder", (folder) => flags(folder, FILES.with(3, 'mutation'))],
])('reads results outside the repository, by %s', (_, argsFor) => {
  const outside = scratchFolder();
  write(outside, RESULTS);
  const report = cliJson(edited(), ['report', '--shards', '1', ...argsFor(outside)]);
  expect(report).toMatchObject({
    coverage: { changed_line_coverage: 100 },
    test_results: { failures: [{ file: 'tax.test.js' }] },
    shards: [{ estimated_seconds: 7 }],
    mutation: { survivors: [{ file: 'src/tax.js', line: 2 }] },
    warnings: [],
  });
});

it("does not follow the repository's link out of it", () => {
  const [root, outside] = [edited(), scratchFolder()];
  write(outside, RESULTS);
  symlinkSync(outside, join(root, 'out'), 'junction');
  const { status, stderr } = runCli(root, ['coverage', '--coverage', 'out/lcov.info']);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`name ${join(outside, 'lcov.info')}`)]);
});

it('leaves named results out of the change, even among the tests', () => {
  const root = edited();
  write(join(root, 'tests/out'), RESULTS);
  const args = flags('tests/out', ['*.info', 'junit.xml', 'junit.xml', 'mutation']);
  expect(changedFiles(cliJson(root, ['report', ...args]))).toEqual(['src/tax.js']);
});

it.each([
  ['src', ['src/new.js', 'src/tax.js']],
  ['out', ['src/tax.js']],
])('leaves a folder of mutation results out of the change only if it has no tracked file: %s', (folder, expected) => {
  const root = edited();
  write(join(root, folder), { 'mutation.json': RESULTS['mutation/mutation.json'], 'new.js': SOURCE });
  expect(changedFiles(cliJson(root, ['report', '--mutation-results', folder]))).toEqual(expected);
});

it('leaves its own plan out of the change, while it is written and afterwards', () => {
  const root = edited();
  const plan = openSync(join(root, 'plan.json'), 'w');
  const args = [join(dist, 'cli.js'), 'report', '--shards', '2', '--format', 'json'];
  spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', plan, 'ignore'] });
  closeSync(plan);
  expect(changedFiles(JSON.parse(readFileSync(join(root, 'plan.json'), 'utf8')))).toEqual(['src/tax.js']);
  expect(changedFiles(cliJson(root, ['report']))).toEqual(['src/tax.js']);
});
