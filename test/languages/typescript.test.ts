// What the TypeScript front end resolves, one construct at a time.
import { describe, expect, it } from 'vitest';
import { changed, reach, risk } from '../support/engine.ts';

describe('modules', () => {
  it('follows barrels, renames, namespaces and default exports', async () => {
    expect(
      await reach(`
        == src/price.ts
        export function total() {}
        export function tax() {}
        export function unused() {}
        export default function round() {}
        == src/index.ts
        export { total as sum, default as round } from './price.js';
        export * as price from './price';
        export * from './index';
        == price.test.ts
        import { sum, price, round } from './src';
        test('adds', () => { sum(); price.tax(); round(); });
      `),
    ).toEqual({ total: 'direct_unit', tax: 'direct_unit', round: 'direct_unit', unused: 'orphan_entry' });
  });

  it('follows CommonJS in its several forms', async () => {
    expect(
      await reach(`
        == lib/a.js
        exports.one = function () {};
        module.exports.two = () => {};
        == lib/b.js
        function three() {}
        module.exports = { three, four() {}, five: function () {} };
        == lib/c.js
        module.exports = function six() {};
        == test/all.js
        const a = require('../lib/a');
        const { three, four } = require('../lib/b');
        it('calls', () => { a.one(); a.two(); three(); four(); require('../lib/c')(); });
      `),
    ).toEqual({
      one: 'direct_unit',
      two: 'direct_unit',
      three: 'direct_unit',
      four: 'direct_unit',
      five: 'orphan_entry',
      six: 'direct_unit',
    });
  });

  it('follows inherited tsconfig paths, and workspaces whose exports name build output', async () => {
    expect(
      await reach(`
        == tsconfig.base.json
        { "compilerOptions": { /* aliases */ "paths": { "~/*": ["./app/src/*"], } } }
        == app/tsconfig.json
        { "extends": "../tsconfig.base" }
        == app/package.json
        { "name": "app", "imports": { "#db": "./src/db.ts" } }
        == app/src/cart.ts
        export function add() {}
        == app/src/db.ts
        export function query() {}
        == money/package.json
        { "name": "@shop/money", "exports": { "./round": { "import": "./dist/esm/round.js" } } }
        == money/src/round.ts
        export function round() {}
        == app/cart.test.ts
        import { add } from '~/cart';
        import { query } from '#db';
        import { round } from '@shop/money/round';
        test('all', () => round(add(query())));
      `),
    ).toEqual({ add: 'direct_unit', query: 'direct_unit', round: 'direct_unit' });
  });

  it('gives no credit for an import, a shadowed name or an unrelated method of the same name', async () => {
    expect(
      await reach(`
        == src/a.ts
        export function parse() {}
        export function shadowed() {}
        export class Other { format() {} }
        == a.test.ts
        import { parse, shadowed } from './src/a';
        test('one', () => { expect(parse).toBeDefined(); const shadowed = () => {}; shadowed(); JSON.parse('1'); load().format(); });
      `),
    ).toEqual({ parse: 'orphan_entry', shadowed: 'orphan_entry', 'Other.format': 'orphan_entry' });
  });
});

describe('receivers', () => {
  it('types them by constructor, annotation, field, return type and base class', async () => {
    expect(
      await reach(`
        == src/shop.ts
        class Base { save() {} }
        class Db { query() {} close() {} }
        export class Cart extends Base {
          constructor(private db: Db) { super(); }
          get size() { return 0; }
          set size(value) {}
          static async load(): Promise<Cart> { return later(); }
          add = () => this.db.query();
        }
        == shop.test.ts
        import { Cart } from './src/shop';
        test('cart', async () => { const cart = await Cart.load(); cart.add(); cart.save(); });
      `),
    ).toEqual({
      'Base.save': 'direct_unit',
      'Db.query': 'closure',
      'Db.close': 'orphan_entry',
      'Cart.constructor': 'orphan_entry',
      'Cart.size': 'orphan_entry',
      'Cart.load': 'direct_unit',
      'Cart.add': 'direct_unit',
    });
  });

  it('understands prototypes, defined properties and the objects that factories return', async () => {
    expect(
      await reach(`
        == lib/view.js
        function View() { this.lookup(); }
        View.prototype.lookup = function () {};
        View.prototype.render = function () {};
        Object.defineProperty(View.prototype, 'name', { get() { return 1; } });
        function createStore() { return { read() {}, write() {} }; }
        module.exports = { View, createStore };
        == test/view.js
        const { View, createStore } = require('../lib/view');
        it('works', () => { new View().name; createStore().read(); });
      `),
    ).toEqual({
      View: 'direct_unit',
      'View.lookup': 'closure',
      'View.render': 'orphan_entry',
      'View.name': 'direct_unit',
      createStore: 'direct_unit',
      'createStore.read': 'direct_unit',
      'createStore.write': 'orphan_entry',
    });
  });
});

