// Calls, and the built-ins that call or look up something on our behalf.
import { wordSet } from '../../../support/word-set.ts';
import { FOREIGN, UNKNOWN, type ValueId } from '../../facts.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { ANY_FIXTURE, ENTRY_POINTS } from '../specifiers.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate, patternOf } from './expressions.ts';
import { recordMock } from './mocks.ts';
import { recordSpawn } from './spawns.ts';
import { typeValue } from './types.ts';
import { lastName, type Walk } from './walk.ts';

const PROTOCOL_FUNCTIONS = wordSet('len str repr bool hash iter next int float bytes reversed');
const COLLECTORS = wordSet('list tuple set sorted reversed iter');
const RETURNS_ITEM = wordSet('get pop setdefault');
/** These look at a function or class without calling it or keeping it. */
const INSPECTORS = wordSet(`
  isinstance issubclass callable hasattr wraps update_wrapper signature iscoroutinefunction cast
`);
const IMPORTERS = wordSet('import_module __import__ run_module importorskip import_string resolve_name locate');
const FILE_IMPORTERS = wordSet('spec_from_file_location SourceFileLoader run_path');
const REFLECTORS = wordSet('inspect.getmembers dir vars');

export function argumentsOf(call: Syntax): Syntax[] {
  const list = call.get('arguments');
  return list?.type === 'argument_list' ? list.children : list ? [list] : [];
}

export function keywordOf(call: Syntax, name: string): Syntax | undefined {
  return argumentsOf(call)
    .find((argument) => argument.type === 'keyword_argument' && argument.get('name')?.text === name)
    ?.get('value');
}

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
  if (name !== 'getattr') return null;
  const attribute = patternOf(argumentsOf(node)[1]);
  if (!attribute.includes('*')) return walk.site('read', walk.values.member(first, attribute), node);
  // With no literal part and an unknown object, the name is taken to be spelled in some string, as it nearly always is.
  if (/[^*]/.test(attribute)) walk.site('mention', walk.values.member(UNKNOWN, attribute));
  walk.site('reflect', first);
  return UNKNOWN;
}

/** Calls that load a module or a fixture. */
function loadedBy(walk: Walk, node: Syntax, name: string): ValueId | null {
  const last = lastName(name);
  const pattern = patternOf(argumentsOf(node)[0]).replace(':', '.');
  const computed = pattern.includes('*');
  if (last === 'usefixtures') {
    for (const argument of argumentsOf(node)) walk.site('setup', walk.import('fixture', patternOf(argument)));
    return FOREIGN;
  }
  if (last === 'getfixturevalue' || last === 'lazy_fixture') {
    const fixture = walk.import('fixture', computed ? ANY_FIXTURE : pattern);
    return walk.values.wrap('result', walk.site('setup', fixture, node));
  }
  if (IMPORTERS.has(last) && !computed && !pattern.startsWith('.')) {
    return walk.site(last === 'import_module' ? 'mention' : 'read', walk.import('module', pattern), node);
  }
  // A relative name counts from a package that is given at run time.
  if (IMPORTERS.has(last)) walk.import('computed', pattern.replace(/^\.+/, '*.'));
  else if (FILE_IMPORTERS.has(last)) walk.import('computed', '*');
  else if (/^(?:iter_)?entry_points$/.test(last)) walk.import('computed', ENTRY_POINTS);
  else return null;
  return last === 'entry_points' ? FOREIGN : UNKNOWN;
}
