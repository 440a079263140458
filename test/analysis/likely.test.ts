// The confidence and the evidence of the likely tests. The rules for their order are in `ranking.test.ts`.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const SHOP = `
  == src/price.js
  export function total() { return 'EDIT'; }
  export const CURRENCY = 'EUR';
  export const label = () => CURRENCY;
  == src/checkout.js
  import { total } from './price.js';
  export const checkout = () => total();
  export const refund = (partly) => { if (partly) if (partly.again) total(); };
  export const handlers = [total];
  == test/calls.test.js
  import { total } from '../src/price.js';
  test('unrelated', () => {});
  test('sums', () => total());
  == test/checkout.test.js
  import { checkout } from '../src/checkout.js';
  test('pays', () => checkout());
  == test/label.test.js
  import { label } from '../src/price.js';
  test('shows', () => label());
  == test/refund.test.js
  import { refund } from '../src/checkout.js';
  test('returns', () => refund());
  == test/table.test.js
  import { handlers } from '../src/checkout.js';
  test('runs', () => handlers[0]());
`;

it('puts the surest path first, and labels what is inferred', async () => {
  const { likely_tests: likely, quick_check: quick } = await changed(SHOP, ['EDIT', 'edited']);
  expect(likely.map(({ file, confidence, reasons }) => [file, confidence, reasons[0]])).toEqual([
    ['test/calls.test.js', 'high', 'calls total'],
    ['test/checkout.test.js', 'high', 'reaches checkout → total'],
    ['test/table.test.js', 'medium', 'may reach handlers → total (inferred)'],
    // The path is certain, but it lies behind two conditions.
    ['test/refund.test.js', 'high', 'reaches refund → total'],
  ]);
  expect(likely[0].cases).toEqual([
    { name: 'sums', line: 3, inferred: false, call_path: [{ file: 'src/price.js', line: 1, name: 'total' }] },
  ]);
  expect(quick.files).toEqual(['test/calls.test.js', 'test/checkout.test.js', 'test/table.test.js']);
});

it('finds the readers of a changed constant before its mere importers', async () => {
  const { likely_tests: likely, changed_functions: functions } = await changed(SHOP, ["'EUR'", 'config.money.unit']);
  expect(functions).toEqual([]);
  expect(likely.map(({ confidence }) => confidence)).toEqual(['high', 'medium', 'low', 'low', 'low']);
  expect(likely[0]).toMatchObject({
    file: 'test/label.test.js',
    reasons: ['reaches label → CURRENCY', 'imports src/price.js'],
  });
});

it('puts a changed test first', async () => {
  const { likely_tests: likely } = await changed(SHOP, ["'shows'", "'displays'"]);
  expect(likely).toMatchObject([{ file: 'test/label.test.js', confidence: 'high', reasons: ['changed'] }]);
});

it('does not say that a test imports what it only may load', async () => {
  const plugins = `
    == src/plugins/tax.js
    export const RATE = 10;
    == src/load.js
    export const load = (name) => import('./plugins/' + name);
    == test/load.test.js
    import { load } from '../src/load.js';
    test('loads', () => load('any'));
  `;
  const { likely_tests: likely } = await changed(plugins, ['10', '20']);
  expect(likely).toMatchObject([{ file: 'test/load.test.js', reasons: ['may load a changed file'] }]);
});

it('lists the cases whose path is nearly as sure as the best, and leaves out those far below it', async () => {
  const tree = `
    == src/price.js
    export function total() { return 'EDIT'; }
    == test/price.test.js
    import { total } from '../src/price.js';
    test('recovers', () => { try { pay(); } catch { total(); } });
    test('may sum', () => { if (open) total(); });
    test('sums', () => { total(); });
  `;
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely[0].cases.map(({ name }) => name)).toEqual(['sums', 'may sum']);
});

it("gives the quick check unit tests of the change's own package, if there are any", async () => {
  const calling = (path) => `import { total } from '${path}';\ntest('total', () => total());`;
  const tree = [
    "== shop/package.json\n{}\n== shop/price.js\nexport const total = () => 'EDIT', sum = () => total();",
    `== shop/e2e/price.test.js\n${calling('../price.js')}`,
    `== app/package.json\n{}\n== app/price.test.js\n${calling('../shop/price.js')}`,
    "== shop/sum.test.js\nimport { sum } from './price.js';\ntest('', () => sum());",
  ].join('\n');
  const { likely_tests: likely, quick_check: quick } = await changed(tree, ['EDIT', 'edited']);
  expect(likely.at(-1).file).toBe('shop/sum.test.js');
  expect(quick.files).toEqual(['shop/sum.test.js']);
});

it.each(['price.bench.test.js', 'benchmarks/price.test.js'])('keeps %s out of the quick check', async (path) => {
  const tree = [
    "== price.js\nexport const total = () => 'EDIT';",
    ...['test/sum.test.js', path].map(
      (file) =>
        `== ${file}\nimport { total } from '${file.includes('/') ? '..' : '.'}/price.js';\ntest('', () => total());`,
    ),
  ].join('\n');
  const { likely_tests: likely, quick_check: quick } = await changed(tree, ['EDIT', 'edited']);
  expect(likely).toHaveLength(2);
  expect(quick.files).toEqual(['test/sum.test.js']);
});

it('puts the users of a computed constant before the tests that only load it', async () => {
  const tree = `
    == ansi.py
    import re
    PATTERN = re.compile('EDIT')
    def strip(text): return PATTERN.sub('', text)
    def width(text):
        if text: return len(strip(text))
    def other(): return 1
    == test_a.py
    from ansi import other
    def test_it(): assert other()
    == test_b.py
    from ansi import width
    def test_it(): assert width('a')`;
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely.map(({ file, reasons }) => [file, reasons[0]])).toEqual([
    ['test_b.py', 'reaches width → strip → PATTERN'],
    ['test_a.py', 'loads a module that uses PATTERN'],
  ]);
});

it("gives first the reason that is about a function, and about the test's own subject", async () => {
  const sources = (word) => ({
    'config.js': `export const config = '${word}';\n`,
    'disk.js': `export const checkDisk = () => '${word}';\n`,
    'memory.js': `export const checkMemory = () => '${word}';\n`,
  });
  const tree = [
    ...Object.entries(sources('old')).map(([path, text]) => `== ${path}\n${text}`),
    '== memory.test.js',
    "import { config } from './config.js';",
    "import { checkDisk } from './disk.js';",
    "import { checkMemory } from './memory.js';",
    "test('', () => { use(config); if (x) checkDisk(); if (y) checkMemory(); });",
  ].join('\n');
  const { likely_tests: likely } = await changed(tree, sources('new'));
  expect(likely[0].reasons.slice(0, 3)).toEqual(['calls checkMemory', 'calls checkDisk', 'uses config']);
});
