// Which names a block binds.
import type { ContainerId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { boundByImport } from './imports.ts';
import type { Walk } from './walk.ts';

export const UNPACKING = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list']);
export const WRAPPERS = new Set(['as_pattern_target', 'list_splat_pattern', 'parenthesized_expression']);
const COMPOUND =
  /^(?:module|block|ERROR|decorated_definition|assignment|as_pattern|with_item|\w+_(?:statement|clause))$/;

/** A name that is bound anywhere in a function, class or module is local to all of it. */
export function declareNames(walk: Walk, block: Syntax, container?: ContainerId): void {
  const bound = new Set<string>();
  const outer = new Set<string>();
  collect(block, bound, outer);
  for (const name of bound) {
    if (outer.has(name) || walk.scope.own(name) !== undefined) continue;
    const variable = walk.scope.bind(name, walk.values.variable(name));
    if (container !== undefined) walk.addMember(container, name, variable);
    if (container === MODULE_CONTAINER) walk.effects.mark(variable, 'global');
  }
}

function collect(node: Syntax, bound: Set<string>, outer: Set<string>): void {
  if (node.type === 'global_statement' || node.type === 'nonlocal_statement')
    for (const { text } of node.children) outer.add(text);
  for (const name of boundBy(node)) bound.add(name);
  if (COMPOUND.test(node.type)) for (const child of node.children) collect(child, bound, outer);
}

function boundBy(node: Syntax): string[] {
  switch (node.type) {
    case 'function_definition':
    case 'class_definition':
      return targetNames(node.get('name'));
    case 'assignment':
    case 'augmented_assignment':
    case 'for_statement':
      return targetNames(node.get('left'));
    case 'type_alias_statement':
      return targetNames(node.get('left')?.children[0]);
    case 'as_pattern':
      return targetNames(node.get('alias'));
    case 'import_statement':
    case 'import_from_statement':
      return boundByImport(node);
    default:
      return [];
  }
}

export function targetNames(node: Syntax | undefined): string[] {
  if (node?.type === 'identifier') return [node.text];
  return node && (UNPACKING.has(node.type) || WRAPPERS.has(node.type)) ? node.children.flatMap(targetNames) : [];
}
