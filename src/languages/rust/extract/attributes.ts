// What attributes say about an item.
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/** An item, with the attributes above it. */
export interface Item {
  node: Syntax;
  attributes: Syntax[];
}

/** Attributes that are known not to register a function for other code to call. */
const NON_REGISTERING = wordSet(`
  allow expect deny warn forbid cfg cfg_attr doc inline cold must_use track_caller deprecated target_feature
  instrument async_trait skip derive stable unstable
`);

/** Pairs each node with the attributes above it, which the grammar gives as its siblings. */
export function itemsOf(nodes: readonly Syntax[]): Item[] {
  const items: Item[] = [];
  let attributes: Syntax[] = [];
  for (const node of nodes) {
    if (node.type === 'attribute_item') attributes.push(node);
    else if (node.type !== 'inner_attribute_item') {
      items.push({ node, attributes });
      attributes = [];
    }
  }
  return items;
}

/** `test` for `#[tokio::test(flavor = "multi_thread")]`. */
export function attributeName(item: Syntax): string {
  return /(\w+)\s*(?:[(=\]]|$)/.exec(item.text)?.[1] ?? '';
}

export function hasAttribute(attributes: Syntax[], name: string): boolean {
  return attributes.some((attribute) => attributeName(attribute) === name);
}

/** `#[test]`, `#[cfg_attr(unix, test)]`, and libraries' forms: `tokio::test`, `rstest`, `test_case`, `quickcheck`. */
export function isTest(attributes: Syntax[]): boolean {
  return attributes.some(
    (item) =>
      /^test|test$|^quickcheck$/.test(attributeName(item)) ||
      /^#\[cfg_attr\(.*,\s*(?:\w+::)*test\s*\)\]$/s.test(item.text),
  );
}

/** `#[cfg(test)]` or `#[cfg(all(test, unix))]`. Under `any` or `not`, the item may also be built without tests. */
export function isTestOnly(attributes: Syntax[]): boolean {
  return attributes.some(({ text }) => {
    const condition = /^#!?\[cfg\((.*)\)\]$/.exec(text.replace(/\s|"[^"]*"/g, ''))?.[1] ?? '';
    // The operands of `all(…)` without the nested conditions: `test,` for `all(test,not(miri))`.
    const required = /^all\((.*)\)$/.exec(condition)?.[1]?.replace(/\w+\((?:[^()]|\([^()]*\))*\)/g, '') ?? condition;
    return required === 'test' || (condition.startsWith('all(') && required.split(',').includes('test'));
  });
}

/** `serde` for `#[cfg(feature = "serde")]`, also inside `all(…)`. A condition with `any` or `not` is ignored. */
export function requiredFeatures(attributes: Syntax[]): string[] {
  const conditions = attributes
    .map(({ text }) => text)
    .filter((text) => /^#!?\[cfg\(/.test(text) && !/\b(?:any|not)\s*\(/.test(text));
  return conditions.flatMap((text) => [...text.matchAll(/\bfeature\s*=\s*"([^"]+)"/g)].map(([, name = '']) => name));
}

/** Whether an attribute may be a macro that registers the function for other code to call: `#[get("/")]`. */
export function mayRegister(attributes: Syntax[]): boolean {
  return attributes.some((attribute) => !NON_REGISTERING.has(attributeName(attribute)));
}

/** The path in `#[path = "unix/io.rs"]`. */
export function pathAttribute(attributes: Syntax[]): string | null {
  return attributes.map(({ text }) => /\bpath\s*=\s*"([^"]*)"/.exec(text)?.[1]).find(Boolean) ?? null;
}
