// Structs, enums, traits and `impl` blocks.

import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { type Item, itemsOf } from './attributes.ts';
import { read } from './expressions.ts';
import { defineItem, ITEM, itemHeader } from './items.ts';
import { unwrapItems, walkItemMacro } from './macro-items.ts';
import { scanTokens } from './tokens.ts';
import { declareGenerics, mentionTypes, typeNamed, typeValue } from './types.ts';
import type { Owner, Walk } from './walk.ts';

export function defineType(walk: Walk, item: Item, name: string): ValueId {
  const { node } = item;
  const isTrait = node.type === 'trait_item';
  let type = UNKNOWN;
  const unit = walk.inUnit(classHeader(walk, name, item), () => {
    const container = walk.container(isTrait ? 'interface' : 'class', name);
    type = walk.values.container(container);
    declareGenerics(walk, node);
    for (const bound of node.get('bounds')?.children ?? [])
      walk.addBase(container, walk.site('mention', typeNamed(walk, bound), bound));
    if (isTrait) walkMembers(walk, node, { container, name, implementsTrait: false }, type);
    else walk.within({ selfType: type }, () => addFields(walk, item, container));
  });
  // A trait's methods are called without its name being written anywhere but in a `use`.
  if (isTrait) walk.asUnit(MODULE_UNIT, () => walk.site('mention', walk.values.unit(unit), node));
  return type;
}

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

export function defineImpl(walk: Walk, item: Item): void {
  const { node } = item;
  const [typeNode, traitNode] = [node.get('type'), node.get('trait')];
  const name = typeName(typeNode);
  walk.inUnit(classHeader(walk, name, item), () => {
    declareGenerics(walk, node);
    mentionTypes(walk, typeNode);
    mentionTypes(walk, traitNode);
    const type = typeNamed(walk, typeNode);
    const container = walk.container('class', name, type);
    if (traitNode) walk.addBase(container, typeNamed(walk, traitNode));
    walkMembers(walk, node, { container, name, implementsTrait: traitNode !== undefined }, type);
  });
}

function walkMembers(walk: Walk, node: Syntax, owner: Owner, selfType: ValueId): void {
  walk.within({ owner, selfType }, () => {
    for (const member of itemsOf(node.get('body')?.children ?? []).flatMap((item) => unwrapItems(walk, item))) {
      const name = member.node.get('name')?.text ?? '';
      if (!ITEM.test(member.node.type)) {
        walkItemMacro(walk, member);
        continue;
      }
      const value = defineItem(walk, member);
      walk.addMember(owner.container, name, value);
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
