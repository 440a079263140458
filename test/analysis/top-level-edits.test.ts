// Each narrowing of an edit outside a function's body, with the nearest edit that must still select every loader.
import { describe, expect, it } from 'vitest';
import { affected, changed } from '../support/engine.ts';

const stems = (files: string[]) => files.map((file) => /(\w+?)(?:\.test)?\.\w+$/.exec(file.replace('test_', ''))?.[1]);
const jsTest = (name: string, imports: string, check: string) => `
  == test/${name}.test.ts
  ${imports}
  it('works', () => { expect(${check}).toBeDefined(); });`;

describe('TypeScript', () => {
  const PROJECT = `
  == package.json
  { "type": "module", "scripts": { "test": "vitest" } }
  == src/round.ts
  export const round = (n: number) => Math.round(n);
  export const floor = (n: number) => Math.floor(n);
  == src/patch.ts
  Array.prototype.sum = function () {};
  export const isPatched = true;
  == src/cycle.ts
  import { label } from './fares.ts';
  export const title = () => label(1);
  == src/fares.ts
  import { round } from './round.ts';
  export interface Trip { legs: number }
  export const BASE = 4;
  export const LIMITS = { top: 9 };
  export function fare(trip: Trip, extra = 0) { return round(BASE * trip.legs + extra); }
  export function label(cents: number) { return String(cents); }
  export class Ticket {
    zone = 1;
    print() { return 'zone'; }
  }
  == src/index.ts
  export { LIMITS, fare } from './fares.ts';
  == src/cap.ts
  import { LIMITS } from './index.ts';
  const TOP = LIMITS.top;
  export const hello = () => 'hello';
  ${jsTest('price', "import { fare } from '../src/index.ts';", 'fare({ legs: 1 })')}
  ${jsTest('text', "import { label } from '../src/fares.ts';", 'label(1)')}
  ${jsTest('paper', "import { Ticket } from '../src/fares.ts';", 'new Ticket()')}
  ${jsTest('greeting', "import { hello } from '../src/cap.ts';", 'hello()')}
  ${jsTest('other', '', '1')}`;
  const LOADERS = ['greeting', 'paper', 'price', 'text'];
  const AT_END = 'export class Ticket';

  it.each([
    ['a constant', 'BASE = 4', 'BASE = 5', ['price']],
    ['a default', 'extra = 0', 'extra = 1', ['price']],
    ['a field', 'zone = 1', 'zone = 2', ['paper']],
    ['a removed method', "print() { return 'zone'; }", '', ['paper']],
    ['a constant that another module inspects on load', '{ top: 9 }', 'null', ['greeting']],
    ['a name that hides a global', AT_END, `const String = 1;\n${AT_END}`, ['text']],
    ['an import of another function', '{ round }', '{ floor as round }', ['price']],
    ['a removed import that is still used', "import { round } from './round.ts';", '', ['price']],
    ['a removed export that is still imported', 'export function label', 'function label', ['text']],
    ['a removed export that a barrel names', 'export function fare', 'function fare', ['greeting', 'price']],
  ])('selects the users of %s', async (_, from, to, expected) => {
    expect(stems(await affected(PROJECT, [from, to]))).toEqual(expected);
  });

  it.each([
    ['function', 'function unused() {}'],
    ['constant', 'export const NIGHT = { rate: BASE * 2, zones: new Set([1]) };'],
    ['import of a standard module', "import { join } from 'node:path';"],
    ['import from a module that is already loaded', "import { floor } from './round.ts';"],
  ])('selects one loader for an unused new %s', async (_, code) => {
    const result = await changed(PROJECT, [AT_END, `${code}\n${AT_END}`]);
    expect(stems(result.affected_tests)).toHaveLength(1);
    expect(result.selection_reasons).toEqual(['1 test file: to check that src/fares.ts can still be loaded.']);
  });

  it.each([
    ['a call', 'const ZONES = JSON.parse(process.env.ZONES);'],
    ['a chain of members', 'const DEEP = LIMITS.low.rate;'],
    ['a name that is not defined yet', 'const EARLY = Ticket;'],
    ['a global that may be missing', 'const HOST = window;'],
    ['an invalid pattern', 'const PATTERN = /(/;'],
    ['a decorator', '@register class Plugin {}'],
    ['a static block', 'class Plugin { static { start(); } }'],
    ['a bare import', "import './round.ts';"],
    ['an import of a module with effects', "import { isPatched } from './patch.ts';"],
    ['an import of a library', "import qs from 'qs';"],
    ['an import that closes a cycle', "import { title } from './cycle.ts';"],
    ['an import of a missing name', "import { ceil } from './round.ts';"],
    ['a comment that a tool obeys', '/** @jsx h */'],
  ])('selects every loader for %s', async (_, code) => {
    expect(stems(await affected(PROJECT, [AT_END, `${code}\n${AT_END}`]))).toEqual(LOADERS);
  });

  it('selects every loader if code that runs on load uses the name', async () => {
    const project = PROJECT.replace(AT_END, `globalThis.base = BASE;\n  ${AT_END}`);
    expect(stems(await affected(project, ['BASE = 4', 'BASE = 5']))).toEqual(LOADERS);
  });

  it('follows a constant into those that store it', async () => {
    const project = PROJECT.replace('String(cents)', 'ALL[cents]').replace(AT_END, `const ALL = [BASE];\n  ${AT_END}`);
    expect(stems(await affected(project, ['BASE = 4', 'BASE = 5']))).toEqual(['price', 'text']);
  });

  it.each([
    ['added', AT_END, `export const NIGHT = 2;\n${AT_END}`],
    ['removed', 'export const BASE', 'const BASE'],
  ])("selects a test that lists the module's names when one is %s", async (_, from, to) => {
    const project = PROJECT + jsTest('surface', "import * as fares from '../src/fares.ts';", 'Object.keys(fares)');
    expect(stems(await affected(project, [from, to]))).toContain('surface');
  });

  it('does not count a test that mocks the file as loading it', async () => {
    const mocking = "import { label } from '../src/fares.ts';\n  vi.mock('../src/fares.ts', () => ({}));";
    const project = PROJECT + jsTest('a', mocking, '1');
    expect(stems(await affected(project, [AT_END, `const NIGHT = 2;\n${AT_END}`]))).toEqual(['a', 'paper']);
  });

  it('selects every test that may import a file which is only imported inside functions', async () => {
    const project = `${PROJECT}
  == src/lazy.ts
  export const A = 1;
  ${jsTest('a', '', "import('../src/lazy.ts')")}
  ${jsTest('b', '', "import('../src/lazy.ts')")}`;
    expect(stems(await affected(project, ['export const A = 1;', 'export const A = 1;\nconst B = 2;']))).toEqual([
      'a',
      'b',
    ]);
  });

  it('compares the exports of CommonJS one by one', async () => {
    const project = `
  == lib/fares.js
  const { floor } = require('./round.js');
  exports.BASE = 4;
  exports.label = function () { return floor(1); };
  == lib/round.js
  module.exports = { floor: Math.floor, ceil: Math.ceil };
  ${jsTest('price', "const { BASE } = require('../lib/fares.js');", 'BASE')}
  ${jsTest('text', "const { label } = require('../lib/fares.js');", 'label()')}`;
    expect(stems(await affected(project, ['BASE = 4', 'BASE = 5']))).toEqual(['price']);
    expect(stems(await affected(project, ['{ floor } =', '{ ceil: floor } =']))).toEqual(['text']);
    expect(stems(await affected(project, ['floor: Math.floor', 'floor: Math.round']))).toEqual(['text']);
  });
});

