// Assertions are traced only where that can change the answer. These tests cover what is skipped, and what must not be.
import { describe, expect, it } from 'vitest';
import { assertedOf } from '../../src/analysis/assertions/asserted.ts';
import { analysed } from '../support/engine.ts';
import { newRepository } from '../support/repository.ts';

/** What is asserted of the function called `name`, and the files whose sites were read to find that out. */
async function asserted(tree: string, name = 'price') {
  const { graph } = (await analysed(newRepository(tree))).analysis;
  const target = graph.nodes.find(({ unit }) => unit.name === name);
  if (!target) throw new Error(`No function is called ${name}`);
  const read = new Set<string>();
  for (const { facts, path } of graph.workspace.files.values()) {
    const { sites } = facts;
    Object.defineProperty(facts, 'sites', { get: () => read.add(path) && sites });
  }
  return { ...assertedOf(graph, [target])(target), read: [...read].sort() };
}

const SHOP = `
== shop.js
export function price(n) { return n; }
export function total(n) { return price(n); }
export function tax(n) { return n; }`;

const testFile = (name: string, code: string) => `
== ${name}.test.js
import { price, tax, total } from './shop.js';
${code}`;

describe('sites are not read', () => {
  it('in a file that reaches the function only through other code', async () => {
    const test = `it('adds', () => { function check() { expect(total(1)).toBe(1); } check(); expect(total(2)).toBe(2); });`;
    expect(await asserted(SHOP + testFile('total', test))).toMatchObject({ assertions: 2, read: [] });
  });

  it('for a helper with no assertion', async () => {
    const test = `function one() { return 1; }\nit('adds', () => { expect(total(one())).toBe(1); });`;
    expect(await asserted(SHOP + testFile('total', test))).toMatchObject({ assertions: 1, read: [] });
  });

  it('once every effect is found', async () => {
    const test = `it('prices', () => { expect(price(1)).toBe(1); });`;
    const { read, ...result } = await asserted(SHOP + testFile('a', test) + testFile('b', test));
    expect(result).toMatchObject({ asserted: ['ReturnValue'], assertions: 2 });
    expect(read).toHaveLength(1);
  });
});

describe('an effect is found', () => {
  it('through a call in set-up code', async () => {
    const test = `let n;\nbeforeEach(() => { n = price(1); });\nit('prices', () => { expect(n).toBe(1); });`;
    expect((await asserted(SHOP + testFile('a', test))).asserted).toEqual(['ReturnValue']);
  });

  it('through helpers in other files', async () => {
    const tree = `${SHOP}
== test/inner.js
import { price } from '../shop.js';
export function inner() { return price(1); }
== test/outer.js
import { inner } from './inner.js';
export function outer() { return inner(); }
== test/a.test.js
import { outer } from './outer.js';
it('prices', () => { expect(outer()).toBe(1); });`;
    expect((await asserted(tree)).asserted).toEqual(['ReturnValue']);
  });

  it.each([2, 40])('through a call that is dispatched to %i implementations', async (count) => {
    const classes = Array.from({ length: count }, (_, n) => `class Shape${n}(Shape):\n  def area(self): return ${n}`);
    const tree = `
== shapes.py
class Shape:
  def area(self): return 0
${classes.join('\n')}
== test_shapes.py
from shapes import Shape
def test_it(shape: Shape): assert shape.area() == 1`;
    expect(await asserted(tree, 'Shape1.area')).toMatchObject({ asserted: ['ReturnValue'], assertions: 1 });
  });

  it.each([
    ['ReceiverMutation', 'this.n = 1', 'const cart = new Cart(); cart.add(); expect(cart.n).toBe(1);'],
    ['CallbackInvocation', 'done()', 'const spy = vi.fn(); new Cart().add(spy); expect(spy).toHaveBeenCalled();'],
  ])('that is a %s', async (effect, body, test) => {
    const tree = `
== cart.js
export class Cart { add(done) { ${body}; } }
== cart.test.js
import { Cart } from './cart.js';
it('adds', () => { ${test} });`;
    expect((await asserted(tree, 'Cart.add')).asserted).toEqual([effect]);
  });
});

describe("a helper's assertions are counted", () => {
  const count = async (code: string) => (await asserted(SHOP + testFile('a', code))).assertions;

  it('once for each type and function', async () => {
    const helper = 'function run() { expect(total(1)).toBe(1); expect(total(2)).toBe(2); expect(tax(1)).toBe(1); }';
    expect(await count(`${helper}\nit('adds', () => { run(); });`)).toBe(2);
  });

  it('if a closure of the test calls it, through another helper', async () => {
    const tree = `${SHOP}
== test/inner.js
export function inner(n) { expect(n).toBe(1); }
== test/outer.js
import { inner } from './inner.js';
export function outer(n) { inner(n); }
== test/a.test.js
import { total } from '../shop.js';
import { outer } from './outer.js';
it('adds', () => { [1].forEach((n) => { outer(total(n)); }); });`;
    expect((await asserted(tree)).assertions).toBe(1);
  });

  it("if the test's decorator calls it", async () => {
    const tree = `
== shop.py
def price(n): return n
== tests/rows.py
def rows():
  assert True
  return [1]
== tests/test_shop.py
import pytest
from shop import price
from rows import rows
@pytest.mark.parametrize("n", rows())
def test_it(n): assert price(n) == 1`;
    expect((await asserted(tree)).assertions).toBe(2);
  });
});

describe('a caller that handles the error', () => {
  const unasserted = async (call: string) => {
    const tree = `
== shop.js
export function price(n) { if (n < 0) throw new RangeError('n'); return n; }
export function first(n) { return price(n); }
export function safely(n) { try { return price(n) + first(n); } catch { return 0; } }
export function start() { return ping(); }
export function ping() { return pong() + first(1); }
export function pong() { return ping() + safely(1); }
== shop.test.js
import { price, start } from './shop.js';
it('prices', () => { expect(price(1)).toBe(1); ${call} });`;
    return (await asserted(tree)).unasserted?.map(({ detail }) => detail);
  };

  it('is ignored if only a cycle that no test enters leads to it', async () => {
    expect(await unasserted('')).toEqual(['RangeError']);
  });

  it('counts if a test enters that cycle', async () => {
    expect(await unasserted('start();')).toEqual([]);
  });
});
