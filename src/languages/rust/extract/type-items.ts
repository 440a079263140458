// Structs, enums, traits and `impl` blocks.

import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { type Item, itemsOf } from './attributes.ts';
import { read } from './expressions.ts';
import { ITEM_NODE, itemHeader } from './item-headers.ts';
import { defineItem } from './items.ts';
import { unwrapItems, walkItemMacro } from './macro-items.ts';
import { scanTokens } from './tokens.ts';
import { declareGenerics, mentionTypes, resolveType, typeValue } from './types.ts';
import type { Owner, Walk } from './walk.ts';

/** Records a struct, enum, union or trait as a unit and a container. The bounds in `trait A: B` are its bases. */
export function defineType(walk: Walk, item: Item, name: string): ValueId {
  const { node } = item;
  const isTrait = node.type === 'trait_item';
  let type = UNKNOWN;
  const unit = walk.inUnit(classHeader(walk, name, item), () => {
    const container = walk.container(isTrait ? 'interface' : 'class', name);
    type = walk.values.container(container);
    declareGenerics(walk, node);
    for (const bound of node.get('bounds')?.children ?? [])
      walk.addBase(container, walk.site('mention', resolveType(walk, bound), bound));
    if (isTrait) walkMembers(walk, node, { container, name, implementsTrait: false }, type);
    else walk.within({ selfType: type }, () => addFields(walk, item, container));
  });
  // `cart.total()` can call a trait's method without naming the trait, so the module's top level mentions it.
  if (isTrait) walk.asUnit(MODULE_UNIT, () => walk.site('mention', walk.values.unit(unit), node));
  return type;
}

/** Adds a member for each tuple field (`0`), named field (`.items`) and enum variant (`Circle`). */
function addFields(walk: Walk, { node, attributes }: Item, container: ContainerId): void {
  const body = node.get('body');
  mentionTypes(walk, body);
  // Attributes such as `#[serde(default = "f")]` and `#[arg(value_parser = f)]` name functions that a derive calls.
  for (const attribute of [...attributes, ...(body?.descendants() ?? [])])
    if (attribute.type === 'attribute_item') scanTokens(walk, attribute, 'mention');
  const self = walk.values.wrap('new', walk.values.container(container));
  for (const [index, type] of (body?.all('type') ?? []).entries())
    walk.addMember(container, String(index), typeValue(walk, type));
  for (const field of body?.children ?? []) {
    const name = field.get('name')?.text;
    if (name && field.type === 'enum_variant') walk.addMember(container, name, self);
    else if (name) walk.addMember(container, `.${name}`, typeValue(walk, field.get('type')));
    read(walk, field.get('value'));
  }
}

/** Records `impl Trait for Cart { … }` as a container that extends `Cart` and has `Trait` as its base. */
export function defineImpl(walk: Walk, item: Item): void {
  const { node } = item;
  const [typeNode, traitNode] = [node.get('type'), node.get('trait')];
  const name = typeName(typeNode);
  const outer = walk.enclosing((unit) => unit.kind === 'function' && !unit.testCode);
  walk.inUnit(classHeader(walk, name, item), () => {
    // An `impl` in a function's body applies whether or not that is called, and an edit to it is one to the function.
    if (outer) walk.site('mention', walk.values.unit(walk.facts.units.indexOf(outer)), node);
    declareGenerics(walk, node);
    mentionTypes(walk, typeNode);
    mentionTypes(walk, traitNode);
    const type = resolveType(walk, typeNode);
    const container = walk.container('class', name, type);
    if (traitNode) walk.addBase(container, resolveType(walk, traitNode));
    walkMembers(walk, node, { container, name, implementsTrait: traitNode !== undefined }, type);
  });
}

function walkMembers(walk: Walk, node: Syntax, owner: Owner, selfType: ValueId): void {
  walk.within({ owner, selfType }, () => {
    for (const member of itemsOf(node.get('body')?.children ?? []).flatMap((item) => unwrapItems(walk, item))) {
      const name = member.node.get('name')?.text ?? '';
      if (!ITEM_NODE.test(member.node.type)) {
        walkItemMacro(walk, member);
        continue;
      }
      const value = defineItem(walk, member);
      walk.addMember(owner.container, name, value);
      // An associated type or constant (`type Item = Cart;`) can be used through the trait without being named.
      if (!member.node.type.startsWith('function')) walk.site('mention', value, member.node);
    }
  });
}

/** `Chain` for `&'a mut buf::Chain<T, U>`. */
function typeName(node: Syntax | undefined): string {
  const inner = node?.get('type') ?? (node?.type === 'scoped_type_identifier' ? node.get('name') : undefined);
  return inner ? typeName(inner) : (node?.text.replace(/\s+/g, ' ') ?? '');
}

function classHeader(walk: Walk, name: string, item: Item): UnitHeader {
  return { kind: 'class', holdsTests: false, watchesSubclasses: false, ...itemHeader(walk, name, item) };
}
