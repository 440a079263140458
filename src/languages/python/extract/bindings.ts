// Which names a block binds, and assignment to them.
import { type ContainerId, FOREIGN, MODULE_CONTAINER, UNKNOWN, type ValueId } from '../../facts.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { evaluate, read } from './expressions.ts';
import { boundByImport } from './imports.ts';
import type { Walk } from './walk.ts';

const UNPACKING = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list']);
const WRAPPERS = new Set(['as_pattern_target', 'list_splat_pattern', 'parenthesized_expression']);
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

/** Binds names that the scan of the block does not see, such as a comprehension's. */
export function declareTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  for (const name of targetNames(node))
    if (walk.scope.own(name) === undefined) walk.scope.bind(name, walk.values.variable(name));
  assignTarget(walk, node, value);
}

export function assignTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  if (!node) return;
  if (node.type === 'identifier') noteWrite(walk, walk.assign(node.text, value), node);
  else if (WRAPPERS.has(node.type)) assignTarget(walk, node.children[0], value);
  else if (UNPACKING.has(node.type))
    for (const child of node.children) assignTarget(walk, child, walk.values.wrap('element', value));
  else if (node.type === 'attribute') assignAttribute(walk, node, value);
  else if (node.type === 'subscript') {
    for (const index of node.all('subscript')) read(walk, index);
    const object = read(walk, node.get('value'));
    walk.implicit(object, '__setitem__', node);
    if (walk.dotted(node.get('value')) === 'os.environ') walk.effects.add('EnvVarMutation', walk.lineOf(node));
    else walk.effects.written(walk.values.wrap('element', object), walk.lineOf(node));
  } else read(walk, node);
}

export function noteWrite(walk: Walk, target: ValueId, node: Syntax): void {
  walk.tests.assigned(target);
  walk.effects.written(target, walk.lineOf(node));
}

function assignAttribute(walk: Walk, node: Syntax, value: ValueId): void {
  const object = evaluate(walk, node.get('object'));
  const name = node.get('attribute')?.text ?? '';
  noteWrite(walk, walk.site('write', walk.values.member(object, name), node), node);
  const { method } = walk.context;
  // What is put on `self` says what that attribute holds in every method.
  if (method?.self === object && value !== UNKNOWN && value !== FOREIGN) walk.addMember(method.container, name, value);
}
