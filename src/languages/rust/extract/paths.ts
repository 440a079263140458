// What a path such as `super::cart::total` names.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { mentionTypes, typeNamed } from './types.ts';
import type { Walk } from './walk.ts';

/** The item that a path in an expression, a pattern or a type names. */
export function evaluatePath(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case undefined:
      return UNKNOWN;
    case 'scoped_identifier':
    case 'scoped_type_identifier': {
      const [path, name = ''] = [node.get('path'), node.get('name')?.text];
      if (!path) return usedPath(walk, [name]);
      return name === 'super' ? pathValue(walk, segmentsOf(node)) : walk.values.member(evaluatePath(walk, path), name);
    }
    case 'generic_type':
    case 'generic_type_with_turbofish':
      mentionTypes(walk, node.get('type_arguments'));
      return evaluatePath(walk, node.get('type'));
    case 'bracketed_type': {
      const [inner] = node.children;
      mentionTypes(walk, inner);
      return typeNamed(walk, inner?.type === 'qualified_type' ? inner.get('type') : inner);
    }
    default:
      return pathValue(walk, [node?.text ?? '']);
  }
}

export function pathValue(walk: Walk, path: string[]): ValueId {
  const levels = path.findIndex((segment, index) => segment !== 'super' && !(index === 0 && segment === 'self'));
  const climbed = path.slice(0, levels === -1 ? path.length : levels);
  if (climbed.length === 0) return walk.values.path(walk.item(path[0] ?? ''), path.slice(1));
  return walk.values.path(
    walk.module(climbed.filter((segment) => segment === 'super').length),
    path.slice(climbed.length),
  );
}

/** In the 2015 edition such a path starts at the crate's root; later, where it is written. Whichever exists is meant. */
export function usedPath(walk: Walk, path: string[]): ValueId {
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
