// Assignments, which in JavaScript also define methods and exports.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import {
  type Call,
  type CalleeName,
  isInlineFunction,
  isMember,
  keyName,
  type Member,
  namesOf,
  stringOf,
  unwrap,
} from '../syntax.ts';
import { evaluate, read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { assignExport } from './modules.ts';
import { pathOf } from './paths.ts';
import { assignPattern } from './patterns.ts';
import type { Hint, Walk } from './walk.ts';

/** Walks `left = right` and returns its value. At the top level, `total = () => …` names the function `total`. */
export function walkAssignment(walk: Walk, node: t.AssignmentExpression, hint: Hint): ValueId {
  recordAssignedPath(walk, node);
  const exported = assignExport(walk, node, hint);
  if (exported !== null) return exported;
  const left = unwrap(node.left);
  if (isMember(left)) return assignMember(walk, left, node.right, hint);
  const named = left.type === 'Identifier' && walk.atTopLevel;
  const value = read(walk, node.right, named ? { ...hint, name: left.name, nameNode: left } : {});
  walk.tests.assigningFrom(node.right, () => assignPattern(walk, left, value));
  if (left.type === 'Identifier') walk.effects.written(walk.find(left.name), walk.lineOf(node));
  return value;
}

function recordAssignedPath(walk: Walk, { left, right, operator }: t.AssignmentExpression): void {
  if (operator === '+=') return;
  if (left.type === 'Identifier') walk.paths.assign(walk.find(left.name), pathOf(walk, right));
  else walk.paths.publish(namesOf(left).at(-1) ?? '', pathOf(walk, right));
}

/** Records a write to the target of an assignment, `++` or `delete`, and its effect. */
export function walkWrite(walk: Walk, target: t.Node): void {
  const value = walk.site('write', evaluate(walk, target), target);
  if (namesOf(target).slice(0, 2).join('.') === 'process.env') walk.effects.add('EnvVarMutation', walk.lineOf(target));
  else walk.effects.written(value, walk.lineOf(target));
}

/**
 * Walks `object.name = right`. If that defines a member, as `View.prototype.render = function () {}` does, the member
 * is added to an extension of the object, so that `view.render()` resolves to it.
 */
function assignMember(walk: Walk, target: Member, right: t.Node, { docNode }: Hint): ValueId {
  const name = keyName(target.property, target.computed);
  if (name === null || !definesMember(walk, target, right)) {
    walkWrite(walk, target);
    return read(walk, right);
  }
  const object = read(walk, target.object);
  const path = namesOf(target.object).filter((part) => part !== 'prototype' && part !== '');
  const container = walk.extension(object, path.join('.'));
  // After `View.prototype = { render() {} }`, a `View` inherits the members of that object.
  if (name === 'prototype') {
    const thisValue = walk.values.wrap('instance', object);
    const prototype = read(walk, right, { name: path.join('.'), thisValue });
    walk.addBase(container, prototype);
    return prototype;
  }
  walk.effects.written(walk.site('write', walk.values.member(object, name), target), walk.lineOf(target));
  // Inside a function, `socket.onclose = () => …` is a closure, but `this.close = () => …` is a listed function.
  const listed = walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object);
  const hint = { name: listed ? [...path, name].join('.') : undefined, nameNode: target.property, docNode };
  const method = isInlineFunction(unwrap(right)) ? { container, thisValue: object } : {};
  const value = walk.site('mention', evaluate(walk, right, { ...hint, ...method }), right);
  if (value !== UNKNOWN) walk.addMember(container, name, value);
  return value;
}

/**
 * Adds the member that a top-level `Object.defineProperty(object, "name", { get() {} })` defines, or a helper of the
 * form `defineGetter(object, "name", get)`. Returns the object, or null for any other call.
 */
export function walkDefineProperty(walk: Walk, call: Call, callee: CalleeName): ValueId | null {
  if (call.arguments.length < 3) return null;
  const [target, key, last] = call.arguments;
  const name = stringOf(key);
  if (!target || name === null || !last || !walk.atTopLevel) return null;
  const isHelper = /getter/i.test(callee.last) && isInlineFunction(last);
  if (!isHelper && !(callee.dotted === 'Object.defineProperty' && last.type === 'ObjectExpression')) return null;

  walk.site('call', evaluate(walk, call.callee), call);
  const object = read(walk, target);
  const path = namesOf(target).filter((part) => part !== 'prototype');
  const container = walk.extension(object, path.join('.'));
  const define = (node: t.Node, role: string | null, nameNode: t.Node): void => {
    const accessor = role === 'get' || role === 'set' ? role : undefined;
    const hint = { name: [...path, name].join('.'), nameNode, container, thisValue: object, accessor } as const;
    const value = node.type === 'ObjectMethod' ? defineFunction(walk, node, hint) : evaluate(walk, node, hint);
    walk.site('mention', value, node);
    if (accessor || role === 'value') walk.addMember(container, name, value);
  };
  if (last.type !== 'ObjectExpression') define(last, 'get', last);
  for (const part of last.type === 'ObjectExpression' ? last.properties : []) {
    if (part.type === 'SpreadElement') read(walk, part);
    else define(part.type === 'ObjectMethod' ? part : part.value, keyName(part.key, part.computed), part.key);
  }
  return object;
}

/**
 * Whether an assignment adds a member that other code can look up: any at the top level, `this.db = db`,
 * `View.prototype.x = …` and `app.use = () => …`. Another, such as `cart.count = 1` in a function, only changes the
 * state of one object.
 */
function definesMember(walk: Walk, target: Member, right: t.Node): boolean {
  if (walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object)) return true;
  return target.object.type === 'Identifier' && isInlineFunction(unwrap(right));
}

function isPrototype(node: t.Node): boolean {
  return isMember(node) && keyName(node.property, node.computed) === 'prototype';
}
