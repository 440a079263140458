// Which function an assertion is about, and what the report says is and is not asserted.
import { describe, expect, it } from 'vitest';
import { assertedText } from '../../src/render/wording.ts';
import { changed, mappings } from '../support/engine.ts';

const rows = async (tree) =>
  (await mappings(tree)).map((row) => `${row.target_function} ${row.assertion_type} ${row.side_effect_type}`);
const types = async (tree) => (await mappings(tree)).map((row) => row.assertion_type);

describe('types', () => {
  it('of JavaScript assertions', async () => {
    const cases = {
      'expect(f()).toStrictEqual(1)': 'equality',
      'expect(f()).toMatchSnapshot()': 'equality',
      'expect(f()).not.toBe(1)': 'comparison',
      'expect(f()).toBe(null)': 'identity',
      'expect(f()).toContain(1)': 'membership',
      'await expect(f()).rejects.toBe(1)': 'error_check',
      'expect(f).not.toThrow()': 'generic',
      'expect(f()).to.deep.equal(1)': 'equality',
      'expect(f()).to.be.true': 'generic',
      'f().should.be.above(1)': 'comparison',
      'assert.deepStrictEqual(f(), 1)': 'equality',
      'assert.throws(() => f())': 'error_check',
      'assert(f())': 'generic',
    };
    const test = `import assert from 'node:assert';\nimport { f } from './f.js';\nit('', async () => {\n${Object.keys(cases).join(';\n')};\nexpect.assertions(1);\n});`;
    expect(await types({ 'f.js': 'export const f = () => 1;', 'f.test.js': test })).toEqual(Object.values(cases));
  });

  it('of Python assertions', async () => {
    const cases = {
      'assert f() != 1': 'comparison',
      'assert f() is not None': 'identity',
      'assert 1 not in f()': 'membership',
      'assert not f()': 'generic',
      'self.assertEqual(first=f(), second=1)': 'equality',
      'self.assertNotEqual(1, f())': 'comparison',
      'self.assertIsNone(f())': 'identity',
      'self.assertIn(1, f())': 'membership',
      'self.assertRaises(ValueError, f, 1)': 'error_check',
      'assert raises(ValueError, f)': 'error_check',
      'self.assertFalse(f())': 'generic',
    };
    const test = `import unittest\nfrom f import f\nclass T(unittest.TestCase):\n  def test_all(self):\n    ${Object.keys(cases).join('\n    ')}\n`;
    expect(await types({ 'f.py': 'def f(): return 1\n', 'test_f.py': test })).toEqual(Object.values(cases));
  });

  it('of Rust assertions', async () => {
    const cases = {
      'assert_ne!(f(), 1, "why {}", 1)': 'comparison',
      'assert!(f().is_none())': 'identity',
      'assert!(f().contains(&1))': 'membership',
      'assert!(matches!(f(), Err(_)))': 'error_check',
      'assert!(matches!(f(), Some(1..=2)))': 'generic',
      'assert_eq!(f().unwrap_err(), 1)': 'error_check',
    };
    const source = `fn f() -> u8 { 1 }\n#[test]\nfn all() { ${Object.keys(cases).join(';\n')}; }\n#[test]\n#[should_panic]\nfn fails() { f(); }\n`;
    expect(await types({ 'src/lib.rs': source })).toEqual([...Object.values(cases), 'error_check']);
  });
});

const SHOP = `
  == shop.py
  def parse(text): return int(text)
  def show(number): return str(number)
  def names():
      found = []
      found.append("a")
      return found
  def numbers():
      yield 1
  def fill(cart): cart.items = [1]
  == other.py
  def parse(text): return text
  == test_shop.py
  from shop import *`;

it('gives each assertion to the function whose value it checks', async () => {
  expect(
    await rows(`${SHOP}
  def test_several(cart):
      number, text = parse("1"), "1"
      shown = show(2)
      assert number == 1
      assert len(shown) == 1
      assert parse(show(3)) == 3
      assert "a" in names()
      assert names() == ["a"]
      assert list(numbers()) == [1]
      fill(cart)
      assert cart.items == [1]
    `),
  ).toEqual([
    'parse equality ReturnValue',
    'show equality ReturnValue',
    'parse equality ReturnValue',
    'names membership ContainerMutation',
    'names equality ReturnValue',
    'numbers equality GeneratorYield',
    'fill equality PointerArgMutation',
  ]);
});

