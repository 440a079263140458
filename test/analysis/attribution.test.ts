// The buckets, and each heuristic with its gates.
import { describe, expect, it } from 'vitest';
import { buildMap } from '../../src/report/risk.ts';
import { analysed, reach, risk } from '../support/engine.ts';
import { newRepository } from '../support/repository.ts';

const CHAIN = `
  == src/chain.ts
  export function one() { two(); }
  function two() { [1].forEach(() => three()); }
  function three() { four(); }
  function four() { if (four()) { for (;;) return 1; } }
  function alone() { alone(); }
  /** Only for debugging: skip-test-coverage */
  function dump() {}
  == scripts/release.ts
  function release() {}
  == chain.test.ts
  import { one } from './src/chain';
  test('chain', () => one());
`;

it('goes three calls deep, and sorts the rest by whether they have callers', async () => {
  const { risks, summary } = await risk(CHAIN);
  expect(risks.map(({ name, bucket, attribution_depth }) => [name, bucket, attribution_depth])).toEqual([
    ['four', 'reachable_unattributed', null],
    ['alone', 'orphan_entry', null],
    ['two', 'attributed', 2],
    ['three', 'attributed', 3],
    ['one', 'attributed', 1],
  ]);
  expect(risks[0]).toMatchObject({ complexity: 5, fan_in: 1, churn: 1, risk: 12 });
  expect(risks[3].call_path.map(({ name }) => name)).toEqual(['one', 'two', 'three']);
  expect(summary).toMatchObject({
    total_functions: 5,
    skipped: 1,
    coverage_pct: 60,
    top_risk_unattributed: 'four',
    buckets: { attributed: 3, reachable_unattributed: 1, orphan_entry: 1, excluded: 1 },
  });
});

describe('trait_resolved', () => {
  const SHAPES = {
    typescript: `
      == src/shapes.ts
      export interface Shape { area(): number }
      export class Square implements Shape { area() { return 1; } toString() { return ''; } }
      export class Circle implements Shape { area() { return 3; } }
      export const measure = (shape: Shape) => shape.area();
      == shapes.test.ts
      import { measure, Square } from './src/shapes';
      test('square', () => measure(new Square()));`,
    python: `
      == shapes.py
      from abc import ABC, abstractmethod
      class Shape(ABC):
          @abstractmethod
          def area(self): ...
      class Square(Shape):
          def area(self): return 1
          def toString(self): return ""
      class Circle(Shape):
          def area(self): return 3
      def measure(shape: Shape): return shape.area()
      == test_shapes.py
      from shapes import measure, Square
      def test_square(): measure(Square())`,
    rust: `
      == src/lib.rs
      pub trait Shape { fn area(&self) -> u8; }
      pub struct Square;
      pub struct Circle;
      impl Shape for Square { fn area(&self) -> u8 { 1 } }
      impl Shape for Circle { fn area(&self) -> u8 { 3 } }
      impl std::fmt::Display for Square { fn toString(&self) {} }
      pub fn measure(shape: &dyn Shape) -> u8 { shape.area() }
      #[test]
      fn square() { measure(&Square); }`,
  };

  it.each(Object.entries(SHAPES))('credits only the implementation in use, in %s', async (_language, tree) => {
    expect(await reach(tree)).toMatchObject({
      measure: 'direct_unit',
      'Square.area': 'trait_resolved',
      'Circle.area': 'orphan_entry',
      'Square.toString': 'orphan_entry',
    });
  });

  it('credits a class that fits a Python protocol without naming it', async () => {
    const tree = SHAPES.python.replace('Shape(ABC)', 'Shape(Protocol)').replaceAll('(Shape):', ':');
    expect(await reach(tree)).toMatchObject({ 'Square.area': 'trait_resolved', 'Circle.area': 'orphan_entry' });
  });

  it('stays within the package of the call', async () => {
    expect(
      await reach(`
        == core/package.json
        { "name": "core" }
        == core/index.ts
        export class Shape { area() {} }
        export const measure = (shape: Shape) => shape.area();
        == extra/package.json
        { "name": "extra" }
        == extra/index.ts
        import { Shape } from 'core';
        export class Star extends Shape { area() {} }
        == extra/star.test.ts
        import { measure } from 'core';
        import { Star } from './index';
        test('star', () => measure(new Star()));
      `),
    ).toMatchObject({ 'Star.area': 'orphan_entry' });
  });

  it('is listed apart in a map, for the tests that have the type in use', async () => {
    const other = `\n      == circle.test.ts\n      import { measure, Circle } from './src/shapes';\n      test('circle', () => measure(new Circle()));`;
    const map = buildMap((await analysed(newRepository(SHAPES.typescript + other))).analysis, 'src/shapes.ts');
    expect(
      map.inferred.map(({ name, confidence, test }) => [name, confidence, test.name, test.attribution_method]),
    ).toEqual([
      ['Square.area', 'inferred', 'square', 'trait_resolved'],
      ['Circle.area', 'inferred', 'circle', 'trait_resolved'],
    ]);
  });
});

