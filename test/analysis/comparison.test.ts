// The comparison of a change with a base report, on coverage that a real runner measured.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareLines } from '../../src/analysis/comparison/lines.ts';
import { renderMarkdown } from '../../src/render/markdown/comment.ts';
import { buildReport } from '../../src/report/full.ts';
import { parseBaseReport } from '../../src/results/base-report.ts';
import { loadJunit } from '../../src/results/junit/load.ts';
import { translate } from '../../src/support/hunks.ts';
import { decodeLines, encodeLines } from '../../src/support/line-sets.ts';
import { CART, COVERED_SHOP, measure, REJECTS, TOTALS } from '../support/covered-shop.ts';
import { analysed } from '../support/engine.ts';
import { git, newRepository, write } from '../support/repository.ts';

const NO_GATES = { minChangedLineCoverage: null, failOnMissingCoverage: false };

function junitOf(root: string, names?: string[]) {
  if (!names) return [];
  const cases = names.map((name) => `<testcase file="test/${name}.test.js" name="${name}" time="2"/>`);
  write(root, { '.git/junit.xml': `<testsuite>${cases.join('')}</testsuite>` });
  return loadJunit(root, ['.git/junit.xml'], 'anywhere');
}

/** `run` writes the coverage report of each side. */
async function compare(
  edit,
  { tree = COVERED_SHOP, runBase = measure, run = measure, junit = [], baseTimings = undefined, ...options } = {},
) {
  const root = newRepository(tree);
  runBase(root);
  const before = await analysed(root);
  const kept = await buildReport({
    ...before.request,
    change: before.change,
    gates: NO_GATES,
    junit: junitOf(root, junit[0]),
    timings: junitOf(root, baseTimings),
  });
  write(root, edit);
  git(root, 'add', '--all');
  run(root);
  const { request, change } = await analysed(root);
  const base = { report: kept.baseReportFor(change.baseCommit), changeSince: change, commitsBehind: 0 };
  return (await buildReport({ ...request, change, gates: NO_GATES, base, junit: junitOf(root, junit[1]), ...options }))
    .report;
}

const DELETE_TEST = { 'test/cart.test.js': TOTALS };
const cartTest = (root: string) => measure(root, 'test/cart.test.js');
const causesIn = ({ comparison }) =>
  comparison.indirect_losses.flatMap(({ functions }) => functions).flatMap(({ causes }) => causes);

