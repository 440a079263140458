// Helpers that read Babel's syntax nodes.
import type * as t from '@babel/types';

export type InlineFunction = t.FunctionExpression | t.ArrowFunctionExpression;
export type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression;
export type Member = t.MemberExpression | t.OptionalMemberExpression;

export function isInlineFunction(node: t.Node | null | undefined): node is InlineFunction {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}

export function isCall(node: t.Node | null | undefined): node is t.CallExpression | t.OptionalCallExpression {
  return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression';
}

export function isMember(node: t.Node | null | undefined): node is Member {
  return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}

/** The expression inside casts and `await`: `load()` in `(await load()) as Cart`. */
export function unwrap(node: t.Node): t.Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'TypeCastExpression':
      return unwrap(node.expression);
    case 'AwaitExpression':
      return unwrap(node.argument);
    default:
      return node;
  }
}

/** The name of a property, or null if it is computed at run time. */
export function keyName(key: t.Node, computed: boolean | null | undefined): string | null {
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  if (key.type === 'Identifier' && !computed) return key.name;
  if (key.type === 'NumericLiteral') return computed ? null : String(key.value);
  return stringOf(key);
}

/** The text of a string literal or of a template with no substitutions, and otherwise null. */
export function stringOf(node: t.Node | null | undefined): string | null {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? null;
  return null;
}

/** A string expression with `*` for each part that is not a literal: `./plugins/*` for `'./plugins/' + name`. */
export function patternOf(node: t.Node | null | undefined): string {
  if (node?.type === 'TemplateLiteral') return node.quasis.map((part) => part.value.cooked).join('*');
  if (node?.type === 'BinaryExpression' && node.operator === '+') return patternOf(node.left) + patternOf(node.right);
  // `['fs'].join()` hides a specifier from bundlers.
  const list = isCall(node) && isMember(node.callee) && namesOf(node).at(-1) === 'join' ? node.callee.object : null;
  if (list?.type === 'ArrayExpression' && list.elements.length === 1) return patternOf(list.elements[0]);
  return stringOf(node) ?? '*';
}

/** A longer chain keeps half this many names from each end, so that its cost is in proportion to its length. */
const MAX_NAMES = 32;
const shortenedNames = new WeakMap<Member, string[]>();

/**
 * The names in a chain: `["test", "skip", "each"]` for `test.skip.each(rows)`. A part with no name, as in `[1].map`, is
 * ''.
 */
export function namesOf(wrapped: t.Node): string[] {
  const node = unwrap(wrapped);
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'MetaProperty') return [node.meta.name, node.property.name];
  if (isMember(node)) return shortenedNames.get(node) ?? memberNames(node);
  if (isCall(node)) return namesOf(node.callee);
  return node.type === 'TaggedTemplateExpression' ? namesOf(node.tag) : [''];
}

function memberNames(node: Member): string[] {
  const outer = namesOf(node.object);
  // A shortened list is shared, and any other is new.
  const names = outer.length < MAX_NAMES ? outer : outer.toSpliced(MAX_NAMES / 2, 1);
  names.push(keyName(node.property, node.computed) ?? '');
  if (names !== outer) shortenedNames.set(node, names);
  return names;
}

/** A callee's chain of names in the forms that the rules for calls compare. */
export interface CalleeName {
  names: readonly string[];
  root: string;
  last: string;
  /** `test.skip.each`. */
  dotted: string;
}

export function calleeName(callee: t.Node): CalleeName {
  const names = namesOf(callee);
  const root = names[0] ?? '';
  return { names, root, last: names[names.length - 1] ?? '', dotted: names.length === 1 ? root : names.join('.') };
}

export function childrenOf(node: t.Node): t.Node[] {
  const children: t.Node[] = [];
  for (const field of Object.values(node)) {
    if (typeof field?.type === 'string') children.push(field);
    else if (Array.isArray(field)) for (const item of field) if (typeof item?.type === 'string') children.push(item);
  }
  return children;
}

/** The text of every string literal and template part at or below `node`, except inside functions. */
export function stringsIn(node: t.Node): string[] {
  if (node.type === 'TemplateElement') return [node.value.cooked ?? ''];
  if (node.type === 'StringLiteral') return [node.value];
  return isInlineFunction(node) ? [] : childrenOf(node).flatMap(stringsIn);
}
