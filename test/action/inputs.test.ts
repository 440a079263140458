// The inputs: what they do, and the messages for invalid ones.
import { expect, it } from 'vitest';
import { INPUT_NAMES, SETUP_INPUT_NAMES } from '../../src/action/inputs.ts';
import { write } from '../support/repository.ts';
import { annotationsOn, manifest, setupManifest } from './runner.ts';
import { lcov, NO_ARTIFACT, pullRequest, SHOP } from './scenario.ts';

it('reads exactly the inputs that action.yml declares', () => {
  expect(INPUT_NAMES).toEqual(Object.keys(manifest.inputs));
  expect(SETUP_INPUT_NAMES).toEqual(Object.keys(setupManifest.inputs));
});

it('names every bad input and what it takes, and does nothing else', async () => {
  const { github, run } = await pullRequest();
  const bad = { comment: 'yes', annotations: 'missed', 'artifact-name': 'a/b', 'min-changed-line-coverage': 120 };
  const { status, errors } = await run(bad);
  expect([status, github.requests]).toEqual([1, []]);
  expect(errors[0]).toContain('"comment" is "yes", but must be true or false.');
  expect(errors[0]).toContain('"annotations" is "missed", but must be any of all, none, missed-lines,');
  expect(errors[0]).toContain('"artifact-name" is "a/b", but must be a name without');
  expect(errors[0]).toContain('"min-changed-line-coverage" is "120", but must be a number from 0 to 100.');
});

it.each([
  ['none', []],
  ['partial-branches, unattributed-functions', ['warning src/cart.js:15-15', 'notice src/cart.js:9-9']],
  ['1', ['warning src/cart.js:10-10']],
])('annotations: %s', async (annotations, expected) => {
  const { github, run } = await pullRequest();
  await run({ ...NO_ARTIFACT, annotations });
  expect(annotationsOn(github.checkRuns[0])).toEqual(expected);
  expect(github.checkRuns[0].output.text).toEqual(annotations === '1' ? expect.stringContaining('3 more') : null);
});

it('needs no token and makes no request with the comment, check and artifact off', async () => {
  const { github, run } = await pullRequest();
  const { status, warnings, annotations } = await run({
    'github-token': '',
    comment: false,
    check: 'False',
    artifact: false,
  });
  expect([status, warnings, github.requests]).toEqual([0, [], []]);
  expect(annotations).toHaveLength(4);
});

it('takes paths from the working directory, and several reports one a line', async () => {
  const { workspace, run } = await pullRequest({ coverage: null });
  write(workspace, {
    'src/out/a.info': lcov(3).replace('src/', ''),
    'src/out/b.lcov': 'SF:cart.js\nDA:13,1\nend_of_record\n',
    'src/settings.yml': 'exclude: [test/stock.test.js]\n',
  });
  const paths = { coverage: 'out/*.info\r\n\n  out/b.lcov', 'source-root': '.', config: 'settings.yml' };
  const { report } = await run({ ...NO_ARTIFACT, 'working-directory': 'src', ...paths });
  expect(report.coverage).toMatchObject({ source_root: 'src', covered_changed_lines: 2, executable_changed_lines: 3 });
  expect(report.changed.total_test_files).toBe(1);
});

it('lets detect-spawns override the configuration', async () => {
  const program = (word) => `function main() {\n  console.log('${word}');\n}\nmain();\n`;
  const base = {
    ...SHOP,
    '.github/testreach.yml': 'detect_spawns: false\n',
    'package.json': '{ "name": "shop", "bin": { "shop": "src/cli.js" }, "devDependencies": { "vitest": "4" } }',
    'src/cli.js': program('hello'),
    'test/cli.test.js':
      "import { execFileSync } from 'node:child_process';\nimport { test } from 'vitest';\ntest('runs', () => execFileSync('node', ['src/cli.js']));\n",
  };
  const { run } = await pullRequest({ trees: { base, change: { 'src/cli.js': program('bye') } }, coverage: null });
  const methodWith = async (inputs) =>
    (await run({ ...NO_ARTIFACT, ...inputs })).report.changed.changed_functions[0].attribution_method;
  expect(await methodWith({})).toBe('none');
  expect(await methodWith({ 'detect-spawns': true })).toBe('cli_entry');
});