describe('Python', () => {
  const pyTest = (name: string, imports: string, check: string) => `
  == tests/test_${name}.py
  ${imports}
  def test_it():
      assert ${check}`;
  const PROJECT = `
  == pyproject.toml
  [tool.pytest.ini_options]
  == kiln/__init__.py
  __version__ = "1"
  == kiln/setup_logs.py
  print("loaded")
  == kiln/base.py
  class Base:
      pass
  == kiln/heat.py
  import math
  from dataclasses import dataclass
  from .base import Base
  ZERO = 273
  def kelvin(celsius, offset=0):
      """Converts."""
      return math.floor(celsius + ZERO + offset)
  def label(cone):
      return str(cone)
  class Oven(Base):
      size = 2
      def open(self):
          return self.size
  @dataclass
  class Firing:
      cone: int = 6
  ${pyTest('about', 'import kiln', 'kiln.__version__')}
  ${pyTest('door', 'from kiln.heat import Oven', 'Oven()')}
  ${pyTest('scale', 'from kiln import heat', 'heat.kelvin(1)')}
  ${pyTest('text', 'from kiln.heat import label', 'label(1)')}`;
  const LOADERS = ['door', 'scale', 'text'];
  const AT_END = '@dataclass';

  it.each([
    ['a constant', 'ZERO = 273', 'ZERO = 0', ['scale']],
    ['the version', '"1"', '"2"', ['about']],
    ['a default', 'offset=0', 'offset=1', ['scale']],
    ['an annotation', 'def label(cone)', 'def label(cone: int)', ['text']],
    ['a class attribute', 'size = 2', 'size = 3', ['door']],
    ['a removed import', 'import math', '', ['scale']],
    ['a renamed function', 'def kelvin', 'def to_kelvin', ['scale']],
    ['a name that hides a built-in', AT_END, `str = 1\n${AT_END}`, ['text']],
  ])('selects the users of %s', async (_, from, to, expected) => {
    expect(stems(await affected(PROJECT, [from, to]))).toEqual(expected);
  });

  it.each([
    ['constant', 'ZERO = 273', 'ZERO = 273\nLIMITS = {"top": ZERO * 2}'],
    ['exception', AT_END, `class TooHot(ValueError):\n    pass\n${AT_END}`],
    ['import', 'import math', 'import math\nimport json'],
  ])('selects one loader for an unused new %s', async (_, from, to) => {
    expect(await affected(PROJECT, [from, to])).toHaveLength(1);
  });

  it.each([
    ['a call', 'ZERO = 273', 'ZERO = int("x")'],
    ['a lookup that may fail', 'ZERO = 273', 'ZERO = math.RATES["x"]'],
    ['a default that is a call', 'offset=0', 'offset=input()'],
    ['an annotation that is not defined yet', 'def label(cone)', 'def label(cone: Firing)'],
    ['an annotation that names its own class', 'def open(self)', 'def open(self) -> Oven'],
    ['a decorator', 'def label', '@register\ndef label'],
    ["a dataclass's field", 'cone: int = 6', 'cone: int = 6\n    hours: int'],
    ['slots', 'size = 2', '__slots__ = None'],
    ['a base that is dropped', 'class Oven(Base)', 'class Oven'],
    ['a removed import that is used on load', 'from dataclasses import dataclass', ''],
    ['an import of a module with effects', 'import math', 'import math\nfrom . import setup_logs'],
    ['an import of a library', 'import math', 'import math\nimport numpy'],
    ['a star import', 'import math', 'import math\nfrom os import *'],
    ['a name that the interpreter looks up', AT_END, `def __getattr__(name):\n    pass\n${AT_END}`],
  ])('selects every loader for %s', async (_, from, to) => {
    expect(stems(await affected(PROJECT, [from, to]))).toEqual(LOADERS);
  });

  it('selects the loaders of a module that still imports a removed name', async () => {
    const project = `${PROJECT}
  == kiln/report.py
  from .heat import label
  def hello():
      return 1
  ${pyTest('hello', 'from kiln.report import hello', 'hello()')}`;
    expect(stems(await affected(project, ['def label', 'def caption']))).toEqual(['hello', 'text']);
  });

  it('selects a test that patches a removed name by a string', async () => {
    const project = PROJECT + pyTest('patched', 'from unittest.mock import patch', 'patch("kiln.heat.math")');
    expect(stems(await affected(project, ['import math', '']))).toEqual(['patched', 'scale']);
  });

  it('selects the users of a name that `__all__` no longer lists', async () => {
    const project = PROJECT.replace('ZERO = 273', '__all__ = ["label", "kelvin"]\n  ZERO = 273');
    const withStar = project + pyTest('star', 'from kiln.heat import *', 'label(1)');
    expect(stems(await affected(withStar, ['"label", ', '']))).toEqual(['star', 'text']);
  });

  it('selects the tests of a conftest.py that stops importing a fixture', async () => {
    const project = `${PROJECT}
  == tests/conftest.py
  from kiln.base import Base as automatic_fixture`;
    expect(await affected(project, ['from kiln.base import Base as automatic_fixture', ''])).toHaveLength(4);
  });

  it('selects the tests that read the names of a module which they load by a computed name', async () => {
    const project = PROJECT + pyTest('plugin', 'import importlib', 'vars(importlib.import_module(input()))');
    expect(stems(await affected(project, ['ZERO = 273', 'ZERO = 273\nPRIORITY = 1']))).toContain('plugin');
  });
});

describe('Rust', () => {
  const PROJECT = `
  == Cargo.toml
  [package]
  name = "ferry"
  == src/lib.rs
  pub const BASE: u32 = 4;
  pub fn fare(legs: u32) -> String { format!("{BASE} {legs}") }
  pub fn label() -> u32 { 1 }
  == tests/price.rs
  #[test]
  fn works() { ferry::fare(1); }
  == tests/text.rs
  #[test]
  fn works() { ferry::label(); }`;

  it.each([
    ["a constant's value", '= 4', '= 5', ['price']],
    ['a new function', '{ 1 }', '{ one() }\nfn one() -> u32 { 1 }', ['text']],
    ["a constant's type, which can stop the crate from compiling", 'BASE: u32', 'BASE: u8', ['price', 'text']],
    ['a signature', 'legs: u32', 'legs: u8', ['price', 'text']],
    ['a new type', 'pub fn label', 'pub struct Trip;\npub fn label', ['price', 'text']],
  ])('judges %s', async (_, from, to, expected) => {
    expect(stems(await affected(PROJECT, [from, to]))).toEqual(expected);
  });
});
