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
    ['map', "const ZONES = new Map([['a', BASE]]);"],
    ['export of every name of a module', "export * from './round.ts';"],
    ['import of a standard module', "import { join } from 'node:path';"],
    ['import from a module that is already loaded', "import { floor } from './round.ts';"],
  ])('selects one loader for an unused new %s', async (_, code) => {
    const result = await changed(PROJECT, [AT_END, `${code}\n${AT_END}`]);
    expect(stems(result.affected_tests)).toHaveLength(1);
    expect(result.selection_reasons).toEqual(['1 test file: to check that src/fares.ts can still be loaded.']);
  });

  it.each([
    ['a call', 'const ZONES = JSON.parse(process.env.ZONES);'],
    ['a map whose entries may not be pairs', 'const ZONES = new Map([BASE]);'],
    ['an export of every name of a module with effects', "export * from './patch.ts';"],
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

  it.each(['./round.ts', 'node:os'])('judges `export *` from %s by name, unless it is removed', async (specifier) => {
    const star = `export * from '${specifier}';`;
    const project = PROJECT + jsTest('surface', "import * as all from '../src/index.ts';", 'Object.keys(all)');
    const withStar = project.replace('export { LIMITS', `${star}\n  export { LIMITS`);
    expect(stems(await affected(project, ['export { LIMITS', `${star}\nexport { LIMITS`]))).toEqual(['surface']);
    expect(stems(await affected(withStar, [star, '']))).toEqual(['greeting', 'price', 'surface']);
  });

  it('selects every loader if a new constant reads an import that is part of a cycle', async () => {
    const project = PROJECT.replace('export interface', "import { title } from './cycle.ts';\n  export interface");
    expect(stems(await affected(project, [AT_END, `const TITLE = title;\n${AT_END}`]))).toEqual(LOADERS);
    expect(await affected(project, [AT_END, `const ROUND = round;\n${AT_END}`])).toHaveLength(1);
  });

  it('selects the loaders of a module that takes a constant apart', async () => {
    const project = PROJECT.replace('const TOP = LIMITS.top', 'const { top: { low } } = LIMITS');
    expect(stems(await affected(project, ['{ top: 9 }', '{}']))).toEqual(['greeting']);
  });

  it("counts JSX as a use of its factory's import", async () => {
    const project = `${PROJECT}
  == src/view.tsx
  import React, { useId } from 'react';
  export const id = () => useId();
  export const View = () => <p />;
  ${jsTest('a', "import { id } from '../src/view.tsx';", 'id()')}
  ${jsTest('b', "import { View } from '../src/view.tsx';", 'View()')}`;
    expect(stems(await affected(project, ['React, ', '']))).toEqual(['b']);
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

  it.each([
    ['an export that is read through `this`', 'base: 4', 'base: 5', ['price']],
    ["a new first statement below 'use strict'", "'use strict';", "'use strict';\nconst os = require('os');", ['idle']],
    ["a removed 'use strict'", "'use strict';", '', ['idle', 'price']],
    [
      'a require that passes code',
      "start();\nconst r = require('r');",
      "const r = require('r');\nstart();",
      ['idle', 'price'],
    ],
  ])('in CommonJS, judges %s', async (_, from, to, expected) => {
    const project = `
  == lib/fares.js
  'use strict';
  start();
  const r = require('r');
  module.exports = { base: 4, fare() { return this.base; }, wait() {} };
  ${jsTest('idle', "const { wait } = require('../lib/fares.js');", 'wait()')}
  ${jsTest('price', "const fares = require('../lib/fares.js');", 'fares.fare()')}`;
    expect(stems(await affected(project, [from, to]))).toEqual(expected);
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
  class Glaze:
      def __init_subclass__(cls):
          pass
  == kiln/matte.py
  from .base import Glaze
  class Matte(Glaze):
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
    ['dataclass', AT_END, `@dataclass(frozen=True)\nclass Load:\n    pots: int\n    kg: int = 1\n${AT_END}`],
    ['function with keyword parameters', AT_END, `def cool(a=1, /, b=2, *, c):\n    pass\n${AT_END}`],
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
    ["a dataclass's default, which a subclass may rely on", 'cone: int = 6', 'cone: int'],
    ['a dataclass with a mutable default', AT_END, `@dataclass\nclass Load:\n    pots: list = []\n${AT_END}`],
    ['a dataclass with fields out of order', AT_END, `@dataclass\nclass Load:\n    a: int = 1\n    b: int\n${AT_END}`],
    [
      'a named tuple with fields out of order',
      'import math',
      'import math, typing\nclass Load(typing.NamedTuple):\n    a: int = 1\n    b: int',
    ],
    ['parameters out of order', 'offset=0', 'offset=0, scale'],
    ['an import of a class that its base may register', 'import math', 'import math\nfrom .matte import Matte'],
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

  it('selects every loader if an import passes code that runs on load', async () => {
    const project = PROJECT.replace('import math', 'print("start")\n  import math');
    expect(stems(await affected(project, ['print("start")\nimport math', 'import math\nprint("start")']))).toEqual(
      LOADERS,
    );
  });

  it('selects every loader of a package that stops loading a submodule', async () => {
    const project = PROJECT.replace('__version__ = "1"', '__version__ = "1"\n  from .base import Glaze as G');
    expect(await affected(project, ['from .base import Glaze as G', ''])).toHaveLength(4);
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
  use std::fmt::{Debug, Write};
  mod deck;
  pub const BASE: u32 = 4;
  pub const WIDTH: usize = 7;
  pub const SEATS: usize = 8;
  pub fn fare(legs: u32) -> String { format!("{BASE} {legs}") }
  pub fn label() -> u32 { 1 }
  pub fn pad() -> String { format!("{:WIDTH$}", deck::size()) }
  == src/deck.rs
  struct Deck([u8; crate::SEATS]);
  pub fn size() -> usize { size_of::<Deck>() }
  == tests/price.rs
  #[test]
  fn works() { ferry::fare(1); }
  == tests/text.rs
  #[test]
  fn works() { ferry::label(); ferry::pad(); }`;

  it.each([
    ["a constant's value", '= 4', '= 5', ['price']],
    ['a constant that gives a width', '= 7', '= 9', ['text']],
    ['a constant in a type of another file', '= 8', '= 9', ['text']],
    ['a new name in a `use`', 'Debug, ', 'Debug, Display, ', ['price']],
    ['a sorted `use`', 'Debug, Write', 'Write, Debug', []],
    ['a name that is removed from a `use`', 'Debug, ', '', ['price', 'text']],
    ['a new function', '{ 1 }', '{ one() }\nfn one() -> u32 { 1 }', ['text']],
    ["a constant's type, which can stop the crate from compiling", 'BASE: u32', 'BASE: u8', ['price', 'text']],
    ['a signature', 'legs: u32', 'legs: u8', ['price', 'text']],
    ['a new type', 'pub fn label', 'pub struct Trip;\npub fn label', ['price', 'text']],
  ])('judges %s', async (_, from, to, expected) => {
    expect(stems(await affected(PROJECT, [from, to]))).toEqual(expected);
  });
});
