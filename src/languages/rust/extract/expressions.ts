// Expressions. `evaluate` says how a value is obtained; whoever takes the value records how it is used.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { walkCall } from './calls.ts';
import { noteWrite, walkControlFlow } from './control-flow.ts';
import { defineClosure } from './functions.ts';
import { walkMacro } from './macros.ts';
import { evaluatePath } from './paths.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

const OPERATORS: Record<string, string | undefined> = {
  ...{ '+': 'add', '-': 'sub', '*': 'mul', '/': 'div', '%': 'rem' },
  ...{ '&': 'bitand', '|': 'bitor', '^': 'bitxor', '<<': 'shl', '>>': 'shr' },
  ...{ '==': 'eq', '!=': 'eq', '<': 'partial_cmp', '<=': 'partial_cmp', '>': 'partial_cmp', '>=': 'partial_cmp' },
};

export function read(walk: Walk, node: Syntax | undefined): ValueId {
  const value = evaluate(walk, node);
  // The parts of a call or a block have their own sites already.
  const isUsed = node && node.type !== 'block' && walk.values.get(value).kind !== 'result';
  return isUsed ? walk.site('read', value, node) : value;
}

export function evaluate(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case undefined:
      return UNKNOWN;
    case 'identifier':
    case 'self':
      return walk.scope.find(node.text) ?? (node.type === 'self' ? UNKNOWN : freeName(walk, node));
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

/** A macro's body sees the names of the place where it is used, which we can match only by spelling. */
function freeName(walk: Walk, node: Syntax): ValueId {
  if (walk.context.inMacro) walk.site('mention', walk.values.member(walk.module(), node.text), node);
  return walk.item(node.text);
}

/** Fields are kept under a leading dot, since a field and a method can share a name. */
function fieldOf(walk: Walk, node: Syntax): ValueId {
  const name = node.get('field')?.text ?? '';
  return walk.values.member(evaluate(walk, node.get('value')), /^\d/.test(name) ? name : `.${name}`);
}

function walkStruct(walk: Walk, node: Syntax): ValueId {
  for (const field of node.get('body')?.children ?? [])
    if (field.type !== 'attribute_item') read(walk, field.get('value') ?? field.children.at(-1));
  return walk.values.wrap('new', walk.site('call', evaluatePath(walk, node.get('name')), node));
}

function walkBinary(walk: Walk, node: Syntax): ValueId {
  const left = read(walk, node.get('left'));
  const operator = node.after(0);
  if (operator === '&&' || operator === '||') walk.shortCircuit(() => read(walk, node.get('right')));
  else read(walk, node.get('right'));
  const inPlace = node.type === 'compound_assignment_expr';
  if (inPlace) noteWrite(walk, node, left);
  const method = OPERATORS[inPlace ? operator.slice(0, -1) : operator];
  return method ? walk.implicit(left, inPlace ? `${method}_assign` : method, node) : EXTERNAL;
}

function walkIndex(walk: Walk, node: Syntax): ValueId {
  const [object = UNKNOWN] = node.children.map((part) => read(walk, part));
  const results = [walk.implicit(object, 'index', node), walk.implicit(object, 'deref', node)];
  if (node.children[1]?.type === 'range_expression')
    return walk.values.either(walk.listOf([walk.values.wrap('element', object)]), walk.values.external('slice'));
  return walk.values.either(walk.values.wrap('element', object), results[0] ?? UNKNOWN);
}
