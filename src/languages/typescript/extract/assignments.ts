// Assignments, which in JavaScript also define methods and exports.
import type * as t from '@babel/types';
import { UNKNOWN, type ValueId } from '../../facts.ts';
import { isInlineFunction, isMember, keyName, type Member, namesOf, unwrap } from '../syntax.ts';
import { assignExport } from './commonjs.ts';
import { evaluate, read } from './expressions.ts';
import { assignPattern } from './patterns.ts';
import type { Hint, Walk } from './walk.ts';

export function walkAssignment(walk: Walk, node: t.AssignmentExpression, hint: Hint): ValueId {
  const exported = assignExport(walk, node, hint);
  if (exported !== null) return exported;
  const left = unwrap(node.left);
  if (isMember(left)) return assignMember(walk, left, node.right, hint);
  const named = left.type === 'Identifier' && walk.atTopLevel;
  const value = read(walk, node.right, named ? { ...hint, name: left.name, nameNode: left } : {});
  assignPattern(walk, left, value);
  return value;
}

function assignMember(walk: Walk, target: Member, right: t.Node, { documented }: Hint): ValueId {
  const name = keyName(target.property, target.computed);
  if (name === null || !definesMember(walk, target, right)) {
    walk.site('write', evaluate(walk, target), walk.lineOf(target));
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
  walk.site('write', walk.values.member(object, name), walk.lineOf(target));
  const listed = walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object);
  const hint = { name: listed ? [...path, name].join('.') : undefined, nameNode: target.property, documented };
  const method = isInlineFunction(unwrap(right)) ? { container, self: object } : {};
  const value = walk.site('mention', evaluate(walk, right, { ...hint, ...method }), walk.lineOf(right));
  if (value !== UNKNOWN) walk.addMember(container, name, value);
  return value;
}

/** Most assignments inside functions only change the state of one object, and say nothing of its type. */
function definesMember(walk: Walk, target: Member, right: t.Node): boolean {
  if (walk.atTopLevel || target.object.type === 'ThisExpression' || isPrototype(target.object)) return true;
  return target.object.type === 'Identifier' && isInlineFunction(unwrap(right));
}

function isPrototype(node: t.Node): boolean {
  return isMember(node) && keyName(node.property, node.computed) === 'prototype';
}
