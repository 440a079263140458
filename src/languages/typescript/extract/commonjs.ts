// CommonJS, and the other ways in which an expression loads a module.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER, MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import { GLOB_LOADERS, LOADERS } from '../loaders.ts';
import { type Call, isCall, isMember, keyName, namesOf, patternOf, stringOf, stringsIn, unwrap } from '../syntax.ts';
import { read } from './expressions.ts';
import { exportedValue } from './modules.ts';
import type { Hint, Walk } from './walk.ts';

/** The member under which a module keeps what was assigned to `module.exports`. */
export const WHOLE_EXPORT = 'module.exports';

export function declareCommonJs(walk: Walk): void {
  const module = walk.container('object', 'module');
  const exports = walk.values.variable('exports', wholeModule(walk, walk.values.container(MODULE_CONTAINER)));
  walk.addMember(module, 'exports', walk.scope.bind('exports', exports));
  walk.scope.bind('module', walk.values.container(module));
}

function wholeModule(walk: Walk, module: ValueId): ValueId {
  return walk.values.either(module, walk.values.member(module, WHOLE_EXPORT));
}

/** What `require(source)` or `import(source)` gives. */
export function loadModule(walk: Walk, source: t.Node | undefined): ValueId {
  const constant = source?.type === 'Identifier' ? walk.constants.get(walk.find(source.name)) : undefined;
  const specifier = stringOf(source) ?? (constant?.includes('*') === false ? constant : null);
  if (specifier !== null) return wholeModule(walk, walk.import('module', specifier));
  if (source?.type === 'ImportExpression') return loadModule(walk, source.source);
  if (source) read(walk, source);
  walk.import('computed', constant ?? (source ? loadedPattern(source) : '*'));
  return UNKNOWN;
}

/** Understands `path.join(__dirname, 'plugins', name)` as well as concatenation. */
function loadedPattern(node: t.Node): string {
  const joins = isCall(node) && ['join', 'resolve'].includes(namesOf(node.callee).at(-1) ?? '');
  const [first, ...rest] = joins ? node.arguments : [];
  const fromHere = first && ['__dirname', 'import.meta.dirname'].includes(namesOf(first).join('.'));
  return fromHere ? ['.', ...rest.map(patternOf)].join('/') : patternOf(node);
}

/** The module that a call loads, or null if it is no loader. */
export function walkLoader(walk: Walk, node: Call, names: string[]): ValueId | null {
  const path = loaderName(walk, node, names);
  const [source, ...others] = node.arguments;
  if (GLOB_LOADERS.has(path)) {
    const suffix = path === 'require.context' ? '/*' : '';
    for (const pattern of source ? stringsIn(source) : []) walk.import('computed', globAsPattern(pattern) + suffix);
    return UNKNOWN;
  }
  if (!LOADERS.has(path)) return null;
  for (const argument of others) read(walk, argument);
  const module = loadModule(walk, source);
  // A resolved path is handed on, to a worker or a plugin host that may use anything in the module.
  return names.at(-1) === 'resolve' ? walk.site('mention', module, node) : module;
}

function loaderName(walk: Walk, { callee }: Call, names: string[]): string {
  if (makesRequire(callee)) return 'require';
  if (isCall(callee) || (isMember(callee) && isCall(callee.object))) return '';
  return (walk.requires.has(walk.find(names[0] ?? '')) ? ['require', ...names.slice(1)] : names).join('.');
}

export function makesRequire(wrapped: t.Node): boolean {
  const node = unwrap(wrapped);
  return isCall(node) && !isCall(node.callee) && namesOf(node.callee).at(-1) === 'createRequire';
}

function globAsPattern(glob: string): string {
  return glob.replace(/\*\*\/|\{[^}]*\}|\[[^\]]*\]|[?@+!]?\([^)]*\)|\?/g, '*');
}

/** For `require("a").b`, gives `["a", "b"]`; for anything but a plain load, null. */
export function requiredPath(wrapped: t.Node): string[] | null {
  const node = unwrap(wrapped);
  if (isMember(node)) {
    const [path, name] = [requiredPath(node.object), keyName(node.property, node.computed)];
    return path && name !== null ? [...path, name] : null;
  }
  const isRequire = isCall(node) && node.callee.type === 'Identifier' && node.callee.name === 'require';
  // Without `await`, `import()` gives a promise, whose callbacks we do not follow.
  const isImport = node.type === 'ImportExpression' && wrapped.type !== 'ImportExpression';
  const specifier = stringOf(isRequire ? node.arguments[0] : isImport ? node.source : null);
  return specifier === null ? null : [specifier];
}

/** Handles an assignment to `module.exports` or to one of its members; gives null for any other. */
export function assignExport(walk: Walk, node: t.AssignmentExpression, hint: Hint): ValueId | null {
  const names = namesOf(node.left);
  const path = names[0] === 'module' ? names.slice(1) : names;
  const [root, name, ...deeper] = path;
  if (root !== 'exports' || deeper.length > 0 || name === '' || node.operator !== '=') return null;
  const nameNode = isMember(node.left) ? node.left.property : node.left;
  const self = name === undefined ? undefined : walk.find('exports');
  const named = { documented: hint.documented, name: name ?? hint.name ?? 'default', nameNode, self };
  const value = exportedValue(walk, node.right, named);
  if (name !== undefined) walk.addMember(MODULE_CONTAINER, name, value);
  else if (names[0] === 'module') setWholeExport(walk, value);
  // Inside a function, `exports` may be a parameter that leads anywhere, as in a UMD wrapper.
  if (walk.unitId !== MODULE_UNIT && !walk.atTopLevel) walk.site('mention', value, node);
  return value;
}

export function setWholeExport(walk: Walk, value: ValueId): void {
  walk.addMember(MODULE_CONTAINER, WHOLE_EXPORT, value);
  walk.addBase(MODULE_CONTAINER, value);
}
