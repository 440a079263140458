// Expressions. `evaluate` returns an expression's value, and its caller records a site for how the value is used.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { walkCall } from './calls.ts';
import { walkControlFlow } from './control-flow.ts';
import { recordWrite } from './effects.ts';
import { defineClosure } from './functions.ts';
import { walkMacro } from './macros.ts';
import { evaluatePath, mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** The trait method that each operator calls: `a + b` calls `a.add(b)`. */
const OPERATORS: Record<string, string | undefined> = {
  ...{ '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem' },
  ...{ '&': 'bitand', '|': 'bitor', '^': 'bitxor', '<<': 'shl', '>>': 'shr' },
  ...{ '==': 'eq', '!=': 'eq', '<': 'partial_cmp', '<=': 'partial_cmp', '>': 'partial_cmp', '>=': 'partial_cmp' },
};

/** Evaluates the expression and records that its value is read. */
export function read(walk: Walk, node: Syntax | undefined): ValueId {
  const value = evaluate(walk, node);
  // A call or a block has already recorded sites for its parts.
  const isUsed = node && node.type !== 'block' && walk.values.get(value).kind !== 'result';
  return isUsed ? walk.site('read', value, node) : value;
}

/** Records the sites inside the expression, and returns its value. `&cart`, `cart?` and `cart.await` are all `cart`. */
export function evaluate(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case undefined:
      return UNKNOWN;
    case 'identifier':
    case 'self':
      return walk.scope.find(node.text) ?? (node.type === 'self' ? UNKNOWN : nonLocalName(walk, node));
    case 'scoped_identifier':
      return evaluatePath(walk, node);
    case 'generic_function':
      mentionTypes(walk, node.get('type_arguments'));
      return evaluate(walk, node.get('function'));
    case 'field_expression':
      return fieldOf(walk, node);
    case 'call_expression':
      return walkCall(walk, node);
    case 'macro_invocation':
      return walkMacro(walk, node);
    case 'closure_expression':
      return defineClosure(walk, node, UNKNOWN);
    case 'struct_expression':
      return walkStruct(walk, node);
    case 'reference_expression':
      return evaluate(walk, node.get('value'));
    case 'parenthesized_expression':
    case 'try_expression':
    case 'await_expression':
      return evaluate(walk, node.children[0]);
    default:
      return evaluateOperator(walk, node as Syntax);
  }
}

/** Operators, casts and literals. A literal gets its standard type, for which the repository may implement a trait. */
function evaluateOperator(walk: Walk, node: Syntax): ValueId {
  const [first, second] = node.children;
  switch (node.type) {
    case 'unary_expression': {
      const operand = read(walk, first);
      return node.text.startsWith('*') ? walk.values.either(operand, walk.implicit(operand, 'deref', node)) : operand;
    }
    case 'binary_expression':
    case 'compound_assignment_expr':
      return walkBinary(walk, node);
    case 'index_expression':
      return walkIndex(walk, node);
    case 'type_cast_expression':
      read(walk, first);
      mentionTypes(walk, second);
      return typeValue(walk, second);
    case 'array_expression':
      return walk.values.either(
        walk.listOf(node.children.map((item) => read(walk, item))),
        walk.values.external('slice'),
      );
    case 'string_literal':
    case 'raw_string_literal':
      walk.literal(node.span);
      walk.string(node.children[0]?.text ?? '');
      return walk.values.external(node.text.startsWith('b') ? 'slice' : 'str');
    default:
      return walkControlFlow(walk, node);
  }
}

/**
 * A name that is not a local variable. In a macro's body, it refers to an item in scope where the macro is invoked,
 * which we do not know, so it is also recorded as a mention by name.
 */
function nonLocalName(walk: Walk, node: Syntax): ValueId {
  if (walk.context.inMacro) walk.site('mention', walk.values.member(walk.module(), node.text), node);
  return walk.item(node.text);
}

/**
 * `cart.items` is the member `.items`, with a dot, since a method may have the same name. `pair.0` is the member `0`.
 */
function fieldOf(walk: Walk, node: Syntax): ValueId {
  const name = node.get('field')?.text ?? '';
  return walk.values.member(evaluate(walk, node.get('value')), /^\d/.test(name) ? name : `.${name}`);
}

/** `Cart { items }` counts as a call of the type, and gives an object of it. */
function walkStruct(walk: Walk, node: Syntax): ValueId {
  for (const field of node.get('body')?.children ?? [])
    if (field.type !== 'attribute_item') read(walk, field.get('value') ?? field.children.at(-1));
  return walk.values.wrap('new', walk.site('call', evaluatePath(walk, node.get('name')), node));
}

/** `a + b` calls `add`, and `a += b` calls `add_assign`. */
function walkBinary(walk: Walk, node: Syntax): ValueId {
  const left = read(walk, node.get('left'));
  const operator = node.after(0);
  if (operator === '&&' || operator === '||') walk.shortCircuit(() => read(walk, node.get('right')));
  else read(walk, node.get('right'));
  const inPlace = node.type === 'compound_assignment_expr';
  if (inPlace) recordWrite(walk, node, left);
  const method = OPERATORS[inPlace ? operator.slice(0, -1) : operator];
  return method ? walk.implicit(left, inPlace ? `${method}_assign` : method, node) : EXTERNAL;
}

/** `carts[0]` is an item and `carts[1..]` is a slice. Either may call the collection's `index` or `deref`. */
function walkIndex(walk: Walk, node: Syntax): ValueId {
  const [object = UNKNOWN] = node.children.map((part) => read(walk, part));
  const indexed = walk.implicit(object, 'index', node);
  walk.implicit(object, 'deref', node);
  if (node.children[1]?.type === 'range_expression')
    return walk.values.either(walk.listOf([walk.values.wrap('element', object)]), walk.values.external('slice'));
  return walk.values.either(walk.values.wrap('element', object), indexed);
}
