// Edits that cannot alter a run, each with the nearest edit that can.
import { describe, expect, it } from 'vitest';
import { affected, changed } from '../support/engine.ts';

const PROJECTS = {
  'src/a.tsx': `
  == package.json
  { "scripts": { "test": "vitest" } }
  == test/use.test.ts
  import * as all from '../src/a.tsx';
  it('works', () => { expect(Object.values(all)).toBeDefined(); });`,
  'a.py': `
  == tests/test_use.py
  import a
  def test_it():
      assert a.f(1)`,
  'src/lib.rs': `
  == Cargo.toml
  [package]
  name = "a"
  == tests/use.rs
  #[test]
  fn works() { a::f(1); }`,
};

function edit(file: keyof typeof PROJECTS, before: string, after: string, extra = '') {
  const indented = before.replaceAll('\n', '\n  ');
  return changed(`${PROJECTS[file]}${extra}\n  == ${file}\n  ${indented}`, { [file]: `${after}\n` });
}

const HARMLESS = [
  [
    'src/a.tsx',
    "export const f = (a) => { return { 'b': 'x', c: c }; };",
    'export const f = a => {\n\treturn ({ b: "x", c, })\n}',
  ],
  [
    'src/a.tsx',
    'export const f = () => <p>a b <i /></p>;',
    'export const f = () => (\n  <p>\n    a\n    b <i />\n  </p>\n);',
  ],
  ['src/a.tsx', 'export function f(a) { return a.b; }', 'export function f<T>(a?: A<T>): B { return (a as C)!.b; }'],
  [
    'src/a.tsx',
    'export class A { x = 1; }',
    "import type { B } from 'b';\nexport class A implements B { private x: number = 1; }",
  ],
  [
    'src/a.tsx',
    'export const f = () => 1;\nexport function g() {}',
    'export function g() {}\nexport const f = () => 1;',
  ],
  [
    'src/a.tsx',
    "import { a, b } from 'node:os';\nexport const f = () => a;",
    "import { b, a } from 'node:os';\nexport const f = () => a;",
  ],
  ['a.py', "def f(a,b=1):\n  return 'x', [a]", 'def f(\n    a,\n    b=1,\n):\n    return ("x", [a,])'],
  ['a.py', 'def f(a):\n    return g()\ndef g():\n    pass', 'def g():\n    pass\ndef f(a):\n    return g()'],
  ['a.py', 'def f(a):\n    return a', 'def f(a):\n    """Returns it."""\n    return a  # type: ignore'],
  ['a.py', 'def f(a):\n    return a', 'if TYPE_CHECKING:\n    import numpy\ndef f(a):\n    return a'],
  ['src/lib.rs', 'pub fn f(a:u8)->u8{g(a,1)}', 'pub fn f(\n    a: u8,\n) -> u8 {\n    g(a, 1,)\n}'],
  ['a.py', 'class f():\n    pass', 'class f:\n    pass'],
  ['src/a.tsx', "export { a } from 'node:os';", "export { a, type B } from 'node:os';"],
  ['src/lib.rs', 'pub fn f(a: u8) { g((a, a), |b| h(b)) }', 'pub fn f(a: u8) { g((a, a,), |b| { h(b) }) }'],
  ['src/lib.rs', 'pub fn f(a: u8) { match a { _ => g(a), } }', 'pub fn f(a: u8) { match a { _ => { g(a) } } }'],
  ['src/lib.rs', 'pub fn f(a: u8) {}\nfn g() {}', 'fn g() {}\npub fn f(a: u8) {}'],
] as const;

const HARMFUL = [
  ['src/a.tsx', 'export function f() { return 1; }', 'export function f() { return\n1; }'],
  ['src/a.tsx', 'export const f = () => (1 + 2) * 3;', 'export const f = () => 1 + 2 * 3;'],
  ['src/a.tsx', 'export const f = () => [1, , 2];', 'export const f = () => [1, 2];'],
  ['src/a.tsx', 'export const f = (a) => a?.b.c;', 'export const f = (a) => a?.b?.c;'],
  ['src/a.tsx', 'export const f = (a) => ({ a: 1 });', 'export const f = (a) => ({ [a]: 1 });'],
  ['src/a.tsx', 'export const f = () => <p>a <i /></p>;', 'export const f = () => <p>a\n<i /></p>;'],
  ['src/a.tsx', 'export enum A { B, C }', 'export enum A { C, B }'],
  ['src/a.tsx', 'export class A { constructor(a) {} }', 'export class A { constructor(private a) {} }'],
  [
    'src/a.tsx',
    '@Injectable() export class A { constructor(a: B) {} }',
    '@Injectable() export class A { constructor(a: C) {} }',
  ],
  ['src/a.tsx', 'const f = () => 1;\nexport const g = f;', 'export const g = f;\nconst f = () => 1;'],
  ['src/a.tsx', 'start();\nstop();', 'stop();\nstart();'],
  ['src/a.tsx', "import { a } from 'a';\nimport { b } from 'b';", "import { b } from 'b';\nimport { a } from 'a';"],
  [
    'a.py',
    'def f(a):\n    if a:\n        a += 1\n    return a',
    'def f(a):\n    if a:\n        a += 1\n        return a',
  ],
  ['a.py', 'def f(a):\n    return a[1]', 'def f(a):\n    return a[1,]'],
  ['a.py', 'def f(a):\n    return (a)', 'def f(a):\n    return (a,)'],
  ['a.py', 'def f(a):\n    return "a b"', 'def f(a):\n    return "a  b"'],
  ['a.py', 'def f(a):\n    return "\\n"', 'def f(a):\n    return r"\\n"'],
  ['a.py', 'def f(a):\n    return a', 'def f(a: int):\n    return a'],
  ['a.py', 'def f(a):\n    pass\nf(1)', 'f(1)\ndef f(a):\n    pass'],
  ['a.py', 'class f:\n    a = 1\n    b = 2', 'class f:\n    b = 2\n    a = 1'],
  ['a.py', 'def f(a):\n    """>>> f(1)"""', 'def f(a):\n    """>>> f(2)"""'],
  ['a.py', '@command\ndef f(a):\n    """Help."""', '@command\ndef f(a):\n    """More help."""'],
  ['src/lib.rs', 'pub fn f(a: u8) { g((a,)) }', 'pub fn f(a: u8) { g((a)) }'],
  ['src/lib.rs', 'pub fn f(a: u8) { g("a b") }', 'pub fn f(a: u8) { g("ab") }'],
  ['src/lib.rs', 'pub fn f(a: u8) { g(|b| h(b)) }', 'pub fn f(a: u8) { g(|b| { h(b); }) }'],
  ['src/lib.rs', 'pub fn f(a: u8) -> u8 { a }', 'pub fn f(a: u8) -> u8 { a; }'],
] as const;