it('never pairs a function of the same name elsewhere', async () => {
  const found = await mappings(
    `${SHOP}\n  def test_parse(): assert True\n  == test_alone.py\n  def test_show(): assert True`,
  );
  expect(found.map(({ test_function, file, confidence }) => [test_function, file, confidence])).toEqual([
    ['test_parse', 'shop.py', 90],
  ]);
});

it("follows the project's helpers, to the line that calls them", async () => {
  const found = await mappings(`${SHOP}
  def assert_one(value): assert value == 1
  def check_shown(number): assert "1" in show(number)
  def test_helped():
      assert_one(parse("1"))
      check_shown(1)
  `);
  expect(found.map((row) => [row.name, row.assertion_type, row.assertion_location, row.confidence])).toEqual([
    ['parse', 'equality', 'test_shop.py:5', 80],
    ['show', 'membership', 'test_shop.py:6', 75],
  ]);
});

describe('what an assertion is not about', () => {
  const cart = `
== cart.js
export class Cart { constructor() { this.items = []; } total() { return 0; } add(item) { this.items.push(item); } }
export const make = () => new Cart();
export function draw(root) { paint(root); return 1; }
export function watch(callback) { keep(callback); return 1; }
== cart.test.js
import { Cart, make, draw, watch } from './cart.js';
`;
  it.each([
    ['the expected value', 'let error; expect(error).toEqual(new Cart())', []],
    ["an argument of a library object's method", 'const cli = start(); expect(cli.run(make())).toBe(1)', []],
    [
      'the maker of a value that an unknown method then changed',
      'const c = make(); c.fill(); expect(c.items).toEqual([1])',
      [],
    ],
    [
      "the function that the test is named after, when it checks the test's own variable",
      'let runs = 0; make(); expect(runs).toBe(0)',
      [],
    ],
    [
      'a method that was only given the value',
      'const c = new Cart(); const n = draw(); c.add(n); expect(n).toBe(1)',
      ['draw equality ReturnValue'],
    ],
    ['a method that only has the right name', 'expect(start().total()).toBe(0)', []],
    [
      'the result, when it checks an argument',
      'const root = {}; draw(root); expect(root.html).toBe(1)',
      ['draw equality PointerArgMutation'],
    ],
    [
      'the result, when it checks a spy',
      'const spy = vi.fn(); watch(spy); expect(spy).toHaveBeenCalled()',
      ['watch generic CallbackInvocation'],
    ],
  ])('%s', async (_, test, expected) => expect(await rows(`${cart}it('make', () => { ${test}; });`)).toEqual(expected));
});

it('counts an assertion on a caught error as a check of the error', async () => {
  const python = `
== f.py
def f(n):
    if n: raise ValueError("a")
    return n
== test_f.py
import pytest
from f import f
def test_it():
    with pytest.raises(ValueError) as caught:
        f(1)
    assert str(caught.value) == "a"`;
  expect(await rows(python)).toEqual(['f error_check ErrorSignal', 'f equality ErrorSignal']);
  const rust = 'fn f() -> Result<u8, u8> { Err(1) }\n#[test]\nfn it() { let e = f().unwrap_err(); assert_eq!(e, 1); }';
  expect(await rows({ 'src/lib.rs': rust })).toEqual(['f error_check ErrorReturn', 'f equality ErrorReturn']);
});

it("gives a helper's first assertion about a function", async () => {
  const tree = `
== page.py
class Page:
    def render(self):
        self.done = True
        return "a"
== test_page.py
from page import Page
def check():
    page = Page()
    assert page.render() == "a"
    assert page.done == True
def test_it(): check()`;
  expect(await rows(tree)).toEqual(['Page.render equality ReturnValue']);
});

