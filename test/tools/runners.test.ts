// run-changed with each real runner, and the JUnit that each one writes.
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { breakTax, edit, rewordTax, shop, taxTest } from '../execute/shop.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { write } from '../support/repository.ts';

const onPath = (folder) => ({ PATH: [resolve(folder), process.env.PATH].join(delimiter) });

const RUNNERS = {
  vitest: {
    verbose: ['--reporter=verbose'],
    junit: ['--reporter=junit', '--outputFile=junit.xml'],
    coverage: 'coverage',
  },
  jest: { verbose: ['--verbose'], junit: ['--reporters=jest-junit'], coverage: 'coverage' },
  mocha: { verbose: ['--reporter=spec'], junit: ['--reporter=xunit', '--reporter-option=output=junit.xml'] },
  'node-test': {
    verbose: ['--test-reporter=spec'],
    junit: ['--test-reporter=junit', '--test-reporter-destination=junit.xml'],
  },
  pytest: { tax: 'shop/tax.py', verbose: ['-v'], junit: ['--junitxml=junit.xml'], coverage: '.coverage' },
  unittest: { tax: 'shop/tax.py', verbose: ['-v'] },
  cargo: { tax: 'src/tax.rs', verbose: ['--', '--format=pretty'], failure: 101 },
};

function installed(runner, extra = {}) {
  const root = shop(runner, extra);
  if (existsSync(join(root, 'package.json')))
    symlinkSync(resolve('.tools/runners/node/node_modules'), join(root, 'node_modules'));
  return root;
}

function run(root, args = [], env = onPath('.tools/runners/python/bin')) {
  const { status, stdout, stderr } = runCli(root, ['run-changed', ...args], { env });
  return { status, output: stdout + stderr };
}

describe.each(Object.entries(RUNNERS))('%s', (runner, { tax, verbose, junit, coverage, failure = 1 }) => {
  it('runs only the affected tests, with no coverage, and fails when they do', () => {
    const root = installed(runner);
    rewordTax(root, tax);
    const sound = run(root, ['--', ...verbose]);
    expect(sound).toEqual({ status: 0, output: expect.stringMatching(/adds.tax/) });
    expect(sound.output).not.toMatch(/has.some/);
    if (coverage) expect(existsSync(join(root, coverage))).toBe(false);

    edit(root, tax ?? 'src/tax.js', '/ 20', '/ 5');
    expect(run(root)).toEqual({ status: failure, output: expect.stringMatching(/adds.tax/) });
  });

  if (coverage)
    it('collects coverage when asked', () => {
      const root = installed(runner);
      rewordTax(root, tax);
      run(root, ['--with-coverage']);
      expect(existsSync(join(root, coverage))).toBe(true);
    });

  if (junit)
    it('has its JUnit failures traced to the changed function', () => {
      const root = installed(runner);
      breakTax(root, tax);
      run(root, ['--', ...junit]);
      const report = cliJson(root, ['report', '--junit', 'junit.xml', '--shards', '2']);
      expect(report.test_results).toMatchObject({
        passed: 1,
        failures: [
          { file: expect.stringContaining('cart'), matched: 'case', reaches: [{ name: 'tax', inferred: false }] },
        ],
      });
      expect(report.shards[0].estimated_seconds).toBeGreaterThan(0);
    });

  if (!tax)
    it('runs a test whose name looks like a pattern or shell code', () => {
      const root = installed(runner);
      const name = "test/[id] (a) $(touch x) 'q'.test.js";
      const head = { vitest: "import { it } from 'vitest';", 'node-test': "import { it } from 'node:test';" }[runner];
      write(root, { [name]: `${head ?? ''}\nit('odd', () => { throw new Error('it ' + 'ran'); });\n` });
      expect(run(root)).toEqual({ status: 1, output: expect.stringContaining('it ran') });
      expect(existsSync(join(root, 'x'))).toBe(false);
    });
});

it.each([
  ['a doctest', 'src/label.rs', '/ 100', '/ 50', 'label::euros (line 1) ... FAILED'],
  ['a unit test', 'src/stock.rs', '> 0', '> 1', 'has_some ... FAILED'],
])('cargo runs %s', (_, path, from, to, failed) => {
  const root = installed('cargo');
  edit(root, path, from, to);
  expect(run(root, ['--', '--', '--nocapture'])).toEqual({ status: 101, output: expect.stringContaining(failed) });
});

it('Node 24, which takes paths for globs, runs a test with brackets in its name', () => {
  const root = shop('node-test');
  write(root, { 'test/[id].test.js': taxTest('throw new Error(process.version);') });
  expect(run(root, [], onPath('.tools/node24/bin'))).toEqual({ status: 1, output: expect.stringContaining('v24.') });
});

it("uses the project's .venv, and says so when that lacks pytest", () => {
  const root = shop('pytest');
  spawnSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: root });
  write(root, { '.venv/.gitignore': '*\n' });
  breakTax(root, 'shop/tax.py');
  const { status, output } = run(root, [], { ...onPath('.tools/runners/python/bin'), VIRTUAL_ENV: '' });
  expect([status, output]).toEqual([
    1,
    expect.stringMatching(/need pytest \(for .*\.venv.*\), which is not installed/),
  ]);
});
