// Writes a syntax tree as tokens. Quotes, semicolons, parentheses and white space are not in the tree, so they are lost.
import type * as t from '@babel/types';
import type { Token, TokenKind } from '../../../facts/structure.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { JSX_FACTORIES } from '../names.ts';
import { childrenOf, isMember, keyName } from '../syntax.ts';
import { isCast, isErased, isTypeField } from './erased.ts';

/** The fields of a node that describe how it was written. `shorthand` tells `{ a }` from `{ a: a }`. */
const LAYOUT_FIELDS = wordSet('type start end loc range extra shorthand');

/** The fields in which an identifier is not a variable, unless the node is `computed`. */
const PROPERTY_FIELDS = wordSet('key property label imported exported');

export function tokensOf(program: t.Program): Token[] {
  const writer = new TokenWriter(program, 'type');
  // With `emitDecoratorMetadata`, the compiler turns the types near a decorator into values.
  return (writer.hasDecorator ? new TokenWriter(program, 'code') : writer).tokens;
}

class TokenWriter {
  readonly tokens: Token[] = [];
  hasDecorator = false;
  readonly #kindOfTypes: TokenKind;

  constructor({ interpreter, directives, body }: t.Program, kindOfTypes: TokenKind) {
    this.#kindOfTypes = kindOfTypes;
    for (const node of [interpreter ?? [], directives, body].flat()) this.#write(node, '', 'code');
  }

  /** `field` is the node's place in its parent, with `[]` added if that is computed. */
  #write(node: t.Node, field: string, outer: TokenKind): void {
    const { tokens } = this;
    const { type } = node;
    const kind = isErased(node) ? this.#kindOfTypes : outer;
    const offset = node.start ?? 0;
    if (type === 'Decorator') this.hasDecorator = true;
    if (isBlank(node, field)) return;
    if (isCast(node)) {
      tokens.push({ offset, text: type, kind: this.#kindOfTypes });
      for (const child of childrenOf(node))
        this.#write(child, field, child === node.expression ? kind : this.#kindOfTypes);
    } else if (field === 'key' && (type === 'StringLiteral' || type === 'Identifier')) {
      // A formatter may remove the quotes in `{ 'a': 1 }`.
      tokens.push({ offset, text: `key ${type === 'Identifier' ? node.name : node.value}`, kind });
    } else {
      tokens.push({ offset, text: `${field}(${type}`, kind });
      if (kind === 'code') for (const text of impliedNames(node)) tokens.push({ offset, text, kind: 'name' });
      for (const name of writtenFields(node)) this.#writeField(node, name, field, kind);
      tokens.push({ offset, text: ')', kind });
    }
  }

  #writeField(node: t.Node, name: string, place: string, outer: TokenKind): void {
    const value: unknown = node[name as keyof t.Node];
    const kind = isTypeField(node, name) ? this.#kindOfTypes : outer;
    const offset = node.start ?? 0;
    const field = 'computed' in node && node.computed ? `${name}[]` : name;
    for (const item of Array.isArray(value) ? value : [value]) {
      if (isNode(item)) this.#write(item, field, kind);
      else if (name === 'name' && kind === 'code' && !PROPERTY_FIELDS.has(place))
        this.tokens.push({ offset, text: String(item), kind: 'name' });
      else this.tokens.push({ offset, text: `${name}=${scalarText(node, item)}`, kind });
    }
  }
}

/** The fields that are set and are not layout, sorted because their order depends on how Babel came to the node. */
function writtenFields(node: t.Node): string[] {
  const names: string[] = [];
  for (const name of Object.keys(node)) {
    const value: unknown = LAYOUT_FIELDS.has(name) ? null : node[name as keyof t.Node];
    if (value !== null && value !== undefined && value !== false) names.push(name);
  }
  return names.length > 1 ? names.sort() : names;
}

/** The names that a node uses although no identifier in it is that variable. */
function impliedNames(node: t.Node): readonly string[] {
  if (node.type === 'JSXElement' || node.type === 'JSXFragment') return JSX_FACTORIES;
  const member = isMember(node) ? keyName(node.property, node.computed) : null;
  return member === null ? [] : [`.${member}`];
}

function isNode(value: unknown): value is t.Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

function scalarText(node: t.Node, value: unknown): string {
  if (node.type === 'JSXText') return JSON.stringify(jsxText(node.value));
  // JSON has no form for the `Infinity` that `1e999` gives, or for a bigint.
  return typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** A stray semicolon, or the line break between two JSX elements. */
function isBlank(node: t.Node, field: string): boolean {
  if (node.type === 'EmptyStatement') return field === '' || field === 'body';
  return node.type === 'JSXText' && jsxText(node.value) === '';
}

/** JSX drops the white space around a line break, and joins the lines that are left with a space. */
function jsxText(text: string): string {
  const lines = text.split(/\r\n|\n|\r/);
  const last = lines.length - 1;
  return lines
    .map((line, index) => (index > 0 ? line.replace(/^[ \t]+/, '') : line))
    .map((line, index) => (index < last ? line.replace(/(?<![ \t])[ \t]+$/, '') : line))
    .filter(Boolean)
    .join(' ');
}
