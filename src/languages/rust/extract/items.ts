// Walks the items of a module or a block. Modules and constants are defined here, and other items in their own files.

import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Item, isTestOnly, itemsOf, pathAttribute, requiredFeatures } from './attributes.ts';
import { read } from './expressions.ts';
import { pathOf } from './file-paths.ts';
import { defineFunction } from './functions.ts';
import { ITEM_NODE, itemHeader } from './item-headers.ts';
import { defineMacro, unwrapItems, walkItemMacro } from './macro-items.ts';
import { defineImpl, defineType } from './type-items.ts';
import { mentionTypes, typeValue } from './types.ts';
import { usedNames, walkUse } from './uses.ts';
import type { Walk } from './walk.ts';

/**
 * Walks the items of a module or a block. Their names are declared first, since an item can be used above its
 * definition. `walkStatements` is then called with those names in scope.
 */
export function walkItems(
  walk: Walk,
  written: readonly Item[],
  container: ContainerId,
  walkStatements?: () => void,
): void {
  const items = written.flatMap((item) => unwrapItems(walk, item));
  const hasGlob = items.some(({ node }) => node.type === 'use_declaration' && node.text.includes('*'));
  const scope = new Scope(walk.context.items);
  for (const name of new Set(items.flatMap(({ node }) => declaredNames(node)))) {
    walk.addMember(container, name, scope.bind(name, walk.values.variable(name)));
  }
  walk.within(
    {
      items: scope,
      globContainers: hasGlob ? [container, ...walk.context.globContainers] : walk.context.globContainers,
      owner: null,
    },
    () => {
      for (const item of items) walkItem(walk, item, container);
      walkStatements?.();
    },
  );
}

function declaredNames(node: Syntax): string[] {
  if (node.type === 'use_declaration') return usedNames(node);
  const name = (node.get('alias') ?? node.get('name'))?.text;
  return name && ITEM_NODE.test(node.type) && node.type !== 'macro_definition' ? [name] : [];
}

function walkItem(walk: Walk, item: Item, container: ContainerId): void {
  const { node } = item;
  // `#[cfg(test)] use …;` gets an empty unit that is marked as test code, so that an edit to it is not a change of
  // source.
  if (isTestOnly(item.attributes) && node.type === 'use_declaration')
    walk.inUnit({ kind: 'variable', ...itemHeader(walk, '', item) }, () => {});
  if (node.type === 'use_declaration') walkUse(walk, node, container);
  else if (node.type === 'macro_definition') defineMacro(walk, item);
  else if (node.type === 'impl_item')
    walk.within({ items: new Scope(walk.context.items) }, () => defineImpl(walk, item));
  else if (!ITEM_NODE.test(node.type)) walkItemMacro(walk, item);
  else {
    const variable = walk.context.items.find((node.get('alias') ?? node.get('name'))?.text ?? '') ?? UNKNOWN;
    walk.values.assign(variable, defineItem(walk, item));
  }
}

/** Records an item that has a name, and returns the value of that name. */
export function defineItem(walk: Walk, item: Item): ValueId {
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

/**
 * `mod cart;` is a request for another file. `mod cart { … }` is a container, and under `#[cfg(test)]` also a suite.
 */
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
      testOnly: testOnly || walk.unit.testCode,
    });
  }
  const container = walk.container('module', name);
  const context = { modules: [...modules, { container, name }], items: new Scope(), globContainers: [] };
  const walkBody = (): void => walk.within(context, () => walkItems(walk, itemsOf(body.children), container));
  if (testOnly) walk.inUnit({ kind: 'suite', ...itemHeader(walk, name, item), testCode: true }, walkBody);
  else walkBody();
  return walk.values.container(container);
}

/** A `const`, a `static` or a type alias. Its name resolves both to its type and to the unit of its initialiser. */
function defineConstant(walk: Walk, item: Item, name: string): ValueId {
  const { node } = item;
  const variable = walk.values.variable(name);
  const { owner } = walk.context;
  const unit = walk.inUnit(
    { kind: 'variable', ...itemHeader(walk, owner ? `${owner.name}.${name}` : name, item) },
    () => {
      mentionTypes(walk, node.get('type'));
      walk.values.assign(variable, typeValue(walk, node.get('type')));
      read(walk, node.get('value'));
      walk.paths.assign(walk.context.items.find(name) ?? UNKNOWN, pathOf(walk, node.get('value')));
    },
  );
  walk.values.assign(variable, walk.values.unit(unit));
  if (node.type === 'static_item') walk.effects.setOrigin(walk.item(name), 'global');
  // `const _: () = assert!(…);` and `#[used] static HOOK: …` take effect although no code names them.
  if (name === '_' || item.attributes.length > 0) walk.site('mention', walk.values.unit(unit), node);
  return variable;
}
