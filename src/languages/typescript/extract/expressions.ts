// Expressions. `evaluate` says how a value is obtained; whoever takes the value records how it is used, so a chain
// such as `a.b.c` makes one site and not three.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/facts-builder.ts';
import { childrenOf, keyName, type Member, spanOf } from '../syntax.ts';
import { walkAssignment, walkWrite } from './assignments.ts';
import { walkCall, walkTaggedTemplate } from './calls.ts';
import { defineClass, defineObject } from './classes.ts';
import { loadModule } from './commonjs.ts';
import { defineFunction } from './functions.ts';
import { walkJsx } from './jsx.ts';
import { typeValue } from './types.ts';
import type { Hint, Walk } from './walk.ts';

const NO_HINT: Hint = {};

export function read(walk: Walk, node: t.Node, hint = NO_HINT): ValueId {
  const value = evaluate(walk, node, hint);
  // The parts of a call or an assignment have their own sites already.
  if (walk.values.get(value).kind === 'result' || node.type === 'AssignmentExpression') return value;
  return walk.site('read', value, node);
}

export function evaluate(walk: Walk, node: t.Node, hint = NO_HINT): ValueId {
  switch (node.type) {
    case 'Identifier':
      return walk.find(node.name);
    case 'ThisExpression':
      return walk.self;
    case 'Super':
      return walk.values.wrap('bases', walk.self);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return memberOf(walk, node);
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
      return walkAssignment(walk, node, hint);
    case 'JSXElement':
    case 'JSXFragment':
      return walkJsx(walk, node);
    default:
      return evaluateOperator(walk, node, hint);
  }
}

function evaluateOperator(walk: Walk, node: t.Node, hint: Hint): ValueId {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSTypeAssertion':
    case 'TSSatisfiesExpression':
      return cast(walk, node, hint);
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
      return walk.values.wrap('list', walk.values.either(...items.slice(0, 32)));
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

/** Literals, and operators that give a primitive. */
function evaluatePlain(walk: Walk, node: t.Node): ValueId {
  if (node.type === 'YieldExpression')
    walk.effects.addOwn(walk.function?.signature?.async ? 'AsyncGeneratorYield' : 'GeneratorYield', walk.lineOf(node));
  if (node.type === 'StringLiteral') walk.string(node.value);
  if (node.type === 'TemplateElement') walk.string(node.value.cooked ?? '');
  if (node.type === 'StringLiteral' || node.type === 'TemplateElement') walk.literal(spanOf(node));
  else if (!node.type.endsWith('Literal') || node.type === 'TemplateLiteral') {
    for (const child of childrenOf(node)) read(walk, child);
  }
  return node.type === 'YieldExpression' || node.type === 'NullLiteral' ? UNKNOWN : EXTERNAL;
}

function memberOf(walk: Walk, node: Member): ValueId {
  const object = evaluate(walk, node.object);
  const name = keyName(node.property, node.computed);
  if (name === 'prototype') return walk.values.wrap('instance', walk.site('read', object, node));
  if (name !== null) return walk.values.member(object, name);
  read(walk, node.property);
  return walk.values.wrap('element', walk.site('read', object, node));
}

function cast(walk: Walk, node: t.TSAsExpression | t.TSTypeAssertion | t.TSSatisfiesExpression, hint: Hint): ValueId {
  const type = typeValue(walk, node.typeAnnotation);
  const value = evaluate(walk, node.expression, { ...hint, type: hint.type ?? type });
  if (type === UNKNOWN || type === EXTERNAL) return value;
  return walk.values.either(walk.site('read', value, node), type);
}
