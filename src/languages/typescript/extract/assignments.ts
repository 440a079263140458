// Assignments, which in JavaScript also define methods and exports.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { type Call, isInlineFunction, isMember, keyName, type Member, namesOf, stringOf, unwrap } from '../syntax.ts';
import { assignExport } from './commonjs.ts';
import { evaluate, read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { assignPattern } from './patterns.ts';
import type { Hint, Walk } from './walk.ts';

export function walkAssignment(walk: Walk, node: t.AssignmentExpression, hint: Hint): ValueId {
  const exported = assignExport(walk, node, hint);
  if (exported !== null) return exported;
  const left = unwrap(node.left);
  if (isMember(left)) return assignMember(walk, left, node.right, hint);
  const named = left.type === 'Identifier' && walk.atTopLevel;
  const value = read(walk, node.right, named ? { ...hint, name: left.name, nameNode: left } : {});
  walk.tests.from(node.right, () => assignPattern(walk, left, value));
  if (left.type === 'Identifier') walk.effects.written(walk.find(left.name), walk.lineOf(node));
  return value;
}

/** The target of an assignment, `++` or `delete`. */
export function walkWrite(walk: Walk, target: t.Node): void {
  const value = walk.site('write', evaluate(walk, target), target);
  if (namesOf(target).slice(0, 2).join('.') === 'process.env') walk.effects.add('EnvVarMutation', walk.lineOf(target));
  else walk.effects.written(value, walk.lineOf(target));
}

function assignMember(walk: Walk, target: Member, right: t.Node, { documented }: Hint): ValueId {
  const name = keyName(target.property, target.computed);
  if (name === null || !definesMember(walk, target, right)) {
    walkWrite(walk, target);
    return read(walk, right);
  }
  const object = read(walk, target.object);
  const path = namesOf(target.object).filter((part) => part !== 'prototype' && part !== '');
  const container = walk.extension(object, path.join('.'));
  if (name === 'prototype') {
    const self = walk.values.wrap('instance', object);
    const prototype = read(walk, right, { name: path.join('.'), self });
    walk.addBase(container, prototype);
    return prototype;
  }
  walk.effects.written(walk.site('write', walk.values.member(object, name), target), walk.lineOf(target));
  const listed = walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object);
  const hint = { name: listed ? [...path, name].join('.') : undefined, nameNode: target.property, documented };
  const method = isInlineFunction(unwrap(right)) ? { container, self: object } : {};
  const value = walk.site('mention', evaluate(walk, right, { ...hint, ...method }), right);
  if (value !== UNKNOWN) walk.addMember(container, name, value);
  return value;
}

/** `Object.defineProperty(object, "name", { get() {} })`, and helpers of the form `defineGetter(object, "name", get)`. */
export function definePropertyBy(walk: Walk, call: Call, names: string[]): ValueId | null {
  const [target, key, last] = call.arguments;
  const name = stringOf(key);
  if (!target || name === null || !last || !walk.atTopLevel) return null;
  const isHelper = /getter/i.test(names.at(-1) ?? '') && isInlineFunction(last);
  if (!isHelper && !(names.join('.') === 'Object.defineProperty' && last.type === 'ObjectExpression')) return null;

  walk.site('call', evaluate(walk, call.callee), call);
  const object = read(walk, target);
  const path = namesOf(target).filter((part) => part !== 'prototype');
  const container = walk.extension(object, path.join('.'));
  const define = (node: t.Node, role: string | null, nameNode: t.Node): void => {
    const accessor = role === 'get' || role === 'set' ? role : undefined;
    const hint = { name: [...path, name].join('.'), nameNode, container, self: object, accessor } as const;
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

/** Most assignments inside functions only change the state of one object, and say nothing of its type. */
function definesMember(walk: Walk, target: Member, right: t.Node): boolean {
  if (walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object)) return true;
  return target.object.type === 'Identifier' && isInlineFunction(unwrap(right));
}

function isPrototype(node: t.Node): boolean {
  return isMember(node) && keyName(node.property, node.computed) === 'prototype';
}
