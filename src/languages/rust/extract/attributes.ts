// What attributes say about an item.
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/** An item, with the attributes above it. */
export interface Item {
  node: Syntax;
  attributes: Syntax[];
}

/** Attributes that do not hand the function to anyone. Any other may be a macro that registers it. */
const INERT = wordSet(`
  allow expect deny warn forbid cfg cfg_attr doc inline cold must_use track_caller deprecated target_feature
  instrument async_trait skip derive stable unstable
`);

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

/** `#[test]` and its kin: `tokio::test`, `rstest`, `test_case`, `wasm_bindgen_test`, `quickcheck`. */
export function isTest(attributes: Syntax[]): boolean {
  return attributes.some(
    (item) =>
      /^test|test$|^quickcheck$/.test(attributeName(item)) ||
      /^#\[cfg_attr\(.*,\s*(?:\w+::)*test\s*\)\]$/s.test(item.text),
  );
}

/** `cfg(test)`, alone or as a part of `all(...)`. Under `any` or `not`, the item is also built without tests. */
export function isTestOnly(attributes: Syntax[]): boolean {
  return attributes.some(({ text }) => {
    const condition = /^#!?\[cfg\((.*)\)\]$/.exec(text.replace(/\s|"[^"]*"/g, ''))?.[1] ?? '';
    const required = /^all\((.*)\)$/.exec(condition)?.[1]?.replace(/\w+\((?:[^()]|\([^()]*\))*\)/g, '') ?? condition;
    return required === 'test' || (condition.startsWith('all(') && required.split(',').includes('test'));
  });
}

/** The features of `cfg(feature = "x")`, alone or under `all`. With `any` or `not`, none is certain. */
export function requiredFeatures(attributes: Syntax[]): string[] {
  const conditions = attributes
    .map(({ text }) => text)
    .filter((text) => /^#!?\[cfg\(/.test(text) && !/\b(?:any|not)\s*\(/.test(text));
  return conditions.flatMap((text) => [...text.matchAll(/\bfeature\s*=\s*"([^"]+)"/g)].map(([, name = '']) => name));
}

export function mayRegister(attributes: Syntax[]): boolean {
  return attributes.some((attribute) => !INERT.has(attributeName(attribute)));
}

export function pathAttribute(attributes: Syntax[]): string | null {
  return attributes.map(({ text }) => /\bpath\s*=\s*"([^"]*)"/.exec(text)?.[1]).find(Boolean) ?? null;
}
