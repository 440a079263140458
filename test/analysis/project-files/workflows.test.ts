// A workflow selects the suite only if a job that runs tests changes how it runs them.
import { describe, expect, it } from 'vitest';
import { compareWorkflows } from '../../../src/analysis/project-files/workflows.ts';
import { ALL, JS, replacing, select } from './projects.ts';

const PATH = '.github/workflows/ci.yml';
const CI = `name: CI
on:
  push: { branches: [main] }
  workflow_call: { inputs: { zone: { default: UTC } } }
env: { LANG: C }
jobs:
  assets:
    steps: [{ name: Release build, uses: some/bundler@v1, with: { mode: fast } }]
  main:
    needs: assets
    runs-on: ubuntu-latest
    timeout-minutes: 10
    services: { db: { image: postgres:16 } }
    strategy: { fail-fast: false, matrix: { node: [22] } }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
      - uses: dtolnay/rust-toolchain@1.80
      - { uses: actions/setup-node@v5, with: { node-version: 20 } }
      - { name: Check, run: npm test, env: { SEED: one } }
      - { uses: codecov/codecov-action@v5, with: { flags: linux } }
  lint:
    steps: [{ run: npm run lint }, { run: tox -e docs }]
  verify:
    steps: [{ run: ./verify.sh }]
  release:
    steps: [{ uses: some/cargo@v1, with: { command: test, args: --locked } }]
  shared:
    uses: org/workflows/.github/workflows/node.yml@v7
  report:
    steps: [{ run: echo done }]
`;

const kindOf = (from: string, to: string) => {
  expect(CI).toContain(from);
  return compareWorkflows(PATH, CI, CI.replace(from, to)).kind;
};

describe('a workflow', () => {
  it.each([
    ['a command', 'npm test', 'npm test -- --bail'],
    ['the last command that runs tests', 'npm test', 'npm run lint'],
    ["a step's environment", 'SEED: one', 'SEED: two'],
    ["the workflow's environment", 'LANG: C', 'LANG: de'],
    ['a service', 'postgres:16', 'postgres:17'],
    ['the matrix', '[22]', '[22, 24]'],
    ['the machine', 'ubuntu-latest', 'windows-latest'],
    ["an action's input", 'node-version: 20', 'node-version: 24'],
    ["an input's default", 'UTC', 'CET'],
    ['a pin that picks the compiler', '@1.80', '@1.81'],
    ['the pin of a workflow that it calls', 'node.yml@v7', 'node.yml@v8'],
    ['a job whose artifact the tests use', 'mode: fast', 'mode: small'],
    ['a job of no known purpose', './verify.sh', './verify.sh --all'],
    ['a release job that runs tests through an action', '--locked', '--release'],
    ['a lint job that starts to run tests', 'npm run lint', 'npm run lint && npx jest'],
  ])('runs tests differently after a change to %s', (_, from, to) => expect(kindOf(from, to)).toBe('setting'));

  it.each([
    ["an action's pin", 'checkout@v5', 'checkout@v6'],
    ['a trigger', '[main]', '[main, next]'],
    ["a step's name", 'name: Check', 'name: Try'],
    ['a time limit', 'minutes: 10', 'minutes: 20'],
    ['fail-fast', 'fail-fast: false', 'fail-fast: true'],
    ['an upload of results', 'flags: linux', 'flags: all'],
    ['a lint job', 'npm run lint', 'npm run lint -- --quiet'],
    ['a job that only reports', 'echo done', 'echo finished'],
    ["an input's description", 'default: UTC', 'description: Where, default: UTC'],
    ['a comment', 'jobs:', '# All of them\njobs:'],
  ])('runs them as before after a change to %s', (_, from, to) => expect(kindOf(from, to)).toBe('inert'));

  const kindOfStep = (step: object) => {
    const text = JSON.stringify({ jobs: { deploy: { steps: [step] } } });
    return compareWorkflows(PATH, text, text.replace('OLD', 'NEW')).kind;
  };

  it.each([
    [{ run: 'npm t -- OLD' }, 'setting'],
    [{ run: 'npm token OLD' }, 'inert'],
    [{ name: 'Run tests', run: 'make check OLD' }, 'setting'],
    [{ name: 'Show test results', run: 'cat OLD' }, 'inert'],
    [{ uses: 'some/emulator@v2', with: { script: 'npm test OLD' } }, 'setting'],
    [{ uses: 'actions/github-script@v7', with: { script: '/OLD/.test(title)' } }, 'inert'],
    [{ uses: 'pypa/cibuildwheel@v3', env: { TZ: 'OLD' } }, 'setting'],
  ])('finds whether the step %j of a job for another purpose runs tests', (step, kind) =>
    expect(kindOfStep(step)).toBe(kind),
  );

  it.each([
    ["# It's OLD\nnpm test -- -t 'a b'", 'inert'],
    ['cat <<END > input\n# OLD\nEND\nnpm test', 'setting'],
    ['echo "a\n# OLD\n" > input\nnpm test', 'setting'],
    ['npm test \\\n# OLD\n--bail', 'setting'],
  ])('finds whether the `#` in %j starts a comment', (run, kind) => expect(kindOfStep({ run })).toBe(kind));

  it('gives the file and the key as the reason', async () => {
    expect(await replacing({ ...JS, [PATH]: CI }, PATH, '[22]', '[24]')).toMatchObject({
      tests: ALL,
      reason: `2 test files: \`jobs.main.strategy\` in ${PATH} can affect any test of the repository.`,
    });
    expect(await replacing({ ...JS, [PATH]: CI }, PATH, '@v5', '@v6')).toMatchObject({
      tests: [],
      reason: `Only ${PATH} (not how it runs tests) changed.`,
    });
  });

  it('is judged by its jobs when it is added', async () => {
    expect((await select(JS, { [PATH]: CI })).tests).toEqual(ALL);
    expect((await select(JS, { [PATH]: 'jobs: { close: { steps: [{ uses: actions/stale@v9 }] } }' })).tests).toEqual(
      [],
    );
  });

  it('selects everything if it does not parse', async () => {
    const { tests, reason } = await replacing({ ...JS, [PATH]: CI }, PATH, '[22]', '[22');
    expect(tests).toEqual(ALL);
    expect(reason).toContain('could not be compared');
  });
});
