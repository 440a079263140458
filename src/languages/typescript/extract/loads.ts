// Expressions that load a module: `require('./a')`, `import('./a')`, `import.meta.glob('./pages/*')`.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { globAsPattern } from '../../shared/path-patterns.ts';
import { GLOB_LOADERS, LOADERS } from '../loaders.ts';
import { type Call, type CalleeName, isCall, isMember, namesOf, patternOf, stringOf, stringsIn } from '../syntax.ts';
import { makesRequire, wholeModule } from './commonjs.ts';
import { read } from './expressions.ts';
import { asksForText, patternOfImport } from './reads.ts';
import type { Walk } from './walk.ts';

/**
 * Records `require(source)` or `import(source)` and returns the module. The specifier may be a string constant. Any
 * other is recorded as a computed import, whose value is unknown.
 */
export function loadModule(walk: Walk, source: t.Node | undefined): ValueId {
  const constant = source?.type === 'Identifier' ? walk.stringConstants.get(walk.find(source.name)) : undefined;
  const text = constant ?? patternOf(source);
  const specifier = stringOf(source) ?? (text.includes('*') ? null : text);
  if (specifier !== null) return wholeModule(walk, walk.import('module', specifier));
  // As in `vi.mock(import('./price.js'))`.
  if (source?.type === 'ImportExpression') return loadModule(walk, source.source);
  if (!source) return UNKNOWN;
  read(walk, source);
  walk.computedImport(constant ?? loadedPattern(source), source);
  return UNKNOWN;
}

/**
 * The pattern of a computed specifier: `./plugins/*` for `'./plugins/' + name` or `join(__dirname, 'plugins', name)`.
 */
function loadedPattern(node: t.Node): string {
  const joins = isCall(node) && ['join', 'resolve'].includes(namesOf(node.callee).at(-1) ?? '');
  const [first, ...rest] = joins ? node.arguments : [];
  const fromHere = first && ['__dirname', 'import.meta.dirname'].includes(namesOf(first).join('.'));
  return fromHere ? ['.', ...rest.map(patternOf)].join('/') : patternOf(node);
}

/** Records a call of `require` or another loader, and returns the module. Null for any other call. */
export function walkLoader(walk: Walk, node: Call, name: CalleeName): ValueId | null {
  const path = loaderName(walk, node, name);
  if (!GLOB_LOADERS.has(path) && !LOADERS.has(path)) return null;
  const [source, ...others] = node.arguments;
  if (GLOB_LOADERS.has(path)) {
    const suffix = path === 'require.context' ? '/*' : '';
    for (const glob of source ? stringsIn(source) : []) {
      walk.computedImport(globAsPattern(glob) + suffix, node);
      if (asksForText(others[0])) walk.fileRead('text', patternOfImport(glob));
    }
    return UNKNOWN;
  }
  for (const argument of others) read(walk, argument);
  const module = loadModule(walk, source);
  // The path from `require.resolve('./worker')` is passed to a worker or a plugin host, which may use any export.
  return name.last === 'resolve' ? walk.site('mention', module, node) : module;
}

/**
 * The callee's dotted name, with `require` in place of a function from `createRequire`. It is '' for a call on the
 * result of another, so that `require('./a')(options)` does not count as a second load.
 */
function loaderName(walk: Walk, { callee }: Call, { root, dotted }: CalleeName): string {
  if (makesRequire(callee)) return 'require';
  if (isCall(callee) || (isMember(callee) && isCall(callee.object))) return '';
  return walk.requireFunctions.has(walk.find(root)) ? `require${dotted.slice(root.length)}` : dotted;
}
