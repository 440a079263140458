// Reads the parts of Go's syntax tree that both the facts and the structure need.
import type { Syntax } from '../shared/tree-sitter/syntax.ts';

/** A `const` spec with no value repeats the type and value of the last one that has them. */
export interface Spec {
  node: Syntax;
  /** The spec that gives its type and value. */
  source: Syntax;
  /** The value of `iota`. */
  index: number;
}

/** The parts of an `import`, `const`, `var` or `type` declaration, with or without parentheses. */
export function specsOf(declaration: Syntax): Spec[] {
  const nodes = declaration.children.flatMap((child) => (child.type.endsWith('_spec_list') ? child.children : [child]));
  let source: Syntax | undefined;
  return nodes.map((node, index) => {
    if (node.type !== 'const_spec' || node.get('value')) source = node;
    return { node, source: source ?? node, index };
  });
}

export function isStringLiteral(node: Syntax | undefined): boolean {
  return node?.type === 'interpreted_string_literal' || node?.type === 'raw_string_literal';
}

/** The text between the quotes, with its escapes as they are written. Undefined if it is not a string literal. */
export function stringOf(node: Syntax | undefined): string | undefined {
  return isStringLiteral(node) ? node?.text.slice(1, -1) : undefined;
}

export function withoutParentheses(node: Syntax): Syntax {
  const [inner] = node.children;
  return inner && node.type.startsWith('parenthesized_') ? withoutParentheses(inner) : node;
}

export function argumentsOf(call: Syntax): readonly Syntax[] {
  return call.get('arguments')?.children ?? call.all('operand');
}

/** `cart.Total` in `cart.Total()`. The grammar takes `First[Cart](carts)` and `handlers[name](w)` for conversions. */
export function calleeOf(call: Syntax): Syntax | undefined {
  const written = call.get('function') ?? call.get('type');
  return written && withoutParentheses(written);
}

/** Whether the call is plainly a conversion: `[]byte(text)`, `(*Cart)(nil)`. `Price(1)` looks like any other call. */
export function isConversion(call: Syntax): boolean {
  const callee = calleeOf(call);
  if (call.type === 'type_conversion_expression') return callee?.type !== 'generic_type';
  return callee?.type === 'unary_expression' && argumentsOf(call)[0]?.type === 'nil';
}

export function statementsIn(block: Syntax | undefined): readonly Syntax[] {
  return block?.ofType('statement_list')?.children ?? [];
}

/** `Cart` in `*Cart`, `Cart[T]` or `shop.Cart`. */
export function typeNameOf(type: Syntax | undefined): Syntax | undefined {
  if (!type || type.type === 'type_identifier') return type;
  return typeNameOf(type.get('type') ?? type.get('name') ?? type.children[0]);
}

export function receiverTypeOf(method: Syntax): Syntax | undefined {
  return method.get('receiver')?.children[0]?.get('type');
}

export function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}
