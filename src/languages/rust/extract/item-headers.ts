// What all kinds of item have in common.
import type { UnitLocation } from '../../../facts/units.ts';
import { type Item, isTestOnly } from './attributes.ts';
import type { Walk } from './walk.ts';

/** Matches the node types of items, as opposed to statements: `function_item`, `use_declaration`. */
export const ITEM_NODE = /_item$|^(?:use_declaration|extern_crate_declaration|macro_definition|associated_type)$/;

/** The item's location. Its span includes its attributes, so that an edit to `#[derive(…)]` is an edit to the item. */
export function itemHeader(walk: Walk, name: string, { node, attributes }: Item): UnitLocation & { testCode: boolean } {
  const span: [number, number] = [attributes[0]?.start ?? node.start, node.end];
  return { ...walk.locationAt(name, span, (node.get('name') ?? node).start), testCode: isTestOnly(attributes) };
}