it('counts callbacks and JSX as calls, through memo', async () => {
  expect(
    await reach(`
      == src/list.tsx
      import { memo } from 'react';
      const label = (item) => item;
      const Row = memo(() => <li />);
      export const List = ({ items }) => <ul>{items.map(label).map(() => <Row />)}</ul>;
      == list.test.tsx
      import { List } from './src/list';
      it('renders', () => render(<List items={[]} />));
    `),
  ).toEqual({ List: 'direct_unit', label: 'closure', Row: 'closure' });
});

describe('tests', () => {
  const SOURCE = `
    == src/a.ts
    export function hooked() {}
    export function helped() {}
    export function skipped() {}
    export function tabled() {}
    export function idle() {}`;

  it('count calls in hooks and helpers as direct, but not those in skipped tests or unused helpers', async () => {
    expect(
      await reach(`${SOURCE}
    == test/helpers.ts
    import { helped, idle } from '../src/a';
    export const outer = () => inner();
    const inner = () => helped();
    export const neverCalled = () => idle();
    == test/a.test.ts
    import { describe as group, beforeEach, it } from 'vitest';
    import * as a from '../src/a';
    import { outer } from './helpers';
    group('a', () => {
      beforeEach(() => a.hooked());
      it('helps', outer);
      it.skip('skips', () => a.skipped());
      it.each([1])('row %d', () => a.tabled());
    });
      `),
    ).toEqual({
      hooked: 'direct_unit',
      helped: 'direct_unit',
      tabled: 'direct_unit',
      skipped: 'reachable_unattributed',
      idle: 'reachable_unattributed',
    });
  });

  it("name the test that makes the call, with its suites' titles", async () => {
    const { risks } = await risk(`${SOURCE}
    == a.test.mjs
    import test from 'node:test';
    import { helped } from './src/a.ts';
    test('outer', async (t) => {
      await t.test('inner', () => helped());
    });
    `);
    expect(risks.find(({ name }) => name === 'helped').test).toEqual({
      file: 'a.test.mjs',
      line: 4,
      name: 'outer > inner',
    });
  });
});

describe('commands', () => {
  const commandFor = async (manifest, more = '') =>
    (
      await changed(
        `
== package.json
${JSON.stringify(manifest)}
== src/a.js
exports.one = () => 1;
== test/it's.test.js
it('one', () => require('../src/a').one());${more}`,
        ['=> 1', '=> 2'],
      )
    ).likely_tests[0].command;

  it.each([
    [{ devDependencies: { vitest: '4' } }, `npx vitest run 'test/it'\\''s.test.js'`],
    [
      { scripts: { test: 'NODE_ENV=test jest --coverage' } },
      `NODE_ENV=test npx jest --runTestsByPath 'test/it'\\''s.test.js'`,
    ],
    [
      { scripts: { test: 'mocha --require ./env --reporter dot test/' } },
      `npx mocha --require ./env --reporter dot 'test/it'\\''s.test.js'`,
    ],
    [{ scripts: { test: 'make check' } }, 'npm test'],
  ])('use the runner of %j', async (manifest, command) => expect(await commandFor(manifest)).toBe(command));

  it('are not given for a file that the runner excludes', async () => {
    const config = `\n== vitest.config.js\nexport default { test: { include: ['src/**/*.test.js'] } };`;
    expect(await commandFor({}, config)).toBeNull();
  });
});