describe('public_api', () => {
  const STORES = {
    typescript: (imports) => `
      == src/db.ts
      export class Db { get_all() {} unused() {} }
      export class Cache { get_all() {} }
      == db.test.ts
      import { ${imports} } from './src/db';
      test('all', ({ store }) => store.get_all());`,
    python: (imports) => `
      == db.py
      class Db:
          def get_all(self): return 1
          def unused(self): return 1
      class Cache:
          def get_all(self): return 1
      == test_db.py
      from db import ${imports}
      def test_all(store): store.get_all()`,
    rust: (imports) => `
      == Cargo.toml
      [package]
      name = "db"
      == src/lib.rs
      pub struct Db;
      pub struct Cache;
      impl Db { pub fn get_all(&self) {} pub fn unused(&self) {} }
      impl Cache { pub fn get_all(&self) {} }
      == tests/db.rs
      use db::{${imports}};
      #[test]
      fn all() { let store = harness::open(); store.get_all(); }`,
  };

  it.each(Object.entries(STORES))('takes an import and a call together, in %s', async (_language, tree) => {
    expect(await reach(tree('Db'))).toEqual({
      'Db.get_all': 'public_api',
      'Db.unused': 'orphan_entry',
      'Cache.get_all': 'orphan_entry',
    });
    expect(Object.values(await reach(tree('Db, Cache')))).not.toContain('public_api');
  });
});

describe('cli_entry', () => {
  const PROGRAMS = {
    typescript: `
      == package.json
      { "bin": { "shop": "dist/cli.js" } }
      == src/cli.ts
      function main() { work(); }
      function work() {}
      main();
      == cli.test.ts
      import { execFileSync } from 'node:child_process';
      test('version', () => execFileSync('node', ['dist/cli.js', '--version']));`,
    python: `
      == pyproject.toml
      [project.scripts]
      shop = "shop:main"
      == shop.py
      def main(): work()
      def work(): pass
      == test_cli.py
      import subprocess
      def test_version(): subprocess.run(["shop", "--version"])`,
    rust: `
      == Cargo.toml
      [package]
      name = "shop"
      == src/main.rs
      fn main() { work(); }
      fn work() {}
      == tests/cli.rs
      #[test]
      fn version() { std::process::Command::new(env!("CARGO_BIN_EXE_shop")).output(); }`,
  };

  it.each(Object.entries(PROGRAMS))('credits the entry alone, and only on request, in %s', async (_language, tree) => {
    const { risks, summary } = await risk(tree);
    expect(risks.filter((row) => row.has_test)).toEqual([]);
    expect(summary.known_undercount).toContainEqual({ category: 'subprocess_cli', count: 2 });
    const optIn = `${tree}\n      == .github/testreach.yml\n      detect_spawns: true`;
    expect(await reach(optIn)).toEqual({ main: 'cli_entry', work: 'reachable_unattributed' });
  });

  it('always believes a tested-by comment', async () => {
    expect(
      await reach({
        'a.ts': '/** tested-by: e2e */\nexport function a() {}\n',
        'b.py': 'def b():\n    """tested-by: e2e"""\n',
        'src/main.rs': '/// tested-by: e2e\n#[inline]\nfn c() {}\n',
      }),
    ).toEqual({ a: 'cli_entry', b: 'cli_entry', c: 'cli_entry' });
  });
});

describe('mocks', () => {
  const js = (mock) => `
    == src/mail.ts
    export function send() { connect(); }
    function connect() {}
    export function draft() {}
    == src/order.ts
    import { send, draft } from './mail';
    export function order() { draft(); send(); }
    == order.test.ts
    import * as mail from './src/mail';
    import { order } from './src/order';
    ${mock}
    test('orders', () => order());`;
  const attributed = async (tree) =>
    (await risk(tree)).risks
      .filter((row) => row.has_test)
      .map(({ name }) => name)
      .sort();

  it.each([
    ["vi.mock('./src/mail');", ['order']],
    ["vi.mock('./src/mail', async (real) => ({ ...(await real()), send: vi.fn() }));", ['draft', 'order']],
    ["beforeEach(() => { vi.spyOn(mail, 'send').mockReturnValue(); });", ['draft', 'order']],
    ["vi.spyOn(mail, 'send');", ['connect', 'draft', 'order', 'send']],
  ])('under %s', async (mock, names) => expect(await attributed(js(mock))).toEqual(names));

  it('hide a Python function from the test that patches it, and from no other', async () => {
    const tree = `
      == mail.py
      def send(): pass
      == order.py
      from mail import send
      def order(): send()
      == test_order.py
      from unittest.mock import patch
      from order import order
      @patch("order.send")
      def test_patched(send): order()
`;
    expect(await attributed(tree)).toEqual(['order']);
    expect(await attributed(`${tree}      def test_real(): order()`)).toEqual(['order', 'send']);
  });
});

it('never crosses languages, and counts what lies across', async () => {
  const { risks, summary } = await risk(`
    == Cargo.toml
    [package]
    name = "fast"
    [lib]
    crate-type = ["cdylib"]
    == src/lib.rs
    #[pyfunction]
    fn total() {}
    == tests/test_fast.py
    from fast import total
    def test_total(): total()
  `);
  expect(risks.map(({ bucket }) => bucket)).toEqual(['orphan_entry']);
  expect(summary.known_undercount).toContainEqual({ category: 'cross_language', count: 1 });
});

it('attributes nothing to a test of types, which is never executed', async () => {
  const tree = `
    == package.json
    { "scripts": { "test": "vitest run --typecheck" }, "devDependencies": { "vitest": "4" } }
    == src/price.ts
    export function total() { return 1; }
    == test/price.test-d.ts
    import { total } from '../src/price.ts';
    test('is a number', () => { expectTypeOf(total()).toBeNumber(); });`;
  expect((await risk(tree)).risks).toMatchObject([{ name: 'total', has_test: false }]);
});
