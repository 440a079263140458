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

describe('the Asserted column', () => {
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

  it('claims nothing when a caller handles the error and a test checks the outcome', async () => {
    const caller = 'export function safely(n) { try { return price(n); } catch { return 0; } }';
    expect(await column('expect(shop.safely(-1)).toBe(0)', caller)).toEqual(['', undefined]);
  });

  it('claims nothing when tests may also get there by a way that we cannot follow', async () => {
    expect(await column('shop.price(1)', 'export const TABLE = { price };')).toEqual(['', undefined]);
  });
});
