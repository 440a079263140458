// Calls, and the built-ins that call or look up something on our behalf.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf } from './arguments.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate } from './expressions.ts';
import { loadedBy } from './loads.ts';
import { recordMock } from './mocks.ts';
import { recordSpawn } from './spawns.ts';
import { patternOf } from './strings.ts';
import { typeValue } from './types.ts';
import { lastName, type Walk } from './walk.ts';

const PROTOCOL_FUNCTIONS = wordSet('len str repr bool hash iter next int float bytes reversed');
const COLLECTORS = wordSet('list tuple set sorted reversed iter');
const RETURNS_ITEM = wordSet('get pop setdefault');
/** These look at a function or class without calling it or keeping it. */
const INSPECTORS = wordSet(`
  isinstance issubclass callable hasattr wraps update_wrapper signature iscoroutinefunction cast
`);
const REFLECTORS = wordSet('inspect.getmembers dir vars');

export function walkCall(walk: Walk, node: Syntax): ValueId {
  const target = node.get('function');
  const name = walk.dotted(target);
  const callee = evaluate(walk, target);
  const use = INSPECTORS.has(lastName(name)) ? 'mention' : 'pass';
  const args = argumentsOf(node).map((argument) => walk.site(use, evaluate(walk, argument), argument));
  recordMock(walk, node, name, args);
  recordSpawn(walk, node, name);
  walk.site('call', callee, node);
  recordCallEffects(walk, node, name, callee);
  return builtinResult(walk, node, name, args) ?? loadedBy(walk, node, name) ?? methodResult(walk, callee);
}

function methodResult(walk: Walk, callee: ValueId): ValueId {
  const value = walk.values.get(callee);
  const result = walk.values.wrap('result', callee);
  if (value.kind !== 'member') return result;
  if (value.name === '__subclasses__') walk.site('reflect', value.of);
  if (RETURNS_ITEM.has(value.name)) return walk.values.either(result, walk.values.wrap('element', value.of));
  return value.name === 'values'
    ? walk.values.either(result, walk.values.wrap('list', walk.values.wrap('element', value.of)))
    : result;
}

function builtinResult(
  walk: Walk,
  node: Syntax,
  name: string,
  [first = UNKNOWN, second = UNKNOWN]: ValueId[],
): ValueId | null {
  const { method } = walk.context;
  if (PROTOCOL_FUNCTIONS.has(name)) walk.implicit(first, `__${name}__`, node);
  if (COLLECTORS.has(name))
    return walk.values.either(
      walk.values.wrap('list', walk.values.wrap('element', first)),
      walk.implicit(first, '__iter__', node),
    );
  if (['globals', 'locals', 'eval', 'exec'].includes(name)) walk.site('reflect', walk.module);
  if (REFLECTORS.has(name)) walk.site('reflect', argumentsOf(node).length > 0 ? first : walk.module);
  if (name === 'super' && method) return walk.values.wrap('bases', walk.values.container(method.container));
  if (name === 'type' && method?.self === first) return walk.values.container(method.container);
  if (name === 'functools.partial' || name === 'copy.copy' || name === 'copy.deepcopy') return first;
  if (/^typing(?:_extensions)?\.cast$/.test(name))
    return walk.values.either(typeValue(walk, argumentsOf(node)[0]), second);
  return name === 'getattr' ? attributeByName(walk, node, first) : null;
}

function attributeByName(walk: Walk, node: Syntax, object: ValueId): ValueId {
  const attribute = patternOf(argumentsOf(node)[1]);
  if (!attribute.includes('*')) return walk.site('read', walk.values.member(object, attribute), node);
  // With no literal part and an unknown object, the name is taken to be spelled in some string, as it nearly always is.
  if (/[^*]/.test(attribute)) walk.site('mention', walk.values.member(UNKNOWN, attribute));
  walk.site('reflect', object);
  return UNKNOWN;
}
