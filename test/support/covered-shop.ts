// A small project whose coverage Node's own runner measures, for the tests of the comparison with the base.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

export const CART = `import { round } from './round.js';

export function total(cents) {
  if (cents < 0) {
    throw new RangeError('negative');
  }
  return round(cents);
}
`;
const HEADER = "import assert from 'node:assert';\nimport { test } from 'node:test';\n";
export const TOTALS = `${HEADER}import { total } from '../src/cart.js';\ntest('totals', () => assert.equal(total(1), 1));\n`;
export const REJECTS = "test('rejects a negative total', () => assert.throws(() => total(-1)));\n";

export const COVERED_SHOP = {
  '.gitignore': 'coverage\n',
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/cart.js': CART,
  'src/round.js': 'export function round(cents) {\n  return Math.round(cents);\n}\n',
  'src/stock.js': 'export function inStock(count) {\n  return count > 0;\n}\n',
  'test/cart.test.js': TOTALS + REJECTS,
  'test/stock.test.js': `${HEADER}import { inStock } from '../src/stock.js';\ntest('counts', () => assert.ok(inStock(1)));\n`,
};

/** Runs these test files, or all, and writes `coverage/lcov.info`. */
export function measure(root: string, ...files: string[]) {
  mkdirSync(join(root, 'coverage'), { recursive: true });
  const reporter = ['--test-reporter=lcov', '--test-reporter-destination=coverage/lcov.info'];
  const args = ['--test', '--experimental-test-coverage', ...reporter, ...files];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The tests failed: ${stderr}`);
}
