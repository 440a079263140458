// Test doubles. The body of a mocked function does not run, so the test must get no credit for it.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { MODULE_MOCKS } from '../loaders.ts';
import {
  type Call,
  type CalleeName,
  childrenOf,
  isCall,
  isMember,
  keyName,
  namesOf,
  stringOf,
  unwrap,
} from '../syntax.ts';
import { evaluate } from './expressions.ts';
import { loadModule } from './loads.ts';
import type { Walk } from './walk.ts';

/** `sinon.stub(cart, 'total')` replaces the method. `spyOn(cart, 'total')` alone still runs the real one. */
const METHOD_STUBS = new Set(['stub', 'replace']);
/** The calls after which a spy no longer runs the real method: `spyOn(cart, 'total').mockReturnValue(1)`. */
const REPLACES_IMPLEMENTATION = /^mock(?:Implementation|ReturnValue|ReturnThis|ResolvedValue|RejectedValue)/;
/** Most calls are ruled out by their last name. */
const LAST_NAMES = new Set([...MODULE_MOCKS, ...METHOD_STUBS, 'mock.method'].map((name) => name.split('.').at(-1)));

/**
 * Records what a call replaces, if anything: a module for `vi.mock('./price.js')`, or one method for a stub, a spy with
 * a new implementation, or node:test's `mock.method(cart, 'total', fake)`.
 */
export function recordMock(walk: Walk, node: Call, { names, root, last }: CalleeName): void {
  if (!LAST_NAMES.has(last) && !REPLACES_IMPLEMENTATION.test(last)) return;
  const lastTwo = names.slice(-2).join('.');
  const inner = isMember(node.callee) ? unwrap(node.callee.object) : null;
  if (isCall(inner)) {
    if (REPLACES_IMPLEMENTATION.test(last) && namesOf(inner.callee).at(-1) === 'spyOn') mockMethod(walk, inner);
  } else if (MODULE_MOCKS.has(lastTwo)) mockModule(walk, node);
  else if (/^(?:sinon|sandbox)$/.test(root) && METHOD_STUBS.has(last)) mockMethod(walk, node);
  else if (lastTwo === 'mock.method' && node.arguments.length > 2) mockMethod(walk, node);
}

/** The call's first two arguments are the object and the method's name. */
function mockMethod(walk: Walk, node: Call): void {
  const [object, key] = node.arguments;
  const name = stringOf(key);
  if (object && name !== null) walk.site('mock', walk.values.member(mockedObject(walk, object), name), node);
}

/**
 * The value of `cart` or `shop.cart`, and otherwise unknown. `walkCall` walks the same argument afterwards, so
 * evaluating something like `makeCart()` here would record its call twice.
 */
function mockedObject(walk: Walk, node: t.Node): ValueId {
  const inner = unwrap(node);
  return inner.type === 'Identifier' || (isMember(inner) && !inner.computed) ? evaluate(walk, inner) : UNKNOWN;
}

function mockModule(walk: Walk, node: Call): void {
  const [source, factory] = node.arguments;
  const module = loadModule(walk, source);
  const parts = factory ? descendants(factory) : [];
  const keys = parts.flatMap((part) =>
    part.type === 'ObjectProperty' || part.type === 'ObjectMethod' ? [keyName(part.key, part.computed) ?? ''] : [],
  );
  // `vi.mock('./price.js', { spy: true })` keeps the real functions.
  if (factory?.type === 'ObjectExpression' && keys.includes('spy')) return;
  // A factory that spreads the real module, `() => ({ ...actual, total: vi.fn() })`, replaces only the keys that it
  // lists.
  if (!parts.some((part) => part.type === 'SpreadElement')) walk.site('mock', module);
  else {
    walk.site('mention', module);
    for (const key of keys) walk.site('mock', walk.values.member(module, key));
  }
}

function descendants(node: t.Node): t.Node[] {
  return [node, ...childrenOf(node).flatMap(descendants)];
}
