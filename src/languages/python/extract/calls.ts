// Calls, decorators, and the built-ins that call a method or look up an attribute: `len(cart)`, `getattr(cart, name)`.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf } from './arguments.ts';
import { type Decorator, mayRegister, ordersTests } from './decorators.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate } from './expressions.ts';
import { withHttpFacts } from './http.ts';
import { walkDepends } from './injection.ts';
import { recordLoadByName } from './loads.ts';
import { recordMock } from './mocks.ts';
import { recordFileReads } from './reads.ts';
import { recordSpawn } from './spawns.ts';
import { patternOf } from './string-patterns.ts';
import { typeValue } from './types.ts';
import { lastSegment, type Walk } from './walk.ts';

/** Built-ins that call the special method of their own name: `len(cart)` calls `cart.__len__`. */
const PROTOCOL_FUNCTIONS = wordSet('len str repr bool hash iter next int float bytes reversed');
/** Built-ins whose result has the same items as their argument: `sorted(carts)`. */
const KEEPS_ITEMS = wordSet('list tuple set sorted reversed iter');
/** Methods that return an item of their collection: `carts.get(key)`. */
const RETURNS_ITEM = wordSet('get pop setdefault');
/** Functions that neither call nor store a function or class that is passed to them: `isinstance(x, Cart)`. */
const ONLY_INSPECTS = wordSet(`
  isinstance issubclass callable hasattr wraps update_wrapper signature iscoroutinefunction cast
`);
/** Functions through which any member of their argument may be reached: `vars(handlers)`. */
const LISTS_MEMBERS = wordSet('inspect.getmembers dir vars');

/** Records a call and its arguments, and returns the value of its result. */
export function walkCall(walk: Walk, node: Syntax): ValueId {
  const target = node.get('function');
  const name = walk.dotted(target);
  const dependency = walkDepends(walk, node, name);
  if (dependency !== null) return dependency;
  const callee = evaluate(walk, target);
  const use = ONLY_INSPECTS.has(lastSegment(name)) ? 'mention' : 'pass';
  const args = withHttpFacts(walk, node, name, () =>
    argumentsOf(node).map((argument) => walk.site(use, evaluate(walk, argument), argument)),
  );
  recordMock(walk, node, name, args);
  recordSpawn(walk, node, name);
  recordFileReads(walk, node, name);
  walk.site('call', callee, node);
  recordCallEffects(walk, node, name, callee);
  return builtinResult(walk, node, name, args) ?? recordLoadByName(walk, node, name) ?? methodResult(walk, callee);
}

/** The result of an ordinary call. `carts.get(key)` and `carts.values()` may also give the items of `carts`. */
function methodResult(walk: Walk, callee: ValueId): ValueId {
  const value = walk.values.get(callee);
  const result = walk.values.wrap('result', callee);
  if (value.kind !== 'member') return result;
  // `Plugin.__subclasses__()` reaches classes without naming them.
  if (value.name === '__subclasses__') walk.site('reflect', value.of);
  if (RETURNS_ITEM.has(value.name)) return walk.values.either(result, walk.values.wrap('element', value.of));
  return value.name === 'values'
    ? walk.values.either(result, walk.values.wrap('list', walk.values.wrap('element', value.of)))
    : result;
}

/** Records what a standard function does with its arguments. Returns its result, or null if no rule gives one. */
function builtinResult(
  walk: Walk,
  node: Syntax,
  name: string,
  [first = UNKNOWN, second = UNKNOWN]: ValueId[],
): ValueId | null {
  const { method } = walk.context;
  if (PROTOCOL_FUNCTIONS.has(name)) walk.implicit(first, `__${name}__`, node);
  if (KEEPS_ITEMS.has(name))
    return walk.values.either(
      walk.values.wrap('list', walk.values.wrap('element', first)),
      walk.implicit(first, '__iter__', node),
    );
  // `globals()[name]` and `eval(text)` can reach any name of this module.
  if (['globals', 'locals', 'eval', 'exec'].includes(name)) walk.site('reflect', walk.module);
  if (LISTS_MEMBERS.has(name)) walk.site('reflect', argumentsOf(node).length > 0 ? first : walk.module);
  if (name === 'super' && method) return walk.values.wrap('bases', walk.values.container(method.container));
  // `type(self)` is the method's class.
  if (name === 'type' && method?.self === first) return walk.values.container(method.container);
  // Calling `partial(total, cart)` calls `total`, and a copy has the methods of its original.
  if (name === 'functools.partial' || name === 'copy.copy' || name === 'copy.deepcopy') return first;
  if (/^typing(?:_extensions)?\.cast$/.test(name))
    return walk.values.either(typeValue(walk, argumentsOf(node)[0]), second);
  return name === 'getattr' ? walkGetattr(walk, node, first) : null;
}

/** `getattr(cart, "total")` is read as `cart.total`. A computed name may be that of any member of `object`. */
function walkGetattr(walk: Walk, node: Syntax, object: ValueId): ValueId {
  const attribute = patternOf(argumentsOf(node)[1]);
  if (!attribute.includes('*')) return walk.site('read', walk.values.member(object, attribute), node);
  // `getattr(x, "on_" + event)` mentions every member named `on_*`, in case the type of `x` is unknown. A name with no
  // literal part would match all members, so for that we rely on the name being in some string literal.
  if (/[^*]/.test(attribute)) walk.site('mention', walk.values.member(UNKNOWN, attribute));
  walk.site('reflect', object);
  return UNKNOWN;
}

/** Records each decorator as a call. Returns those that may register the definition: `@app.route("/")`. */
export function applyDecorators(walk: Walk, decorators: Decorator[]): ValueId[] {
  return decorators.flatMap((decorator) => {
    const { expression } = decorator;
    if (ordersTests(decorator)) walk.facts.ordersTests = true;
    const value = walk.site('call', evaluate(walk, expression), expression);
    return mayRegister(decorator) ? value : [];
  });
}
