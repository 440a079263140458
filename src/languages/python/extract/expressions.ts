// Expressions. `evaluate` returns an expression's value, and its caller records a site for how the value is used.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { assignTarget, declareTarget } from './assignments.ts';
import { walkCall } from './calls.ts';
import { checkAwait } from './compile-errors.ts';
import { defineLambda } from './functions.ts';
import { pathOf } from './paths.ts';
import { walkString } from './strings.ts';
import type { Walk } from './walk.ts';

/** The special method that each operator calls, without its underscores: `a + b` calls `a.__add__`. */
const OPERATORS: Record<string, string | undefined> = {
  ...{ '+': 'add', '-': 'sub', '*': 'mul', '/': 'truediv', '//': 'floordiv', '%': 'mod', '**': 'pow', '@': 'matmul' },
  ...{ '&': 'and', '|': 'or', '^': 'xor', '<<': 'lshift', '>>': 'rshift' },
  ...{ '==': 'eq', '!=': 'eq', '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' },
};

/** Evaluates the expression and records that its value is read. */
export function read(walk: Walk, node: Syntax | undefined): ValueId {
  const value = evaluate(walk, node);
  // A call has already recorded sites for its callee and its arguments.
  return node && walk.values.get(value).kind !== 'result' ? walk.site('read', value, node) : value;
}

/** Records the sites inside the expression, and returns its value. */
export function evaluate(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case undefined:
    case 'none':
      return UNKNOWN;
    case 'identifier':
      return walk.find(node.text);
    case 'attribute':
      if (node.text === 'os.environ') walk.unit.impure = true;
      return walk.values.member(evaluate(walk, node.get('object')), node.get('attribute')?.text ?? '');
    case 'call':
      return walkCall(walk, node);
    case 'parenthesized_expression':
    case 'await':
      if (node.type === 'await') checkAwait(walk, node);
      return evaluate(walk, node.children[0]);
    case 'keyword_argument':
      return evaluate(walk, node.get('value'));
    case 'lambda':
      return defineLambda(walk, node);
    case 'string':
      return walkString(walk, node);
    case 'subscript':
      return walkSubscript(walk, node);
    default:
      return evaluateCompound(walk, node as Syntax);
  }
}

/** Operators, collections and comprehensions. Any other node, such as a number, has its parts read and is external. */
function evaluateCompound(walk: Walk, node: Syntax): ValueId {
  const [first, second, third] = node.children;
  switch (node.type) {
    case 'conditional_expression': {
      read(walk, second);
      const chosen = walk.branch(CHANCE.branch, () => read(walk, first));
      return walk.values.either(
        chosen,
        walk.nested(CHANCE.otherwise, () => read(walk, third)),
      );
    }
    case 'boolean_operator':
      return walk.values.either(
        read(walk, first),
        walk.shortCircuit(() => read(walk, second)),
      );
    case 'binary_operator':
    case 'comparison_operator':
    case 'augmented_assignment':
      return walkOperator(walk, node);
    // `(cart := load())`.
    case 'named_expression': {
      const value = read(walk, second);
      (walk.scope.find(first?.text ?? '') === undefined ? declareTarget : assignTarget)(walk, first, value);
      return value;
    }
    case 'yield':
      return walkYield(walk, node);
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
    case 'dictionary':
      return walk.listOf(node.children.map((item) => read(walk, item)));
    // The items of `{"a": cart}` are its values, since those are what a subscript returns.
    case 'pair':
      read(walk, first);
      return read(walk, second);
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return walk.inScope(() => walkComprehension(walk, node));
    default:
      for (const child of node.children) read(walk, child);
      return EXTERNAL;
  }
}

/** The value of `x` in `for x in node`. It also records the calls of `__iter__` and `__next__`. */
export function itemOf(walk: Walk, node: Syntax | undefined): ValueId {
  const collection = read(walk, node);
  const iterator = node ? walk.implicit(collection, '__iter__', node) : UNKNOWN;
  const next = node ? walk.implicit(iterator, '__next__', node) : UNKNOWN;
  return walk.values.either(walk.values.wrap('element', collection), walk.values.wrap('element', iterator), next);
}

/** `carts[0]` is an item of `carts`, or the result of its `__getitem__`. */
function walkSubscript(walk: Walk, node: Syntax): ValueId {
  const object = read(walk, node.get('value'));
  for (const index of node.all('subscript')) read(walk, index);
  // This is the module's own object, through which any of its names can be reached.
  if (node.text === 'sys.modules[__name__]') walk.site('reflect', walk.module, node);
  // A name in CamelCase is taken for a generic class, and `Box[int]` is then the class `Box` itself.
  const generic = /(?:^|\.)_?[A-Z]\w*[a-z]\w*$/.test(walk.dotted(node.get('value'))) ? object : EXTERNAL;
  return walk.values.either(walk.values.wrap('element', object), walk.implicit(object, '__getitem__', node), generic);
}

/** Records the special methods that an operator calls. `a += b` may call `a.__iadd__` or `a.__add__`. */
function walkOperator(walk: Walk, node: Syntax): ValueId {
  const [left = UNKNOWN, right = UNKNOWN] = node.children.map((operand) => read(walk, operand));
  const operator = node.after(0);
  if (operator === 'in' || operator === 'not in') walk.implicit(right, '__contains__', node);
  const inPlace = node.type === 'augmented_assignment';
  const method = OPERATORS[inPlace ? operator.slice(0, -1) : operator];
  if (!method) return EXTERNAL;
  if (inPlace) walk.implicit(left, `__i${method}__`, node);
  if (inPlace) walk.effects.written(left, walk.lineOf(node));
  const result = walk.implicit(left, `__${method}__`, node);
  return node.type === 'binary_operator' ? result : EXTERNAL;
}

/**
 * A generator is recorded as returning a list of what it yields. A fixture's `yield db` gives the test `db` itself, and
 * the operand of `yield from` is already a collection.
 */
function walkYield(walk: Walk, node: Syntax): ValueId {
  const value = read(walk, node.children[0]);
  walk.effects.addUnlessInClosure(
    walk.function?.signature?.async ? 'AsyncGeneratorYield' : 'GeneratorYield',
    walk.lineOf(node),
  );
  if (walk.function?.fixture) walk.paths.returned(pathOf(walk, node.children[0]));
  const delegates = /^yield\s+from\b/.test(node.text);
  walk.returns(walk.function?.fixture || delegates ? value : walk.values.wrap('list', value));
  return UNKNOWN;
}

function walkComprehension(walk: Walk, node: Syntax): ValueId {
  for (const clause of node.children.slice(1)) {
    if (clause.type === 'for_in_clause') declareTarget(walk, clause.get('left'), itemOf(walk, clause.get('right')));
    else read(walk, clause);
  }
  return walk.values.wrap(
    'list',
    walk.branch(CHANCE.loop, () => read(walk, node.get('body'))),
  );
}