describe('the Asserted column', () => {
  const textFor = async (tree) => assertedText((await changed(tree, ['EDIT', 'edited'])).changed_functions[0]);

  const rust = (body, { doc = '', test = 'assert_eq!(half(2), Ok(1));', more = '' } = {}) => `
== Cargo.toml
[package]
name = "shop"
== src/lib.rs
${doc}
pub fn half(n: u8) -> Result<u8, String> { let _ = "EDIT"; ${body} Ok(n / 2) }
${more}
#[test]
fn works() { ${test} }`;
  const fails = 'if n == 1 { return Err("odd".into()); }';
  const example = '/// ```\n/// assert!(shop::half(1).is_err());\n/// ```';
  const python = (source, test) =>
    `== shop.py\n${source}\n== test_shop.py\nfrom shop import *\ndef test_it():\n  ${test}`;

  it.each([
    ['an error of its own', rust(fails), 'return value; not the error it returns'],
    ["a library's assertion", rust('', { test: 'itertools::assert_equal(half(2), [1]);' }), ''],
    ['a test that asserts nothing', rust('', { test: 'half(2);' }), 'no assertion found'],
    [
      'an error that a variable holds',
      rust(fails, { test: 'let odd = Err("odd".into()); assert_eq!(half(1), odd);' }),
      'return value',
    ],
    ['a Result that never fails', rust(''), 'return value'],
    ['an error that its documentation checks', rust(fails, { doc: example }), 'return value'],
    [
      'a panic that a test expects',
      rust('assert!(n > 0);', { more: '#[test]\n#[should_panic]\nfn zero() { half(0); }' }),
      'return value, panic',
    ],
    [
      'a caller that handles the error but that no test runs',
      rust(fails, { more: 'pub fn or_zero() -> u8 { half(1).unwrap_or(0) }' }),
      'return value; not the error it returns',
    ],
    [
      "a constructor's error",
      python(
        'class Box:\n  def __init__(self, n):\n    if n < 0: raise ValueError("EDIT")\n    self.n = n',
        'assert Box(1).n == 1',
      ),
      'change to its object; not the error it throws',
    ],
    [
      'an error that is only passed on',
      python('def f():\n  try: return g("EDIT")\n  except OSError: raise', 'assert f() == 1'),
      'return value',
    ],
    [
      'a method that a built-in calls',
      python('class Box:\n  def __repr__(self): return "EDIT"', 'assert repr(Box()) == "a"'),
      expect.not.stringContaining('not'),
    ],
  ])('for %s', async (_, tree, expected) => expect(await textFor(tree)).toEqual(expected));

  it('reports nothing for an error thrown in a callback, which a server may turn into a status', async () => {
    const [text] = await column('const app = serve(() => shop.price(-1)); expect(app.get().status).toBe(500)');
    expect(text).not.toContain('not');
  });

  async function column(test: string, callers = '') {
    const tree = `
== src/price.js
export function price(n) { if (n < 0) throw new RangeError('EDIT'); return n; }
${callers}
== price.test.js
import * as shop from './src/price.js';
it('works', () => { ${test} });`;
    const result = await changed(tree, ['EDIT', 'edited']);
    return [assertedText(result.changed_functions[0]), result.suggested_actions[0]?.message];
  }

  it.each([
    [
      'expect(shop.price(1)).toBe(1)',
      'return value; not the error it throws',
      'Assert the RangeError that price throws',
    ],
    [
      'expect(shop.price(1)).toBe(1); expect(() => shop.price(-1)).toThrow()',
      'return value, error it throws',
      undefined,
    ],
    ['shop.price(1)', 'no assertion found', 'Assert the RangeError that price throws'],
    [
      'expect(() => { shop.price(-1); }).toThrow()',
      'error it throws; not the return value',
      'Assert the return value of price',
    ],
    [
      'try { shop.price(-1); } catch (error) { expect(error.name).toBe("x"); }',
      'not the return value',
      'Assert the return value of price',
    ],
  ])('for %s', async (test, ...expected) => expect(await column(test)).toEqual(expected));

  it('reports nothing when a caller handles the error and a test checks the outcome', async () => {
    const caller = 'export function safely(n) { try { return price(n); } catch { return 0; } }';
    expect(await column('expect(shop.safely(-1)).toBe(0)', caller)).toEqual(['', undefined]);
  });

  it('reports nothing when tests may also reach it by a path that we cannot follow', async () => {
    expect(await column('shop.price(1); run(shop.TABLE)', 'export const TABLE = { price };')).toEqual(['', undefined]);
  });
});
