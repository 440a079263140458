// `use` declarations.
import type { ContainerId, Span } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { segmentsOf, usePathValue } from './paths.ts';
import type { Walk } from './walk.ts';

interface Use {
  path: string[];
  /** The name that it binds: `*` for a glob, and `_` for `use Trait as _`. */
  name: string;
  span: Span;
}

export function usesOf(declaration: Syntax): Use[] {
  return usesIn(declaration.get('argument'), []);
}

export function usedNames(declaration: Syntax): string[] {
  return usesOf(declaration)
    .map(({ name }) => name)
    .filter((name) => name !== '*' && name !== '_');
}

/**
 * Assigns each imported name its value. `use cart::*` makes `cart` a base of the module, in which names are looked up.
 */
export function walkUse(walk: Walk, declaration: Syntax, container: ContainerId): void {
  for (const { path, name } of usesOf(declaration)) {
    const value = usePathValue(walk, path);
    if (name === '*') walk.addBase(container, value);
    const variable =
      name === '*' || name === '_' ? walk.values.variable(name) : (walk.context.items.find(name) ?? UNKNOWN);
    walk.values.assign(variable, value);
    walk.facts.imported.push(variable);
  }
}

/** Flattens a tree of imports: `a::{self, b as c}` gives the path `a` named `a`, and the path `a::b` named `c`. */
function usesIn(node: Syntax | undefined, prefix: string[]): Use[] {
  if (!node) return [];
  if (node.type === 'use_list') return node.children.flatMap((child) => usesIn(child, prefix));
  if (node.type === 'scoped_use_list') return usesIn(node.get('list'), [...prefix, ...segmentsOf(node.get('path'))]);
  if (node.type === 'use_wildcard')
    return [{ path: [...prefix, ...segmentsOf(node.children[0])], name: '*', span: node.span }];
  const written = [...prefix, ...segmentsOf(node.type === 'use_as_clause' ? node.get('path') : node)];
  const path = written.length > 1 && written.at(-1) === 'self' ? written.slice(0, -1) : written;
  return [{ path, name: node.get('alias')?.text ?? path.at(-1) ?? '_', span: node.span }];
}
