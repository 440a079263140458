// Calls that load a module or a fixture by its name.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { ANY_FIXTURE, ENTRY_POINTS } from '../specifiers.ts';
import { argumentsOf } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import { lastSegment, type Walk } from './walk.ts';

/** Functions that import a module by its dotted name: `importlib.import_module("shop.cart")`. */
const IMPORTERS = wordSet('import_module __import__ run_module importorskip import_string resolve_name locate');

/** Functions that load a module from a path: `runpy.run_path(path)`. It may be any module of the package. */
const FILE_IMPORTERS = wordSet('spec_from_file_location SourceFileLoader run_path');

/**
 * If the call loads a module or a fixture by name, records the import and returns the call's result. Otherwise null.
 */
export function recordLoadByName(walk: Walk, node: Syntax, name: string): ValueId | null {
  const last = lastSegment(name);
  // `shop.cart:total`, the form that `resolve_name` takes, is read as `shop.cart.total`.
  const pattern = patternOf(argumentsOf(node)[0]).replace(':', '.');
  const computed = pattern.includes('*');
  if (last === 'usefixtures') {
    for (const argument of argumentsOf(node)) walk.site('setup', walk.import('fixture', patternOf(argument)));
    return EXTERNAL;
  }
  if (last === 'getfixturevalue' || last === 'lazy_fixture') {
    const fixture = walk.import('fixture', computed ? ANY_FIXTURE : pattern);
    return walk.values.wrap('result', walk.site('setup', fixture, node));
  }
  if (IMPORTERS.has(last) && !computed && !pattern.startsWith('.')) {
    return walk.site(last === 'import_module' ? 'mention' : 'read', walk.import('module', pattern), node);
  }
  // In `import_module(".tax", package)`, the package is known only at run time, so the pattern is `*.tax`.
  if (IMPORTERS.has(last)) walk.computedImport(pattern.replace(/^\.+/, '*.'), node);
  else if (FILE_IMPORTERS.has(last)) walk.computedImport('*', node);
  else if (/^(?:iter_)?entry_points$/.test(last)) walk.computedImport(ENTRY_POINTS, node);
  else return null;
  return last === 'entry_points' ? EXTERNAL : UNKNOWN;
}
