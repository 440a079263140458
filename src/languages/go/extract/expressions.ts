// Expressions. `evaluate` returns an expression's value, and its caller records a site for how the value is used.
import { EXTERNAL, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { walkCall } from './calls.ts';
import { defineClosure } from './functions.ts';
import { walkStatement } from './statements.ts';
import { recordString } from './strings.ts';
import { itemOf, mentionAssertedType, mentionTypes, namedType, namesIn, valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

/** The expressions that refer to something. Any other has already recorded sites for its parts. */
const REFERENCE = /^(?:identifier|selector_expression)$/;

/** Evaluates the expression and records that its value is read. */
export function read(walk: Walk, node: Syntax | undefined): ValueId {
  const value = evaluate(walk, node);
  return node && REFERENCE.test(node.type) ? walk.site('read', value, node) : value;
}

/** Records the sites inside the expression, and returns its value. `&cart` and `*cart` are both `cart`. */
export function evaluate(walk: Walk, node: Syntax | undefined): ValueId {
  if (!node) return UNKNOWN;
  const [first, second] = node.children;
  switch (node.type) {
    case 'identifier':
      return walk.name(node.text);
    case 'selector_expression':
      return first?.type === 'identifier'
        ? walk.qualified(first.text, second?.text ?? '')
        : walk.values.member(evaluate(walk, first), second?.text ?? '');
    case 'call_expression':
    case 'type_conversion_expression':
      return walkCall(walk, node);
    case 'func_literal':
      return defineClosure(walk, node);
    case 'composite_literal':
      return walkComposite(walk, node);
    case 'parenthesized_expression':
    case 'literal_element':
    case 'variadic_argument':
    case 'slice_expression':
      return node.children.map((part) => read(walk, part))[0] ?? UNKNOWN;
    case 'unary_expression':
      return node.text.startsWith('<-') ? itemOf(walk, read(walk, first)) : read(walk, first);
    case 'index_expression':
      return itemOf(walk, node.children.map((part) => read(walk, part))[0] ?? UNKNOWN);
    case 'type_assertion_expression':
      read(walk, first);
      mentionAssertedType(walk, second);
      return valueOfType(walk, second);
    case 'binary_expression':
      return walkBinary(walk, node);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      recordString(walk, node);
      return EXTERNAL;
    default:
      return walkOther(walk, node);
  }
}

/** A type, a literal, a statement with no rule of its own, or text that did not parse. */
function walkOther(walk: Walk, node: Syntax): ValueId {
  if (/_type$|^type_(?:identifier|instantiation_expression)$/.test(node.type)) mentionTypes(walk, node);
  else for (const child of node.children) walkStatement(walk, child);
  return EXTERNAL;
}

/** `price * 2` has the type of one of its operands, which may have methods. */
function walkBinary(walk: Walk, node: Syntax): ValueId {
  const left = read(walk, node.get('left'));
  const operator = node.after(0);
  const walkRight = (): ValueId => read(walk, node.get('right'));
  const right = operator === '&&' || operator === '||' ? walk.shortCircuit(walkRight) : walkRight();
  return /^[-+*/%&|^]$/.test(operator) && (left !== EXTERNAL || right !== EXTERNAL) ? UNKNOWN : EXTERNAL;
}

/** `Cart{Items: items}` uses its type, and is no call: a top-level variable with such a value runs nothing. */
function walkComposite(walk: Walk, node: Syntax): ValueId {
  const type = node.get('type');
  for (const name of namesIn(walk, type)) walk.site('read', name);
  const items = walkElements(walk, node.get('body'), type);
  const value = valueOfType(walk, type);
  if (type && namedType(walk, type) !== EXTERNAL) return walk.values.wrap('new', namedType(walk, type));
  return walk.values.get(value).kind === 'list' ? walk.values.either(value, walk.listOf(items)) : value;
}

/** `type` is undefined where it is left out, as for the items of `[]Cart{{ID: 1}}`. */
function walkElements(walk: Walk, body: Syntax | undefined, type: Syntax | undefined): ValueId[] {
  const itemType = type?.get('element') ?? type?.get('value');
  const walkElement = (element: Syntax | undefined, ownType: Syntax | undefined): ValueId => {
    const [inner] = element?.children ?? [];
    if (inner?.type !== 'literal_value') return read(walk, inner);
    walkElements(walk, inner, ownType);
    return UNKNOWN;
  };
  return (body?.children ?? []).map((element) => {
    const key = element.get('key');
    // In a literal of a named type, a bare key is a field's name or, if the type is a map, a constant.
    if (key?.children[0]?.type !== 'identifier' || itemType) walkElement(key, type?.get('key'));
    else if (type?.type !== 'struct_type') walk.site('mention', walk.name(key.text));
    return walkElement(element.get('value') ?? element, itemType);
  });
}