it.each(HARMLESS)('selects nothing, and lists no function, when %s goes from %j to %j', async (file, before, after) => {
  expect(await edit(file, before, after)).toMatchObject({ affected_tests: [], changed_functions: [] });
});

it.each(HARMFUL)('selects the test when %s goes from %j to %j', async (file, before, after) => {
  expect((await edit(file, before, after)).affected_tests).toHaveLength(1);
});

it('selects a test file whose tests change places', async () => {
  const [a, b] = ['def test_a():\n    pass\n', 'def test_b():\n    pass\n'];
  const project = `== test_order.py\n${a}${b}`;
  expect(await affected(project, { 'test_order.py': b + a })).toEqual(['test_order.py']);
});

describe('a type', () => {
  const project = (dependencies: string) => `
    == package.json
    { "scripts": { "test": "jest" }, "devDependencies": { "jest": "30"${dependencies} } }
    == src/a.ts
    export interface Trip { legs: number }
    export const one = () => 1;
    == env.d.ts
    declare const VERSION: string;
    == test/use.test.ts
    import { one } from '../src/a';
    it('works', () => { expect(one()).toBe(1); });`;
  const EDITS = [
    ['legs: number', 'legs: string'],
    ['VERSION: string', 'VERSION: number'],
  ];

  it.each(EDITS)('selects nothing if no runner checks it: %s', async (from, to) => {
    expect(await changed(project(', "ts-node": "10"'), [from, to])).toMatchObject({
      affected_tests: [],
      selection_reasons: ['Only types changed. Run the type checker instead of the tests.'],
    });
  });

  it('selects nothing in a new declaration file at the top of the package', async () => {
    expect(await affected(project(''), { 'index.d.ts': 'export const a: 1;' })).toEqual([]);
  });

  it('selects a test that runs the type checker', async () => {
    const checking = `${project('')}\n    == test/types.test.ts\n    it('compiles', () => { execSync('npx tsc'); });`;
    expect(await affected(checking, ['legs: number', 'legs: string'])).toEqual(['test/types.test.ts']);
  });

  it.each(EDITS)('selects the tests that load it under ts-jest: %s', async (from, to) => {
    expect(await affected(project(', "ts-jest": "29"'), [from, to])).toEqual(['test/use.test.ts']);
  });

  it('selects the tests that load it under a preset that includes ts-jest', async () => {
    const angular = project(', "jest-preset-angular": "14"');
    expect(await affected(angular, ['legs: number', 'legs: string'])).toEqual(['test/use.test.ts']);
  });

  it("selects the tests that load it in a project with Vue's components", async () => {
    const withVue = `${project('')}\n    == src/Trip.vue\n    <template />`;
    expect(await affected(withVue, ['legs: number', 'legs: string'])).toEqual(['test/use.test.ts']);
  });
});

describe('a docstring', () => {
  const [before, after] = ['def f(a):\n    """Old."""', 'def f(a):\n    """New."""'];

  it.each([
    ['passes the function on', 'from a import f\n  def test_it():\n      assert describe(f)'],
    ['reads a docstring', 'from a import f\n  def test_it(thing):\n      assert f(1) and thing.__doc__'],
  ])('selects a test that %s', async (_, test) => {
    const result = await edit('a.py', before, after, `\n  == tests/test_help.py\n  ${test}`);
    expect(result.affected_tests).toEqual(['tests/test_help.py']);
  });

  it.each([
    ['is indented as a whole', '"""Adds.\n\n  Args:\n    a: One.\n  """', 0],
    ['has one line indented differently', '"""Adds.\n\n    Args:\n    a: One.\n    """', 1],
  ])('that %s selects the right number of readers', async (_, docstring, count) => {
    const old = 'def f(a):\n    """Adds.\n\n    Args:\n      a: One.\n    """';
    const reader = '\n  == tests/test_help.py\n  from a import f\n  def test_it():\n      assert describe(f)';
    expect((await edit('a.py', old, `def f(a):\n    ${docstring}`, reader)).affected_tests).toHaveLength(count);
  });
});
