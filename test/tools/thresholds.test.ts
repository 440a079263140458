// A run of some tests with coverage is not judged by the minimums that the project sets for its whole suite.
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rewordTax, shop } from '../execute/shop.ts';
import { runCli } from '../support/cli.ts';

const RUNNERS = {
  vitest: {
    files: {
      'vitest.config.js': `export default { test: { coverage: {
        include: ['src/**'], thresholds: { 100: true, autoUpdate: true, 'src/stock.js': { lines: 90 } },
      } } };`,
    },
    own: '--coverage.thresholds.lines=99',
  },
  jest: {
    files: {
      'package.json': JSON.stringify({
        scripts: { test: 'jest' },
        jest: {
          collectCoverageFrom: ['src/**'],
          coverageThreshold: { global: { lines: 100 }, './src/stock.js': { lines: 90 } },
        },
      }),
    },
    own: '--coverageThreshold={"global":{"lines":99}}',
  },
  pytest: {
    files: { '.coveragerc': '[run]\nsource = shop\n[report]\nfail_under = 100\n' },
    tax: 'shop/tax.py',
    own: '--cov-fail-under=99',
  },
};

describe.each(Object.entries(RUNNERS))('%s', (runner, { files, tax, own }) => {
  function run(...runnerArgs) {
    const root = shop(runner, files);
    if (!tax) symlinkSync(resolve('.tools/runners/node/node_modules'), join(root, 'node_modules'));
    rewordTax(root, tax);
    const env = { PATH: resolve('.tools/runners/python/bin') + delimiter + process.env.PATH };
    const { status, stdout, stderr } = runCli(root, ['run-changed', '--with-coverage', '--', ...runnerArgs], { env });
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(root, path), 'utf8')).toBe(text);
    return { status, output: stdout + stderr };
  }

  it('passes, and still measures the files that it did not run', () => {
    expect(run()).toEqual({ status: 0, output: expect.stringMatching(/stock\.(js|py)/) });
  });

  it('applies a threshold that is given after "--"', () => {
    expect(run(own)).toEqual({ status: 1, output: expect.stringMatching(/not (meet|met|reached)/) });
  });
});
