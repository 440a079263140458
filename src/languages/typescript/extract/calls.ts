// Calls and their arguments.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { type Call, namesOf, unwrap } from '../syntax.ts';
import { definePropertyBy } from './assignments.ts';
import { walkLoader } from './commonjs.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate, read } from './expressions.ts';
import { recordMock } from './mocks.ts';
import { recordShellTemplate, recordSpawn } from './spawns.ts';
import { walkTestCall } from './tests.ts';
import { wrappedFunction } from './variables.ts';
import type { Hint, Walk } from './walk.ts';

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
const RETURNS_ITEM = new Set(['get', 'at', 'find', 'findLast', 'pop', 'shift']);
const RETURNS_COLLECTION = new Set(['filter', 'slice', 'concat', 'sort', 'toSorted', 'reverse', 'values']);
/** Functions that give their first argument the members of the others. */
const MIXERS = new Set(['assign', 'setPrototypeOf', 'inherits', 'mixin', 'extend']);
const RETURNS_ARGUMENT = new Set(['Object.freeze', 'Object.seal', 'Object.assign', 'Promise.resolve']);
/** These look at a function without calling it. */
const INSPECTORS = new Set([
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

export function walkCall(walk: Walk, node: Call, hint: Hint): ValueId {
  const names = namesOf(node.callee);
  const special = walkLoader(walk, node, names) ?? walkTestCall(walk, node, names);
  if (special !== null) return special;
  const defined = definePropertyBy(walk, node, names);
  if (defined !== null) return defined;
  recordMock(walk, node, names);
  recordSpawn(walk, node, names);

  const { callee, receiver, method } = calleeOf(walk, node);
  const args = walkArguments(walk, node, names, hint, receiver);
  walk.site('call', callee, node);
  const isClock = node.type === 'NewExpression' && node.arguments.length === 0 && names[0] === 'Date';
  recordCallEffects(walk, isClock ? ['new Date'] : names, callee, walk.lineOf(node));
  if (method === 'catch') walk.unit.catchesErrors = true;
  if (node.type === 'NewExpression')
    return names[0] === 'Proxy' ? (args[0] ?? UNKNOWN) : walk.values.wrap('new', callee);
  if (method === 'bind') return receiver;

  const wrapped = hint.name && walk.atTopLevel ? wrappedFunction(walk, node) : undefined;
  return walk.values.either(
    builtinResult(walk, names, args) ?? walk.values.wrap('result', callee),
    RETURNS_ITEM.has(method) ? walk.values.wrap('element', receiver) : EXTERNAL,
    RETURNS_COLLECTION.has(method) ? walk.values.wrap('list', walk.values.wrap('element', receiver)) : EXTERNAL,
    (wrapped && args[node.arguments.indexOf(wrapped as t.Expression)]) || EXTERNAL,
  );
}

export function walkTaggedTemplate(walk: Walk, node: t.TaggedTemplateExpression): ValueId {
  recordShellTemplate(walk, node);
  const tag = evaluate(walk, node.tag);
  read(walk, node.quasi);
  return walk.values.wrap('result', walk.site('call', tag, node));
}

function calleeOf(walk: Walk, node: Call): { callee: ValueId; receiver: ValueId; method: string } {
  const callee = evaluate(walk, node.callee);
  const value = walk.values.get(callee);
  if (value.kind !== 'member') return { callee, receiver: UNKNOWN, method: '' };
  const { of: receiver, name: method } = value;
  if (method !== 'call' && method !== 'apply') return { callee, receiver, method };
  // `f.call(x)` calls f, unless f is an object with a method of that name.
  walk.site('mention', callee, node);
  return { callee: walk.values.either(callee, receiver), receiver, method };
}

function walkArguments(walk: Walk, node: Call, names: string[], hint: Hint, receiver: ValueId): ValueId[] {
  const last = names.at(-1) ?? '';
  const named = node.type !== 'NewExpression' && hint.name && walk.atTopLevel;
  const wrapped = named ? wrappedFunction(walk, node) : undefined;
  const firstParameter = CALLS_BACK_WITH_ITEM.has(last) ? walk.values.wrap('element', receiver) : undefined;
  const inspected = INSPECTORS.has(last) || MIXERS.has(last) || names[0] === 'expect' || names[0] === 'Object';
  return node.arguments.map((argument) => {
    const passesName =
      argument === wrapped || (RETURNS_ARGUMENT.has(names.join('.')) && unwrap(argument).type === 'ObjectExpression');
    const value = evaluate(walk, argument, passesName ? hint : { firstParameter });
    return walk.site(inspected ? 'read' : 'pass', value, argument);
  });
}

/** What the standard ways of building objects from objects give, or null for any other call. */
function builtinResult(walk: Walk, names: string[], [first = UNKNOWN, ...others]: ValueId[]): ValueId | null {
  const path = names.join('.');
  if (path === 'Object.create') {
    const container = walk.container('object', '');
    walk.addBase(container, first);
    return walk.values.container(container);
  }
  if (names.length <= 2 && MIXERS.has(names.at(-1) ?? '') && first !== UNKNOWN && first !== EXTERNAL) {
    for (const source of others) walk.addBase(walk.extension(first, ''), source);
  }
  return RETURNS_ARGUMENT.has(path) ? first : null;
}
