// Paths and `use` declarations.
import { type ContainerId, UNKNOWN, type ValueId } from '../../facts.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { mentionTypes, typeNamed } from './types.ts';
import type { Walk } from './walk.ts';

interface Use {
  path: string[];
  /** `*` for a glob. */
  name: string;
}

export function usedNames(declaration: Syntax): string[] {
  return usesIn(declaration.get('argument'), [])
    .map(({ name }) => name)
    .filter((name) => name !== '*' && name !== '_');
}

export function walkUse(walk: Walk, declaration: Syntax, container: ContainerId): void {
  for (const { path, name } of usesIn(declaration.get('argument'), [])) {
    const value = usedPath(walk, path);
    if (name === '*') walk.addBase(container, value);
    const variable =
      name === '*' || name === '_' ? walk.values.variable(name) : (walk.context.items.find(name) ?? UNKNOWN);
    walk.values.hold(variable, value);
    walk.facts.imported.push(variable);
  }
}

function usesIn(node: Syntax | undefined, prefix: string[]): Use[] {
  if (!node) return [];
  if (node.type === 'use_list') return node.children.flatMap((child) => usesIn(child, prefix));
  if (node.type === 'scoped_use_list') return usesIn(node.get('list'), [...prefix, ...segmentsOf(node.get('path'))]);
  if (node.type === 'use_wildcard') return [{ path: [...prefix, ...segmentsOf(node.children[0])], name: '*' }];
  const written = [...prefix, ...segmentsOf(node.type === 'use_as_clause' ? node.get('path') : node)];
  const path = written.length > 1 && written.at(-1) === 'self' ? written.slice(0, -1) : written;
  return [{ path, name: node.get('alias')?.text ?? path.at(-1) ?? '_' }];
}

function segmentsOf(node: Syntax | undefined): string[] {
  return (
    node?.text
      .split('::')
      .map((segment) => segment.trim())
      .filter(Boolean) ?? []
  );
}

/** In the 2015 edition such a path starts at the crate's root; later, where it is written. Whichever exists is meant. */
function usedPath(walk: Walk, path: string[]): ValueId {
  const [root = '', ...rest] = path;
  if (['self', 'super', 'crate'].includes(root)) return pathValue(walk, path);
  const starts = [
    walk.item(root),
    walk.request({ kind: 'extern', name: root }),
    walk.values.member(walk.item('crate'), root),
  ];
  return walk.values.first(...starts.map((start) => walk.values.path(start, rest)));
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
