// Items: modules, types, traits, `impl` blocks and constants.
import { type ContainerId, MODULE_UNIT, UNKNOWN, type UnitKind, type ValueId } from '../../facts.ts';
import type { UnitHeader } from '../../recorder.ts';
import { Scope } from '../../scope.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { type Item, isTestOnly, itemsOf, pathAttribute, requiredFeatures } from './attributes.ts';
import { read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { defineMacro, expandItems, scanTokens, walkItemMacro } from './macros.ts';
import { declareGenerics, mentionTypes, typeNamed, typeValue } from './types.ts';
import { usedNames, walkUse } from './uses.ts';
import type { Walk } from './walk.ts';

export const ITEM = /_item$|^(?:use_declaration|extern_crate_declaration|macro_definition|associated_type)$/;

/** Walks the items of a module or a block. Their names are declared first, since order does not matter. */
export function walkItems(walk: Walk, nodes: readonly Syntax[], container: ContainerId, then?: () => void): void {
  const items = itemsOf(nodes).flatMap((item) => expandItems(walk, item));
  const hasGlob = items.some(({ node }) => node.type === 'use_declaration' && node.text.includes('*'));
  const scope = new Scope(walk.context.items);
  for (const name of new Set(items.flatMap(({ node }) => declaredNames(node)))) {
    walk.addMember(container, name, scope.bind(name, walk.values.variable(name)));
  }
  walk.within(
    { items: scope, globs: hasGlob ? [container, ...walk.context.globs] : walk.context.globs, owner: null },
    () => {
      for (const item of items) walkItem(walk, item, container);
      then?.();
    },
  );
}

function declaredNames(node: Syntax): string[] {
  if (node.type === 'use_declaration') return usedNames(node);
  const name = (node.get('alias') ?? node.get('name'))?.text;
  return name && ITEM.test(node.type) && node.type !== 'macro_definition' ? [name] : [];
}

function walkItem(walk: Walk, item: Item, container: ContainerId): void {
  const { node } = item;
  // A `use` or a `mod` that is only for tests has no unit of its own, but must not count as product code.
  if (isTestOnly(item.attributes) && node.type === 'use_declaration')
    walk.inUnit(itemHeader(walk, 'variable', '', item), () => {});
  if (node.type === 'use_declaration') walkUse(walk, node, container);
  else if (node.type === 'macro_definition') defineMacro(walk, item);
  else if (node.type === 'impl_item')
    walk.within({ items: new Scope(walk.context.items) }, () => defineImpl(walk, item));
  else if (!ITEM.test(node.type)) walkItemMacro(walk, item);
  else {
    const variable = walk.context.items.find((node.get('alias') ?? node.get('name'))?.text ?? '') ?? UNKNOWN;
    walk.values.hold(variable, defineItem(walk, item));
  }
}

function defineItem(walk: Walk, item: Item): ValueId {
  const name = item.node.get('name')?.text ?? '';
  switch (item.node.type) {
    case 'function_item':
    case 'function_signature_item':
      return defineFunction(walk, item);
    case 'mod_item':
      return defineModule(walk, item, name);
    case 'extern_crate_declaration':
      return name === 'self' ? walk.item('crate') : walk.request({ kind: 'extern', name });
    case 'struct_item':
    case 'enum_item':
    case 'union_item':
    case 'trait_item':
      return walk.within({ items: new Scope(walk.context.items) }, () => defineType(walk, item, name));
    case 'const_item':
    case 'static_item':
    case 'type_item':
      return defineConstant(walk, item, name);
    default:
      return UNKNOWN;
  }
}

/** The span takes in the attributes, which are part of what the item does. */
export function itemHeader(walk: Walk, kind: UnitKind, name: string, { node, attributes }: Item): UnitHeader {
  const span: [number, number] = [attributes[0]?.start ?? node.start, node.end];
  return { ...walk.headerAt(kind, name, span, (node.get('name') ?? node).start), testCode: isTestOnly(attributes) };
}

function defineModule(walk: Walk, item: Item, name: string): ValueId {
  const body = item.node.get('body');
  const { modules } = walk.context;
  const testOnly = isTestOnly([
    ...item.attributes,
    ...(body?.children.filter(({ type }) => type === 'inner_attribute_item') ?? []),
  ]);
  if (!body) {
    const inline = modules.slice(1).map((module) => module.name);
    return walk.request({
      kind: 'mod',
      name,
      inline,
      path: pathAttribute(item.attributes),
      features: requiredFeatures(item.attributes),
      testOnly: testOnly || walk.unit.testCode === true,
    });
  }
  const container = walk.container('module', name);
  const context = { modules: [...modules, { container, name }], items: new Scope(), globs: [] };
  const walkBody = (): void => walk.within(context, () => walkItems(walk, body.children, container));
  if (testOnly) walk.inUnit({ ...itemHeader(walk, 'suite', name, item), testCode: true }, walkBody);
  else walkBody();
  return walk.values.container(container);
}

function defineType(walk: Walk, item: Item, name: string): ValueId {
  const { node } = item;
  const isTrait = node.type === 'trait_item';
  let type = UNKNOWN;
  const unit = walk.inUnit(itemHeader(walk, 'class', name, item), () => {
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
    if (name)
      walk.addMember(
        container,
        field.type === 'enum_variant' ? name : `.${name}`,
        field.type === 'enum_variant' ? self : typeValue(walk, field.get('type')),
      );
    read(walk, field.get('value'));
  }
}

function defineImpl(walk: Walk, item: Item): void {
  const { node } = item;
  const [typeNode, traitNode] = [node.get('type'), node.get('trait')];
  const name = typeName(typeNode);
  walk.inUnit(itemHeader(walk, 'class', name, item), () => {
    declareGenerics(walk, node);
    mentionTypes(walk, typeNode);
    mentionTypes(walk, traitNode);
    const type = typeNamed(walk, typeNode);
    const container = walk.container('class', name, type);
    if (traitNode) walk.addBase(container, typeNamed(walk, traitNode));
    walkMembers(walk, node, { container, name, implementsTrait: traitNode !== undefined }, type);
  });
}

function walkMembers(walk: Walk, node: Syntax, owner: NonNullable<Walk['context']['owner']>, selfType: ValueId): void {
  walk.within({ owner, selfType }, () => {
    for (const member of itemsOf(node.get('body')?.children ?? []).flatMap((item) => expandItems(walk, item))) {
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

function defineConstant(walk: Walk, item: Item, name: string): ValueId {
  const { node } = item;
  const variable = walk.values.variable(name);
  const { owner } = walk.context;
  const unit = walk.inUnit(itemHeader(walk, 'variable', owner ? `${owner.name}.${name}` : name, item), () => {
    mentionTypes(walk, node.get('type'));
    walk.values.hold(variable, typeValue(walk, node.get('type')));
    read(walk, node.get('value'));
  });
  walk.values.hold(variable, walk.values.unit(unit));
  if (node.type === 'static_item') walk.effects.mark(walk.item(name), 'global');
  // What is named `_`, or carries an attribute, is there for its effect at compile or link time.
  if (name === '_' || item.attributes.length > 0) walk.site('mention', walk.values.unit(unit), node);
  return variable;
}

/** `Chain` for `&'a mut buf::Chain<T, U>`. */
function typeName(node: Syntax | undefined): string {
  const inner = node?.get('type') ?? (node?.type === 'scoped_type_identifier' ? node.get('name') : undefined);
  return inner ? typeName(inner) : (node?.text.replace(/\s+/g, ' ') ?? '');
}