describe('an indirect loss', () => {
  it('names the lines, the function and the deleted test', async () => {
    const { comparison } = await compare(DELETE_TEST);
    const cause = {
      kind: 'deleted_test',
      file: 'test/cart.test.js',
      line: 5,
      name: 'rejects a negative total',
      callee: 'total',
    };
    expect(comparison).toMatchObject({ status: 'compared', base_coverage: 100 });
    expect(comparison.coverage_change).toBeLessThan(0);
    expect(comparison.indirect_losses).toEqual([
      {
        file: 'src/cart.js',
        lines: [5, 6],
        functions: [{ name: 'total', lines: [5, 6], causes: [cause], omitted_causes: 0 }],
      },
    ]);
  });

  it('is followed through a rename and shifted lines', async () => {
    const { comparison } = await compare({
      'src/cart.js': null,
      'src/basket.js': `// One.\n${CART}`,
      'test/cart.test.js': TOTALS.replace('cart.js', 'basket.js'),
    });
    expect(comparison.indirect_losses).toMatchObject([{ file: 'src/basket.js', lines: [6, 7] }]);
  });

  it('leaves out the lines that the change touches', async () => {
    const { comparison } = await compare({ ...DELETE_TEST, 'src/cart.js': CART.replace('negative', 'below 0') });
    expect(comparison.indirect_losses).toMatchObject([{ lines: [6] }]);
  });

  it('names a skipped test', async () => {
    const report = await compare({ 'test/cart.test.js': TOTALS + REJECTS.replace('test(', 'test.skip(') });
    expect(causesIn(report)).toMatchObject([{ kind: 'skipped_test', name: 'rejects a negative total' }]);
  });

  it('names a removed call, and the function that lost its attribution', async () => {
    const report = await compare({ 'src/cart.js': CART.replace('round(cents)', 'cents') });
    expect(report.comparison.lost_attribution).toEqual([{ file: 'src/round.js', line: 1, name: 'round' }]);
    expect(renderMarkdown(report)).toContain('`total` in `src/cart.js` no longer calls `round`');
  });

  it('includes a file that the report drops because its only test is deleted', async () => {
    const report = await compare({ 'test/stock.test.js': null });
    expect(report.comparison.indirect_losses).toMatchObject([{ file: 'src/stock.js', lines: [1, 2, 3] }]);
    expect(causesIn(report)).toMatchObject([{ name: 'counts', callee: 'inStock' }]);
  });

  it('says that the file of a helper is deleted', async () => {
    const helper = `${TOTALS}function reject() {\n  total(-1);\n}\ntest('rejects', () => assert.throws(reject));\n`;
    const tree = { ...COVERED_SHOP, ...DELETE_TEST, 'test/more.test.js': helper.replace(/test\('totals.*\n/, '') };
    const report = await compare({ 'test/more.test.js': null }, { tree });
    expect(renderMarkdown(report)).toContain('`reject` in the deleted file `test/more.test.js` called `total`');
  });

  it('lists ten causes at most, and counts the rest', async () => {
    const tests = Array.from({ length: 25 }, (_, index) => REJECTS.replace('rejects', `rejects ${index}`));
    const report = await compare(DELETE_TEST, {
      tree: { ...COVERED_SHOP, 'test/cart.test.js': TOTALS + tests.join('') },
    });
    expect(causesIn(report)).toHaveLength(10);
    expect(renderMarkdown(report)).toContain('; 23 more');
  });

  it('does not blame a deleted test that calls another function of the same name', async () => {
    const tree = {
      ...COVERED_SHOP,
      'src/stock.js': `${COVERED_SHOP['src/stock.js']}export const total = () => 0;\n`,
      'test/other.test.js': TOTALS.replace('cart.js', 'stock.js').replace('total(1), 1', 'total(), 0'),
    };
    const report = await compare({ ...DELETE_TEST, 'test/other.test.js': null }, { tree });
    expect(causesIn(report).map(({ name }) => name)).toEqual(['rejects a negative total']);
  });
});

it('lists a function that gains a test', async () => {
  const { 'test/stock.test.js': test, ...tree } = COVERED_SHOP;
  const { comparison } = await compare({ 'test/stock.test.js': test }, { tree });
  expect(comparison).toMatchObject({ gained_attribution: [{ name: 'inStock' }], lost_attribution: [] });
});

describe('a run of only the affected tests', () => {
  it.each([
    ['the coverage shows', {}],
    ['JUnit shows', { junit: [['cart', 'stock'], ['cart']] }],
    ['the user says', { testsRun: 'affected' }],
  ])('carries the rest forward, and still finds the loss, when %s that it is one', async (_, options) => {
    const [report, whole] = [await compare(DELETE_TEST, { run: cartTest, ...options }), await compare(DELETE_TEST)];
    expect(report.comparison).toMatchObject({
      status: 'carried_forward',
      head_coverage: whole.comparison.head_coverage,
      indirect_losses: [{ file: 'src/cart.js' }],
    });
    expect(renderMarkdown(report)).toContain('partly carried forward');
  });

  it('is recognised by a function that stopped running for no reason in the change', async () => {
    const conditional = COVERED_SHOP['test/stock.test.js'].replace('inStock(1)', 'process.pid ? inStock(1) : 0');
    const tree = { ...COVERED_SHOP, 'test/stock.test.js': conditional };
    expect((await compare(DELETE_TEST, { tree, run: cartTest })).comparison.status).toBe('carried_forward');
  });

  it('is no base for a comparison', async () => {
    const tree = { ...COVERED_SHOP, 'test/more.test.js': COVERED_SHOP['test/stock.test.js'] };
    const { comparison } = await compare(DELETE_TEST, { tree, runBase: cartTest });
    expect(comparison).toMatchObject({
      status: 'no_base',
      coverage_change: null,
      note: expect.stringContaining('whole suite'),
    });
  });
});

describe('a run of the whole suite', () => {
  const MANUAL = { ...COVERED_SHOP, 'test/manual.test.js': COVERED_SHOP['test/stock.test.js'] };
  const usual = (root: string) => measure(root, 'test/cart.test.js', 'test/stock.test.js');
  const options = { tree: MANUAL, runBase: usual, run: usual, junit: Array(2).fill(['cart', 'stock']) };

  it('does not lack a test of which the base only had an earlier timing', async () => {
    const { comparison } = await compare(DELETE_TEST, { ...options, baseTimings: ['manual'] });
    expect(comparison.status).toBe('compared');
  });

  it('has a loss that only a test which never runs would cover', async () => {
    const edit = { 'test/stock.test.js': COVERED_SHOP['test/stock.test.js'].replace('inStock(1)', 'true') };
    const { comparison } = await compare(edit, options);
    expect(comparison).toMatchObject({ status: 'compared', indirect_losses: [{ file: 'src/stock.js' }] });
  });
});

it.each([
  ['none', {}],
  ['all', { 'package.json': '{ "type": "module" }\n' }],
])('does not take one shard of two for the whole suite, when a push affects %s of the tests', async (_, edit) => {
  const root = newRepository(COVERED_SHOP);
  write(root, edit);
  cartTest(root);
  const { request, change } = await analysed(root);
  const { baseReportFor, projectCoverage } = await buildReport({ ...request, change, gates: NO_GATES });
  expect([baseReportFor(change.baseCommit).whole_suite, projectCoverage]).toEqual([false, null]);
});

it.each([
  ['compared', measure],
  ['carried_forward', cartTest],
])('leaves out the test files if only this run measures them, with the status %s', async (status, run) => {
  const sourceOnly = (root: string) => {
    measure(root);
    const lcov = readFileSync(`${root}/coverage/lcov.info`, 'utf8');
    write(root, { 'coverage/lcov.info': lcov.replace(/^SF:test\/.*?^end_of_record\n/gms, '') });
  };
  const { comparison } = await compare(DELETE_TEST, { runBase: sourceOnly, run });
  // 2 of the source's 14 lines are lost.
  expect(comparison).toMatchObject({ status, head_coverage: 85.71, note: expect.stringContaining('Test files') });
});

describe('missing data', () => {
  const editBoth = { 'src/stock.js': `export const LOW = Number(2);\n${COVERED_SHOP['src/stock.js']}`, ...DELETE_TEST };

  it.each([
    ['an affected test did not run', editBoth, {}],
    ['the user says that all ran', DELETE_TEST, { testsRun: 'all' }],
  ])('is no drop and no loss, and fails the gate, when %s', async (_, edit, options) => {
    const { comparison, gates } = await compare(edit, { run: cartTest, maxCoverageDrop: 50, ...options });
    expect(comparison).toMatchObject({ status: 'missing_data', coverage_change: null, indirect_losses: [] });
    expect(comparison.note).toContain('test/stock.test.js did not run');
    expect(gates).toMatchObject([{ name: 'max-coverage-drop', passed: false }]);
  });

  it('leaves a package and the project without a figure, and compares the other packages', async () => {
    const inPackage = (folder: string) =>
      Object.entries(COVERED_SHOP).map(([path, text]) => [`${folder}/${path}`, text]);
    const tree = Object.fromEntries([...inPackage('a'), ...inPackage('b')]);
    const runBase = (root: string) => ['a', 'b'].map((folder) => measure(`${root}/${folder}`));
    const run = (root: string) => {
      write(root, { 'b/coverage/lcov.info': null });
      measure(`${root}/a`);
    };
    const { comparison } = await compare({ 'a/test/cart.test.js': TOTALS }, { tree, runBase, run });
    expect(comparison).toMatchObject({
      status: 'missing_data',
      head_coverage: null,
      packages: [
        { package: 'a', coverage_change: expect.any(Number) },
        { package: 'b', base_coverage: 100, head_coverage: null },
      ],
      indirect_losses: [{ file: 'a/src/cart.js' }],
    });
  });
});

it.each([
  [1, false],
  [50, true],
])('with max-coverage-drop %d, passes: %s', async (maxCoverageDrop, passed) => {
  expect((await compare(DELETE_TEST, { maxCoverageDrop })).gates).toMatchObject([{ passed }]);
});

it("balances shards by the base report's timings", async () => {
  const { shards } = await compare(DELETE_TEST, { junit: [['cart', 'stock']], maxShards: 2 });
  expect(shards).toMatchObject([{ files: ['test/cart.test.js'], estimated_seconds: 2 }]);
});

it('follows lines through any hunks, and reads each hunk a fixed number of times', () => {
  const lines = Array.from({ length: 200 }, (_, index) => index + 1);
  const base = { lines: { ran: encodeLines(lines), missed: '' } };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 40, size: 'max' }), (sizes) => {
      const hunks = sizes.map(([old_count, new_count], index) => ({ old_start: index * 5 + 1, old_count, new_count }));
      const expected = lines
        .map((line) => translate(hunks, line))
        .flatMap(({ line, isExact }) => (isExact ? line : []));
      let reads = 0;
      const counted = hunks.map((hunk) => new Proxy(hunk, { get: (target, key) => ++reads && target[key] }));
      const [{ unrun }] = compareLines([{ file: 'a', base, change: { hunks: counted } }], { files: new Map() });
      expect(unrun).toEqual(expected);
      expect(reads).toBeLessThan(10 * (lines.length + hunks.length));
    }),
    { seed: 1 },
  );
});

it('reads the largest set of lines that is written, and takes a larger one for damage', () => {
  const stored = JSON.parse(readFileSync('fixtures/stored/v1/base-report.json', 'utf8'));
  const readUpTo = (line: number) => () => {
    const files = [{ ...stored.files[0], lines: { ran: encodeLines([line]), missed: '' } }];
    return parseBaseReport(JSON.stringify({ ...stored, files }));
  };
  expect(readUpTo(2 ** 21)).not.toThrow();
  expect(readUpTo(2 ** 22)).toThrow('It is damaged: the first error is at files.0.lines.ran');
});

it('stores any set of lines', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 3000 })), (lines) => {
      expect(decodeLines(encodeLines(lines))).toEqual(lines.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
