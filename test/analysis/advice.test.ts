// The step that asks for a test: when it is given, and where it says that the test belongs.
import { describe, expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const PROJECT = `
  == src/shop/tax/names.js
  export const a = () => b(), b = () => c(), c = () => d();
  function d() { return 'DEEP'; }
  export function alone() { return hidden('ALONE'); }
  function hidden() { return 'HIDDEN'; }
  == src/shop/tax/rates.js
  export function rate() { return 'RATE'; }
  == test/shop/checkout.test.js
  import { a } from '../../src/shop/tax/names.js';
  test('', () => a());
  == test/shop/rates.test.js
  import '../../src/shop/tax/rates.js';
  test('', () => {});
  == test/files/names.test.js
  test('has nothing to do with the source of that name', () => {});
`;

async function steps(word: string, tree = PROJECT) {
  const { suggested_actions: actions } = await changed(tree, [word, 'edited']);
  return actions.map(({ message, test_file }) => `${message}, in ${test_file}`);
}

it('asks for no new test where the path is only too long for attribution', async () => {
  expect(await steps('DEEP')).toEqual(['Assert the return value of d, in test/shop/checkout.test.js']);
});

it('still asks where the test mocks that path away', async () => {
  const mocking = PROJECT.replace(
    "test('', () => a());",
    "vi.mock('../../src/shop/tax/names.js'); test('', () => a());",
  );
  expect(await steps('DEEP', mocking)).toEqual(['Add a test that runs d, in test/shop/names.test.js']);
});

it('names a test file of the same name only if it loads the function', async () => {
  expect(await steps('RATE')).toEqual(['Add a test that calls rate, in test/shop/rates.test.js']);
  expect(await steps('ALONE')).toEqual(['Add a test that calls alone, in test/shop/names.test.js']);
});

it('names the test file that reaches another changed function of the same file', async () => {
  const source = (word) => `export const used = () => '${word}';\nexport const fresh = () => '${word}';\n`;
  const tree = `== src/impl.js\n${source('old')}== test/api.test.js\nimport { used } from '../src/impl.js';\ntest('', () => used());`;
  const { suggested_actions: actions } = await changed(tree, { 'src/impl.js': source('new') });
  expect(actions.find(({ name }) => name === 'fresh')).toMatchObject({ test_file: 'test/api.test.js' });
});

it('does not ask for a call to a function that others call', async () => {
  expect(await steps('HIDDEN')).toEqual(['Add a test that runs hidden, in test/shop/names.test.js']);
});

const asksForTest = async (tree, edit = ['EDIT', 'edited']) =>
  (await changed(tree, edit)).suggested_actions.some(({ kind }) => kind === 'add_test');

describe('with no coverage report', () => {
  const SILENT = {
    'one case mocks the path and another does not': `
      == shop.py
      def a(): return b()
      def b(): return c()
      def c(): return d()
      def d(): return 'EDIT'
      == test_shop.py
      import shop
      def test_mocked(monkeypatch):
          monkeypatch.setattr(shop, 'b', lambda: 1)
          assert shop.a()
      def test_real(): assert shop.a()`,
    'a function is stored in a table that a test uses': `
      == a.js
      const one = () => 'EDIT';
      const table = [one];
      export const run = (index) => table[index]();
      == a.test.js
      import { run } from './a.js';
      test('', () => run(0));`,
    'a library calls the method of a class that a test uses': `
      == shop.py
      import json
      class Encoder(json.JSONEncoder):
          def iterencode(self, value): return 'EDIT'
      == test_shop.py
      from shop import Encoder
      def test_it(): assert Encoder().encode(1)`,
    'the top-level code of a file that nothing imports calls it': `
      == migrations/env.py
      def get_url(): return 'EDIT'
      def migrate(): connect(get_url())
      migrate()
      == test_shop.py
      def test_it(): assert 1`,
    "it implements a trait that a test calls, for a library's type": `
      == Cargo.toml
      [package]
      name = "shop"
      version = "0.1.0"
      == src/lib.rs
      pub trait Priced { fn price(&self) -> usize; }
      impl Priced for std::io::Cursor<u8> {
          fn price(&self) -> usize { "EDIT".len() }
      }
      pub struct Cart;
      impl Priced for Cart { fn price(&self) -> usize { 4 } }
      pub fn total(item: &impl Priced) -> usize { item.price() }
      == tests/total.rs
      #[test]
      fn sums() { assert_eq!(shop::total(&std::io::Cursor::new(1)), shop::total(&shop::Cart)); }`,
    'it is a migration': `
      == app/alembic/versions/1a31_add_column.py
      def upgrade(): op.add_column('EDIT')
      == test_shop.py
      def test_it(): assert 1`,
    "its package has only a browser's tests": `
      == web/package.json
      { "devDependencies": { "@playwright/test": "1" } }
      == web/playwright.config.js
      export default {};
      == web/src/layout.js
      export const layout = () => 'EDIT';
      == web/tests/login.spec.js
      import { test } from '@playwright/test';
      test('', ({ page }) => page.goto('/'));
      == api/package.json
      { "devDependencies": { "vitest": "4" } }
      == api/a.test.js
      test('', () => {});`,
    'all tests are in another language': `
      == static/menu.js
      export const open = () => 'EDIT';
      == test_shop.py
      def test_it(): assert 1`,
    'the body is empty': `
      == shop.py
      def hook(EDIT):
          pass
      == test_shop.py
      def test_it(): assert 1`,
  };
  it.each(Object.entries(SILENT))('asks for no test where %s', async (_, tree) => {
    expect(await asksForTest(tree)).toBe(false);
  });

  const spawning = (word) =>
    `import { spawnSync } from 'node:child_process';\n      test('', () => spawnSync('shop', ['${word}']));`;
  const DUE = {
    'the top-level code of an imported file calls it': `
      == shop.py
      import rates
      == rates.py
      def load(): return 'EDIT'
      load()
      == test_other.py
      def test_it(): assert 1`,
    'it is in a folder of migrations, but the product imports it': `
      == shop.py
      import migrations.plan
      == migrations/plan.py
      def order(): return 'EDIT'
      == test_other.py
      def test_it(): assert 1`,
    'only its class is in use': `
      == shop.py
      class Cart:
          def total(self): return 1
          def describe(self): return 'EDIT'
      == test_shop.py
      from shop import Cart
      def test_it(): assert Cart().total()`,
    'only its module is passed around': `
      == a.js
      export const used = () => 1, unused = () => 'EDIT';
      == a.test.js
      import * as a from './a.js';
      test('', () => expect(a).toBeDefined());`,
    'every subclass in use overrides it': `
      == shop.py
      class Store:
          def save(self): return 'EDIT'
      class Disk(Store):
          def save(self): return 1
      def a(store: Store): return b(store)
      def b(store: Store): return c(store)
      def c(store: Store): return store.save()
      == test_shop.py
      from shop import Disk, a
      def test_it(): assert a(Disk())`,
    'tests name every other subcommand': `
      == package.json
      { "bin": { "shop": "cli.js" } }
      == cli.js
      import { add } from './commands/add.js';
      import { list } from './commands/list.js';
      import { drop } from './commands/drop.js';
      function main(word) { if (word === 'add') add(); else if (word === 'list') list(); else drop(); }
      main(process.argv[2]);
      == commands/add.js
      export const add = () => 1;
      == commands/list.js
      export const list = () => 1;
      == commands/drop.js
      export const drop = () => 'EDIT';
      == test/add.test.js
      ${spawning('add')}
      == test/list.test.js
      ${spawning('list')}`,
  };
  it.each(Object.entries(DUE))('asks for a test where %s', async (_, tree) => {
    expect(await asksForTest(tree)).toBe(true);
  });

  it('asks for none if a changed test may reach the function', async () => {
    const edit = {
      'a.js': "export const used = () => 1, unused = () => 'edited';\n",
      'a.test.js': "import * as a from './a.js';\ntest('', () => Object.values(a).forEach(check));\n",
    };
    expect(await asksForTest(DUE['only its module is passed around'], edit)).toBe(false);
  });
});

it.each([
  ['e2e/disk.test.js', []],
  ['test/disk.test.js', ['never_ran']],
])('where a function never ran and its only test is %s, suggests %j', async (path, kinds) => {
  const source = (word) => `export function check() {\n  return '${word}';\n}\n`;
  const test = "import { check } from '../src/disk.js';\ntest('', () => check());";
  const tree = `== .gitignore\nlcov.info\n== src/disk.js\n${source('old')}== ${path}\n${test}`;
  const lcov = 'SF:src/disk.js\nFN:1,check\nFNDA:0,check\nDA:2,0\nend_of_record\n';
  const { suggested_actions: actions } = await changed(tree, { 'src/disk.js': source('new'), 'lcov.info': lcov });
  expect(actions.map(({ kind }) => kind)).toEqual(kinds);
});

describe('the file for a new test', () => {
  const fileFor = async (tests, source = 'src/cart/price.ts') => {
    const files = tests.map((path) => `== ${path}\ntest('', () => {});`);
    const tree = [`== ${source}\nexport default () => 'EDIT';`, '== src/tax/rate.ts\nexport {};', ...files].join('\n');
    return (await changed(tree, ['EDIT', 'edited'])).suggested_actions[0];
  };

  it.each([
    [['src/tax/rate.spec.ts'], 'src/cart/price.spec.ts'],
    [['src/tax/__tests__/rate.test.ts'], 'src/cart/__tests__/price.test.ts'],
    [['test/rate.spec.js'], 'test/price.spec.js'],
    [['test/cart/sum.test.ts', 'e2e/a.spec.ts', 'e2e/b.spec.ts'], 'test/cart/price.test.ts'],
    [['test/rate.test.ts', 'test/fixtures/a/a.spec.ts', 'test/fixtures/b/b.spec.ts'], 'test/price.test.ts'],
    [[], null],
  ])('follows %j', async (tests, expected) => {
    expect((await fileFor(tests)).test_file).toBe(expected);
  });

  it('names an anonymous default export, and its test, after its module', async () => {
    expect(await fileFor(['test/rate.test.ts'], 'src/cart/index.ts')).toMatchObject({
      message: 'Add a test that calls cart',
      test_file: 'test/cart.test.ts',
    });
  });
});
