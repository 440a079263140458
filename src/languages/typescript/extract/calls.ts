// Calls and their arguments.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { type Call, type CalleeName, calleeName, unwrap } from '../syntax.ts';
import { walkDefineProperty } from './assignments.ts';
import { recordResolvedComponent } from './auto-imports.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate, read } from './expressions.ts';
import { withHttpFacts } from './http.ts';
import { walkInjection } from './injection.ts';
import { walkLoader } from './loads.ts';
import { recordMock } from './mocks.ts';
import { recordFileReads } from './reads.ts';
import { recordShellTemplate, recordSpawn } from './spawns.ts';
import { walkTestCall } from './tests.ts';
import { type Hint, NO_HINT, type Walk } from './walk.ts';
import { callbackHint, wrappedFunction } from './wrappers.ts';

/** In `carts.map((cart) => …)`, `cart` is an item of `carts`. */
const CALLS_BACK_WITH_ITEM = new Set([
  'forEach',
  'map',
  'flatMap',
  'filter',
  'find',
  'findLast',
  'findIndex',
  'some',
  'every',
]);
/** `carts.pop()` is an item of `carts`. */
const RETURNS_ITEM = new Set(['get', 'at', 'find', 'findLast', 'pop', 'shift']);
/** `carts.slice(1)` has the same items as `carts`. */
const RETURNS_COLLECTION = new Set(['filter', 'slice', 'concat', 'sort', 'toSorted', 'reverse', 'values']);
/** Functions that give their first argument the members of the others: `Object.assign(app, methods)`. */
const COPIES_MEMBERS = new Set(['assign', 'setPrototypeOf', 'inherits', 'mixin', 'extend']);
/** `Object.freeze(api)` is `api`, and so is Svelte's `$state(api)`. */
const RETURNS_ARGUMENT = new Set([
  'Object.freeze',
  'Object.seal',
  'Object.assign',
  'Promise.resolve',
  '$state',
  '$state.raw',
  '$derived',
]);
/** A function that is passed to one of these is not a callback: `expect(parse)` does not run `parse`. */
const DOES_NOT_CALL_ARGUMENTS = new Set([
  'expect',
  'expectTypeOf',
  'assertType',
  'spyOn',
  'mocked',
  'stub',
  'spy',
  'toBe',
  'toEqual',
  'toBeInstanceOf',
]);

/** Records a call or `new` and its arguments, and returns the value of its result. */
export function walkCall(walk: Walk, node: Call, hint: Hint): ValueId {
  const name = calleeName(node.callee);
  const special = walkLoader(walk, node, name) ?? walkTestCall(walk, node, name);
  if (special !== null) return special;
  const defined = walkDefineProperty(walk, node, name);
  if (defined !== null) return defined;
  recordMock(walk, node, name);
  recordSpawn(walk, node, name);
  recordFileReads(walk, node, name);
  recordResolvedComponent(walk, node, name);

  const { callee, receiver, method } = calleeOf(walk, node);
  const args = withHttpFacts(walk, node, name, () => walkArguments(walk, node, name, hint, receiver));
  walk.site('call', callee, node);
  // `new Date()` reads the clock, but `new Date(text)` does not.
  const isClock = node.type === 'NewExpression' && node.arguments.length === 0 && name.root === 'Date';
  recordCallEffects(walk, isClock ? ['new Date'] : name.names, callee, walk.lineOf(node));
  if (method === 'catch') walk.unit.catchesErrors = true;
  // `new Proxy(cart, handler)` is treated as `cart`, and `total.bind(cart)` as `total`.
  if (node.type === 'NewExpression')
    return name.root === 'Proxy' ? (args[0] ?? UNKNOWN) : walk.values.wrap('new', callee);
  if (method === 'bind') return receiver;

  const wrapped = hint.name && walk.atTopLevel ? wrappedFunction(walk, node) : undefined;
  // The receiver's type is not known yet, so `x.get()` may be the result of a method of ours or an item of a `Map`.
  // `either` drops the options that are `EXTERNAL`.
  return walk.values.either(
    builtinResult(walk, name, args) ?? walk.values.wrap('result', callee),
    walkInjection(walk, node, name, args[0] ?? UNKNOWN),
    RETURNS_ITEM.has(method) ? walk.values.wrap('element', receiver) : EXTERNAL,
    RETURNS_COLLECTION.has(method) ? walk.values.wrap('list', walk.values.wrap('element', receiver)) : EXTERNAL,
    (wrapped && args[node.arguments.indexOf(wrapped as t.Expression)]) || EXTERNAL,
  );
}

