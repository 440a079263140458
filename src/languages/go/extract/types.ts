// Types, which tell us which methods and fields a value has.
import { type ContainerId, EXTERNAL, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { typeNameOf } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** The member that holds the item of a named collection: `Cart` after `type Carts []Cart`. */
export const ITEM = '[]';

/** A value of the type. Pointers are ignored, and a map or a channel is a list of its values. */
export function valueOfType(walk: Walk, type: Syntax | undefined): ValueId {
  switch (type?.type) {
    case undefined:
    case 'interface_type':
    case 'function_type':
      return UNKNOWN;
    case 'slice_type':
    case 'array_type':
    case 'implicit_length_array_type':
    case 'map_type':
    case 'channel_type':
      return walk.values.wrap('list', valueOfType(walk, type.children.at(-1)));
    case 'pointer_type':
    case 'parenthesized_type':
    case 'parenthesized_expression':
    case 'unary_expression':
    case 'type_elem':
    case 'type_constraint':
      return valueOfType(walk, type.children[0]);
    case 'struct_type': {
      const container = walk.container('object', '');
      addFields(walk, type as Syntax, container);
      return walk.values.container(container);
    }
    default:
      return walk.values.wrap('instance', namedType(walk, type as Syntax));
  }
}

/** The type that a name means: `Cart`, `shop.Cart`, `Set[int]`. In `new(shop.Cart)`, it is parsed as an expression. */
export function namedType(walk: Walk, type: Syntax): ValueId {
  const [first, second] = type.children;
  if (type.type.endsWith('identifier')) return walk.name(type.text);
  if (first && second && (type.type === 'qualified_type' || type.type === 'selector_expression'))
    return walk.qualified(first.text, second.text);
  return first && /^(?:generic_type|index_expression|pointer_type)$/.test(type.type)
    ? namedType(walk, first)
    : EXTERNAL;
}

/** Every type and constant that the node names: `Key`, `Size` and `Cart` in `map[Key][Size]Cart`. */
export function namesIn(walk: Walk, node: Syntax | undefined): ValueId[] {
  if (!node || node.field === 'name') return [];
  const isName = /^(?:(?:type_)?identifier|qualified_type|selector_expression)$/.test(node.type);
  return isName ? [namedType(walk, node)] : node.children.flatMap((child) => namesIn(walk, child));
}

export function mentionTypes(walk: Walk, node: Syntax | undefined): void {
  for (const value of namesIn(walk, node)) walk.site('mention', value);
}

/** Whether `value.(interface{ reset() })` holds depends on the methods of that name, even if none is called. */
export function mentionAssertedType(walk: Walk, type: Syntax | undefined): void {
  mentionTypes(walk, type);
  for (const element of type?.type === 'interface_type' ? type.children : [])
    for (const { text } of element.all('name')) walk.site('mention', walk.values.member(UNKNOWN, text));
}

/** Each type parameter stands for its constraint, whose methods are those that the code can call. */
export function declareTypeParameters(walk: Walk, declaration: Syntax): void {
  const list = declaration.get('type_parameters');
  const parameters = (list?.children ?? []).flatMap((parameter) =>
    parameter
      .all('name')
      .map(({ text }) => ({ parameter, variable: walk.scope.bind(text, walk.values.variable(text)) })),
  );
  for (const { parameter, variable } of parameters) {
    const constraint = parameter.get('type')?.children[0];
    if (constraint && constraint.text !== 'any') walk.values.assign(variable, namedType(walk, constraint));
  }
  mentionTypes(walk, list);
}

/** An embedded type is both a field and a base, whose fields and methods are promoted. */
export function addFields(walk: Walk, struct: Syntax, container: ContainerId): void {
  for (const field of struct.children[0]?.children ?? []) {
    const [names, type] = [field.all('name'), field.get('type')];
    const value = valueOfType(walk, type);
    for (const { text } of names) walk.addMember(container, text, value);
    if (names.length > 0 || !type) continue;
    walk.addMember(container, typeNameOf(type)?.text ?? '', value);
    walk.addBase(container, walk.site('read', namedType(walk, type)));
  }
}

/** An item of a slice, a map or a channel, whether its type has a name or not. */
export function itemOf(walk: Walk, collection: ValueId): ValueId {
  if (collection === UNKNOWN || collection === EXTERNAL) return collection;
  return walk.values.first(walk.values.wrap('element', collection), walk.values.member(collection, ITEM));
}
