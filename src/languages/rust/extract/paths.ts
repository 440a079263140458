// Resolves a path such as `super::cart::total`, given as its segments.

import type { ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

/**
 * The value of a path. A prefix such as `self::` or `super::super::` picks the module in which the rest is looked up.
 */
export function pathValue(walk: Walk, path: string[]): ValueId {
  const firstName = path.findIndex((segment, index) => segment !== 'super' && !(index === 0 && segment === 'self'));
  const prefix = path.slice(0, firstName === -1 ? path.length : firstName);
  if (prefix.length === 0) return walk.values.path(walk.item(path[0] ?? ''), path.slice(1));
  return walk.values.path(
    walk.module(prefix.filter((segment) => segment === 'super').length),
    path.slice(prefix.length),
  );
}

/**
 * The value of the path in `use cart::total`. `cart` may be a name in scope, another crate or, in the 2015 edition, a
 * module of the crate's root. We do not read the edition, so the first of these that exists is taken.
 */
export function usePathValue(walk: Walk, path: string[]): ValueId {
  const [root = '', ...rest] = path;
  if (['self', 'super', 'crate'].includes(root)) return pathValue(walk, path);
  const starts = [
    walk.item(root),
    walk.request({ kind: 'extern', name: root }),
    walk.values.member(walk.item('crate'), root),
  ];
  return walk.values.first(...starts.map((start) => walk.values.path(start, rest)));
}

export function segmentsOf(node: Syntax | undefined): string[] {
  return (
    node?.text
      .split('::')
      .map((segment) => segment.trim())
      .filter(Boolean) ?? []
  );
}
