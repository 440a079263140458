// A doc comment is an attribute, so a macro can read it: clap's `#[derive(Parser)]` turns it into a help text. An edit
// to such a comment can change behaviour.
import type { Span } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { attributeName, isTest, itemsOf, mayRegister } from './attributes.ts';
import { ITEM_NODE } from './item-headers.ts';
import { macroName } from './tokens.ts';

/** `///`, `//!`, `/**` or `/*!`. */
const DOC_COMMENT = /^\/(?:\/[/!]|\*[*!])/;
/** The derives of the standard library and of serde, which ignore documentation. */
const IGNORES_DOCS = wordSet('Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd Serialize Deserialize');
/** Attributes that are not macros, besides those that `mayRegister` knows. */
const INERT = wordSet(`
  repr non_exhaustive path macro_use macro_export no_mangle unsafe should_panic ignore serde automatically_derived
`);

/** The doc comments inside a macro's definition or arguments, or on or in an item that a macro is applied to. */
export function docsThatMacrosRead(root: Syntax, comments: readonly Syntax[]): Set<Syntax> {
  const docs = comments.filter(({ text }) => DOC_COMMENT.test(text));
  const inputs = docs.length > 0 ? root.descendants().flatMap(macroInputsIn) : [];
  return new Set(docs.filter(({ start }) => inputs.some(([from, to]) => from <= start && start < to)));
}

function macroInputsIn(parent: Syntax): Span[] {
  if (parent.type === 'macro_definition') return [parent.span];
  if (parent.type === 'macro_invocation') return macroName(parent) === 'cfg_if' ? [] : [parent.span];
  if (!parent.ofType('attribute_item')) return [];
  // An item's doc comments are between it and the item before.
  return itemsOf(parent.children).flatMap(({ node, attributes }, index, items): Span[] =>
    ITEM_NODE.test(node.type) && attributes.some(mayReadDocs)
      ? [[items[index - 1]?.node.end ?? parent.start, node.end]]
      : [],
  );
}

function mayReadDocs(attribute: Syntax): boolean {
  const derived = [...attribute.text.matchAll(/\bderive\s*\(([^)]*)/g)].flatMap(([, list = '']) => list.split(','));
  const names = derived.flatMap((path) => /(\w+)\s*$/.exec(path)?.[1] ?? []);
  if (names.length > 0) return names.some((name) => !IGNORES_DOCS.has(name));
  return mayRegister([attribute]) && !isTest([attribute]) && !INERT.has(attributeName(attribute));
}
