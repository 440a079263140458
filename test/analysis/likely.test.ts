// The order of the likely tests, their confidence and their evidence.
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
  const { likely_tests: likely, changed_functions: functions } = await changed(SHOP, ['EUR', 'USD']);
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

it('breaks a tie in favour of the folder that mirrors the change', async () => {
  const spawning = "import { spawnSync } from 'node:child_process';\ntest('', () => spawnSync(process.execPath));";
  const tree = `== src/rpc/serve.js\nconst A = 'EDIT';\n== test/cli/a.test.js\n${spawning}\n== test/rpc/b.test.js\n${spawning}`;
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely.map(({ file }) => file)).toEqual(['test/rpc/b.test.js', 'test/cli/a.test.js']);
});