/** A tagged template is a call of its tag. */
export function walkTaggedTemplate(walk: Walk, node: t.TaggedTemplateExpression): ValueId {
  recordShellTemplate(walk, node);
  const tag = evaluate(walk, node.tag);
  read(walk, node.quasi);
  return walk.values.wrap('result', walk.site('call', tag, node));
}

/** For `cart.total()`: the member, `cart` and "total". For `total()`, the receiver is unknown and the method is ''. */
function calleeOf(walk: Walk, node: Call): { callee: ValueId; receiver: ValueId; method: string } {
  const callee = evaluate(walk, node.callee);
  const value = walk.values.get(callee);
  if (value.kind !== 'member') return { callee, receiver: UNKNOWN, method: '' };
  const { of: receiver, name: method } = value;
  if (method !== 'call' && method !== 'apply') return { callee, receiver, method };
  // `f.call(x)` calls `f` itself, or its method `call` if `f` is an object that has one.
  walk.site('mention', callee, node);
  return { callee: walk.values.either(callee, receiver), receiver, method };
}

/** Records each argument as a possible callback, unless the callee is known not to call it. Returns their values. */
function walkArguments(walk: Walk, node: Call, name: CalleeName, hint: Hint, receiver: ValueId): ValueId[] {
  const { last } = name;
  const named = node.type !== 'NewExpression' && hint.name && walk.atTopLevel;
  const wrapped = named ? wrappedFunction(walk, node) : undefined;
  const firstParameter = CALLS_BACK_WITH_ITEM.has(last) ? walk.values.wrap('element', receiver) : undefined;
  const onlyReads =
    DOES_NOT_CALL_ARGUMENTS.has(last) || COPIES_MEMBERS.has(last) || name.root === 'expect' || name.root === 'Object';
  const ownHint = firstParameter === undefined ? NO_HINT : { firstParameter };
  return node.arguments.map((argument) => {
    // The argument takes the variable's name in `const Row = memo(() => …)` and `const api = Object.freeze({ … })`.
    const inheritsName =
      argument === wrapped || (RETURNS_ARGUMENT.has(name.dotted) && unwrap(argument).type === 'ObjectExpression');
    const value = evaluate(walk, argument, inheritsName ? hint : (callbackHint(walk, node, argument) ?? ownHint));
    return walk.site(onlyReads ? 'read' : 'pass', value, argument);
  });
}

/**
 * The result of `Object.create(base)` or of a call that returns its argument, and otherwise null. For a call that
 * copies members, such as `mixin(app, methods)`, it also makes `methods` a base of `app`.
 */
function builtinResult(walk: Walk, name: CalleeName, [first = UNKNOWN, ...others]: ValueId[]): ValueId | null {
  const { names, last, dotted: path } = name;
  if (path === 'Object.create') {
    const container = walk.container('object', '');
    walk.addBase(container, first);
    return walk.values.container(container);
  }
  if (names.length <= 2 && COPIES_MEMBERS.has(last) && first !== UNKNOWN && first !== EXTERNAL) {
    for (const source of others) walk.addBase(walk.extension(first, ''), source);
  }
  return RETURNS_ARGUMENT.has(path) ? first : null;
}
