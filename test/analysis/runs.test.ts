// Shards, and the matching of JUnit records to tests and changed functions.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { balance } from '../../src/analysis/runs/shards.ts';
import { breakTax, edit, shop, taxTest } from '../execute/shop.ts';
import { cliJson } from '../support/cli.ts';
import { write } from '../support/repository.ts';

function reportWith(root, cases, args = ['--junit', '.git/junit.xml']) {
  write(root, { '.git/junit.xml': `<testsuite>${cases.join('')}</testsuite>` });
  return cliJson(root, ['report', ...args]);
}

/** Each failure as "file:line matched reaches". */
function matchedFailures(root, attributes) {
  const cases = attributes.map((text, index) => `<testcase ${text}><failure message="${index}"/></testcase>`);
  return reportWith(root, cases)
    .test_results.failures.sort((a, b) => a.message - b.message)
    .map(({ file, line, matched, reaches }) => `${file}:${line} ${matched} ${reaches?.map(({ name }) => name)}`.trim());
}

it('puts each item in one bin, leaves none empty, and keeps the bins within one item of each other', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1 });
  const property = fc.property(weights, fc.integer({ min: 1, max: 8 }), (items, most) => {
    const bins = balance(items, most, (weight) => weight);
    const totals = bins.map((bin) => bin.reduce((a, b) => a + b));
    expect(bins.flat().sort()).toEqual([...items].sort());
    expect(bins).toHaveLength(Math.min(most, items.length));
    expect(Math.max(...totals) - Math.min(...totals)).toBeLessThanOrEqual(Math.max(...items));
  });
  fc.assert(property, { seed: 1 });
});

it('balances by timings, and by test count without them', () => {
  const root = shop('node-test', { 'test/a.test.js': taxTest(''), 'test/b.test.js': taxTest('') });
  breakTax(root);
  const split = ({ shards }) =>
    shards.map(({ files, estimated_seconds }) => [files.length, files.sort()[0], estimated_seconds]);
  expect(split(cliJson(root, ['report', '--shards', '2']))).toEqual([
    [1, 'test/cart.test.js', null],
    [2, 'test/a.test.js', null],
  ]);
  const times = [
    '<testcase classname="test/b.test.js" time="9"/>',
    '<testcase classname="test/cart.test.js" time="3"/>',
  ];
  const args = ['--shards', '2', '--timings', '.git/junit.xml'];
  // a.test.js has no timing, and so gets the mean of the three timed cases.
  expect(split(reportWith(root, times, args))).toEqual([
    [1, 'test/b.test.js', 9],
    [2, 'test/a.test.js', 7],
  ]);
  expect(reportWith(root, ['<testcase name="stranger"/>'], args).warnings.map(({ id }) => id)).toContain(
    'timings-unusable',
  );
});

it('plans the shards of a first run, which has no timings', () => {
  const root = shop('node-test');
  breakTax(root);
  const { shards, warnings } = cliJson(root, ['report', '--shards', '2', '--timings', 'last.xml']);
  expect(shards).toMatchObject([{ files: ['test/cart.test.js'], estimated_seconds: null }]);
  expect(warnings).toContainEqual(expect.objectContaining({ id: 'timings-unusable' }));
});

it('matches JavaScript records, except ambiguous ones and those of other repositories', () => {
  const root = shop('node-test', { 'test/a.test.js': taxTest(''), 'test/b.test.js': taxTest('') });
  breakTax(root);
  expect(
    matchedFailures(root, [
      'name="adds tax" file="D:\\a\\shop\\test\\cart.test.js"',
      'name="cart needs no code"',
      'name="a computed title" classname="test/cart.test.js"',
      'name="t"',
      'name="adds tax" file="/elsewhere/cart.test.js"',
      'name="adds tax" classname="other/gone.test.js"',
    ]),
  ).toEqual([
    'test/cart.test.js:6 case tax',
    'test/cart.test.js:7 case',
    'test/cart.test.js:null file tax',
    'null:null none undefined',
    'null:null none undefined',
    'null:null none undefined',
  ]);
});

it("matches pytest's error in collecting a file", () => {
  const root = shop('pytest');
  breakTax(root, 'shop/tax.py');
  expect(matchedFailures(root, ['classname="" name="tests.test_cart"'])).toEqual(['tests/test_cart.py:null file tax']);
});

it("matches records in cargo-nextest's form, telling tests of one name apart", () => {
  const root = shop('cargo', { 'tests/other.rs': '#[test]\nfn adds_tax() {}\n' });
  breakTax(root, 'src/tax.rs');
  edit(root, 'src/stock.rs', '> 0', '> 1');
  expect(
    matchedFailures(root, [
      'classname="shop::cart" name="adds_tax"',
      'classname="shop::other" name="adds_tax"',
      'classname="shop" name="stock::tests::has_some"',
    ]),
  ).toEqual(['tests/cart.rs:2 case tax', 'tests/other.rs:2 case', 'src/stock.rs:8 case in_stock']);
});
