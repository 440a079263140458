// Import statements.

import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

/** One entry of an import statement. In `import a.b as c`, `path` is `a.b` and `local` is `c`. */
interface ImportedName {
  path: string;
  local: string;
  aliased: boolean;
}

export function boundByImport(node: Syntax): string[] {
  return importedBy(node).map(({ local }) => local);
}

/** The module that each entry may load. In `from shop import cart`, `cart` may be a submodule. */
export function loadedByImport(node: Syntax): string[] {
  const from = dottedText(node.get('module_name'));
  return importedBy(node).map(({ path }) => joinModule(from, path));
}

function joinModule(from: string, path: string): string {
  return from === '' || from.endsWith('.') ? from + path : `${from}.${path}`;
}

function importedBy(node: Syntax): ImportedName[] {
  return node.all('name').map((entry) => {
    const path = dottedText(entry.get('name') ?? entry);
    const alias = entry.get('alias')?.text;
    return { path, local: alias ?? path.split('.', 1)[0] ?? path, aliased: alias !== undefined };
  });
}

/** `import a.b` and `import a.b as c`. */
export function walkImport(walk: Walk, node: Syntax): void {
  for (const { path, local, aliased } of importedBy(node)) {
    const module = importModule(walk, path);
    // `import a.b` runs `a.b` and binds `a`.
    bind(walk, local, aliased || path === local ? module : importModule(walk, local), aliased ? path : local);
  }
}

/**
 * `from a import b` and `from a import *`. The second makes `a` a base of this module, in which names are looked up.
 */
export function walkImportFrom(walk: Walk, node: Syntax): void {
  const from = dottedText(node.get('module_name'));
  const module = importModule(walk, from);
  if (node.ofType('wildcard_import')) {
    walk.addBase(MODULE_CONTAINER, module);
    walk.facts.imported.push(module);
  }
  for (const { path, local } of importedBy(node)) {
    const full = joinModule(from, path);
    // In `from shop import cart`, `cart` may be a submodule, which the statement then runs.
    importModule(walk, full);
    bind(walk, local, walk.values.member(module, path), full);
  }
}

function importModule(walk: Walk, specifier: string): ValueId {
  walk.usesFastApi ||= /^fastapi(?:\.|$)/.test(specifier);
  return walk.import(walk.typesOnly ? 'types' : 'module', specifier);
}

function bind(walk: Walk, name: string, value: ValueId, origin: string): void {
  const variable = walk.assign(name, value);
  walk.importedNames.set(variable, origin);
  walk.facts.imported.push(variable);
}

function dottedText(node: Syntax | undefined): string {
  return node?.text.replace(/[\s\\]/g, '') ?? '';
}
