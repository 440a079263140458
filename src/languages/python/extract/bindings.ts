// Which names a block binds.
import type { ContainerId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { boundByImport } from './imports.ts';
import type { Walk } from './walk.ts';

/** Targets that unpack a collection: `a, b = pair`. */
export const UNPACKING = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list']);
/** Nodes around a single target: `as a`, `*a`, `(a)`. */
export const TARGET_WRAPPERS = new Set(['as_pattern_target', 'list_splat_pattern', 'parenthesized_expression']);
/** Nodes whose children can bind names in the same scope. The bodies of functions and classes are not entered. */
const COMPOUND =
  /^(?:module|block|ERROR|decorated_definition|assignment|as_pattern|with_item|\w+_(?:statement|clause))$/;

/**
 * Declares every name that the block binds, before the block is walked, because in Python an assignment anywhere in a
 * scope makes the name local to all of it. For a module or a class, the names also become members of `container`.
 */
export function declareNames(walk: Walk, block: Syntax, container?: ContainerId): void {
  const bound = new Set<string>();
  const nonLocal = new Set<string>();
  collectNames(block, bound, nonLocal);
  for (const name of bound) {
    if (nonLocal.has(name) || walk.scope.own(name) !== undefined) continue;
    const variable = walk.scope.bind(name, walk.values.variable(name));
    if (container !== undefined) walk.addMember(container, name, variable);
    if (container === MODULE_CONTAINER) walk.effects.setOrigin(variable, 'global');
  }
}

/** The names that a statement binds in its own scope. */
export function namesBoundBy(statement: Syntax): string[] {
  const bound = new Set<string>();
  collectNames(statement, bound, new Set());
  return [...bound];
}

function collectNames(node: Syntax, bound: Set<string>, nonLocal: Set<string>): void {
  if (node.type === 'global_statement' || node.type === 'nonlocal_statement')
    for (const { text } of node.children) nonLocal.add(text);
  for (const name of boundBy(node)) bound.add(name);
  if (COMPOUND.test(node.type)) for (const child of node.children) collectNames(child, bound, nonLocal);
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

/** The plain names in a target: `a` and `b` in `a, *b, self.c = items`. */
export function targetNames(node: Syntax | undefined): string[] {
  if (node?.type === 'identifier') return [node.text];
  return node && (UNPACKING.has(node.type) || TARGET_WRAPPERS.has(node.type)) ? node.children.flatMap(targetNames) : [];
}
