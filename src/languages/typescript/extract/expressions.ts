// Expressions. `evaluate` returns an expression's value, and its caller records how that value is used. So `a.b.c()`
// makes one site, a call, and no separate reads of `a` and `a.b`.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { childrenOf, keyName, type Member } from '../syntax.ts';
import { walkAssignment, walkWrite } from './assignments.ts';
import { walkCall, walkTaggedTemplate } from './calls.ts';
import { defineClass, defineObject } from './classes.ts';
import { defineFunction } from './functions.ts';
import { walkJsx } from './jsx.ts';
import { loadModule } from './loads.ts';
import { typeValue } from './types.ts';
import { type Hint, NO_HINT, type Walk } from './walk.ts';

/** Only the first items of an array literal count as its possible elements, so that a large table stays cheap. */
const MAX_ITEMS = 32;

/** Evaluates an expression and records that its value is read. */
export function read(walk: Walk, node: t.Node, hint = NO_HINT): ValueId {
  const value = evaluate(walk, node, hint);
  // The parts of a call or an assignment have their own sites already.
  if (walk.values.get(value).kind === 'result' || node.type === 'AssignmentExpression') return value;
  return walk.site('read', value, node);
}

/** Walks an expression and returns its value. It records the sites inside the expression, but no use of the value. */
export function evaluate(walk: Walk, node: t.Node, hint = NO_HINT): ValueId {
  switch (node.type) {
    case 'Identifier':
      return valueOfName(walk, node.name);
    case 'ThisExpression':
      return walk.thisValue;
    case 'Super':
      return walk.values.wrap('bases', walk.thisValue);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return evaluateMember(walk, node);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return walkCall(walk, node, hint);
    case 'TaggedTemplateExpression':
      return walkTaggedTemplate(walk, node);
    case 'ImportExpression':
      return loadModule(walk, node.source);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return defineFunction(walk, node, hint);
    case 'ClassExpression':
      return defineClass(walk, node, hint);
    case 'ObjectExpression':
      return defineObject(walk, node, hint);
    case 'AssignmentExpression':
      return node.operator === '??=' || node.operator === '||='
        ? walk.stores.ifUnset(() => walkAssignment(walk, node, hint))
        : walkAssignment(walk, node, hint);
    case 'JSXElement':
    case 'JSXFragment':
      return walkJsx(walk, node);
    default:
      return evaluateOperator(walk, node, hint);
  }
}

export function valueOfName(walk: Walk, name: string): ValueId {
  return walk.scope.find(name) ?? walk.undeclared(name);
}

function evaluateOperator(walk: Walk, node: t.Node, hint: Hint): ValueId {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSTypeAssertion':
    case 'TSSatisfiesExpression':
      return evaluateCast(walk, node, hint);
    case 'TSNonNullExpression':
    case 'TSInstantiationExpression':
    case 'TypeCastExpression':
    case 'JSXExpressionContainer':
      return evaluate(walk, node.expression, hint);
    case 'AwaitExpression':
      return evaluate(walk, node.argument);
    case 'ConditionalExpression': {
      read(walk, node.test);
      const consequent = walk.branch(CHANCE.branch, () => read(walk, node.consequent));
      return walk.values.either(
        consequent,
        walk.nested(CHANCE.otherwise, () => read(walk, node.alternate)),
      );
    }
    case 'LogicalExpression': {
      const left = read(walk, node.left);
      const right = walk.shortCircuit(() => read(walk, node.right));
      return node.operator === '&&' ? right : walk.values.either(left, right);
    }
    case 'ArrayExpression': {
      const items = node.elements.map((element) => (element ? read(walk, element) : UNKNOWN));
      return walk.values.wrap('list', walk.values.either(...items.slice(0, MAX_ITEMS)));
    }
    case 'UpdateExpression':
    case 'UnaryExpression':
      if (node.type === 'UpdateExpression' || node.operator === 'delete') walkWrite(walk, node.argument);
      else read(walk, node.argument);
      return EXTERNAL;
    case 'SpreadElement':
      return walk.values.wrap('element', read(walk, node.argument));
    case 'SequenceExpression':
      return node.expressions.map((expression) => read(walk, expression)).at(-1) ?? UNKNOWN;
    default:
      return evaluatePlain(walk, node);
  }
}

/**
 * Literals, `yield`, and any other expression, such as `a + b`. Its operands are read, and its value is not followed.
 */
function evaluatePlain(walk: Walk, node: t.Node): ValueId {
  if (node.type === 'YieldExpression')
    walk.effects.addUnlessInClosure(
      walk.function?.signature?.async ? 'AsyncGeneratorYield' : 'GeneratorYield',
      walk.lineOf(node),
    );
  if (node.type === 'StringLiteral') walk.string(node.value);
  if (node.type === 'TemplateElement') walk.string(node.value.cooked ?? '');
  if (node.type === 'StringLiteral' || node.type === 'TemplateElement') walk.literal(spanOf(node));
  else if (node.type === 'BinaryExpression') {
    read(walk, node.left);
    read(walk, node.right);
  } else if (!node.type.endsWith('Literal') || node.type === 'TemplateLiteral') {
    for (const child of childrenOf(node)) read(walk, child);
  }
  // `null` is unknown because it is usually a placeholder: `let cart = null` says nothing of what `cart` will be.
  return node.type === 'YieldExpression' || node.type === 'NullLiteral' ? UNKNOWN : EXTERNAL;
}

/** `cart.total` is a member, `carts[index]` is an element, and `Cart.prototype` is treated as an instance of `Cart`. */
function evaluateMember(walk: Walk, node: Member): ValueId {
  const object = evaluate(walk, node.object);
  const name = keyName(node.property, node.computed);
  if (name === 'prototype') return walk.values.wrap('instance', walk.site('read', object, node));
  if (name !== null) return walk.values.member(object, name);
  read(walk, node.property);
  return walk.values.wrap('element', walk.site('read', object, node));
}

/** `load() as Cart` may be whatever `load()` resolves to, or an instance of `Cart`. */
function evaluateCast(
  walk: Walk,
  node: t.TSAsExpression | t.TSTypeAssertion | t.TSSatisfiesExpression,
  hint: Hint,
): ValueId {
  const type = typeValue(walk, node.typeAnnotation);
  const value = evaluate(walk, node.expression, { ...hint, type: hint.type ?? type });
  if (type === UNKNOWN || type === EXTERNAL) return value;
  return walk.values.either(walk.site('read', value, node), type);
}
