// Classes and object literals.
import type * as t from '@babel/types';
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { isCall, isInlineFunction, keyName, namesOf, unwrap } from '../syntax.ts';
import { evaluate, read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { patternNames } from './patterns.ts';
import { walkStatement } from './statements.ts';
import { annotatedType, declareTypeParameters, namedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

type Method = t.ClassMethod | t.ClassPrivateMethod | t.TSDeclareMethod;
type Field = t.ClassProperty | t.ClassPrivateProperty | t.ClassAccessorProperty;

interface Owner {
  container: ContainerId;
  /** Undefined when its functions are too incidental to list, as in an object of options. */
  name: string | undefined;
  self: ValueId;
}

export function defineClass(walk: Walk, node: t.Class, hint: Hint): ValueId {
  const name = hint.name || node.id?.name || 'anonymous';
  let value = UNKNOWN;
  const location = walk.location(name, node, node.id ?? node);
  const unit = walk.inUnit({ kind: 'class', holdsTests: false, watchesSubclasses: false, ...location }, () => {
    const container = walk.container('class', name);
    value = walk.values.container(container);
    const outerSelf = walk.self;
    walk.inScope(() => walkClass(walk, node, { container, name, self: walk.values.wrap('instance', value) }));
    walk.self = outerSelf;
  });
  if (runsWhenDefined(node)) walk.site('setup', walk.values.unit(unit));
  else if (walk.unit.kind !== 'module') walk.site('mention', value);
  return value;
}

function walkClass(walk: Walk, node: t.Class, owner: Owner): void {
  if (node.type === 'ClassExpression' && node.id) walk.scope.bind(node.id.name, walk.values.container(owner.container));
  declareTypeParameters(walk, node.typeParameters);
  if (node.superClass) walk.addBase(owner.container, read(walk, node.superClass));
  for (const implemented of node.implements ?? []) {
    if (implemented.type !== 'ClassImplements') walk.addBase(owner.container, namedType(walk, implemented.expression));
  }
  walk.self = owner.self;
  applyDecorators(walk, node);
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock') walkStatement(walk, member);
    else if (member.type === 'TSIndexSignature') continue;
    else if ('params' in member) walkMethod(walk, member, owner);
    else walkField(walk, member, owner);
  }
}

/** Decorators and static code can hand the class to anyone, before any other code names it. */
function runsWhenDefined(node: t.Class): boolean {
  const runs = (member: t.ClassBody['body'][number]): boolean => {
    if (member.type === 'StaticBlock' || ('decorators' in member && member.decorators?.length)) return true;
    return 'value' in member && member.static && !!member.value && !/Literal$|Function/.test(unwrap(member.value).type);
  };
  return Boolean(node.decorators?.length) || isCall(node.superClass) || node.body.body.some(runs);
}

function applyDecorators(walk: Walk, node: { decorators?: t.Decorator[] | null }): void {
  for (const { expression } of node.decorators ?? []) walk.site('call', evaluate(walk, expression), expression);
}

function walkMethod(walk: Walk, node: Method, owner: Owner): void {
  applyDecorators(walk, node);
  const name = memberName(walk, node);
  walk.addMember(owner.container, name, defineFunction(walk, node, memberHint(owner, name, node)));
  for (const parameter of node.params) {
    // An injector makes objects of the classes that a constructor's parameters name.
    if (node.kind === 'constructor') walk.site('mention', annotatedType(walk, parameter) ?? UNKNOWN);
    if (parameter.type !== 'TSParameterProperty') continue;
    const type = annotatedType(walk, parameter) ?? UNKNOWN;
    for (const field of patternNames(parameter)) walk.addMember(owner.container, field, type);
  }
}

function walkField(walk: Walk, node: Field, owner: Owner): void {
  applyDecorators(walk, node);
  const name = memberName(walk, node);
  const type = annotatedType(walk, node);
  const value = node.value ? memberValue(walk, node.value, { ...memberHint(owner, name, node), type }) : UNKNOWN;
  walk.addMember(owner.container, name, walk.values.either(type ?? UNKNOWN, value));
}

export function defineObject(walk: Walk, node: t.ObjectExpression, hint: Hint): ValueId {
  const name = hint.name ?? (walk.atTopLevel ? walk.unit.name : undefined);
  const container = walk.container('object', name ?? '');
  const owner = { container, name, self: hint.self ?? walk.values.container(container) };
  if (hint.type !== undefined) walk.addBase(container, hint.type);
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') walk.addBase(container, read(walk, property.argument));
    else walkProperty(walk, property, owner);
  }
  return walk.values.container(container);
}

function walkProperty(walk: Walk, node: t.ObjectMethod | t.ObjectProperty, owner: Owner): void {
  const name = memberName(walk, node);
  const hint = memberHint(owner, name, node);
  const value = node.type === 'ObjectMethod' ? defineFunction(walk, node, hint) : memberValue(walk, node.value, hint);
  walk.site('mention', value, node);
  walk.addMember(owner.container, name, value);
}

function memberValue(walk: Walk, node: t.Node, hint: Hint): ValueId {
  if (isInlineFunction(unwrap(node))) return evaluate(walk, node, hint);
  // A nested object has a `this` of its own.
  return read(walk, node, { ...hint, self: undefined, container: undefined });
}

function memberHint({ container, name: owner, self }: Owner, name: string, node: t.Node & { key: t.Node }): Hint {
  const qualified = owner === undefined ? undefined : owner ? `${owner}.${name}` : name;
  return { name: qualified, nameNode: node.key, documented: node, container, self };
}

function memberName(walk: Walk, node: { key: t.Node; computed?: boolean | null }): string {
  const name = keyName(node.key, node.computed);
  if (name !== null) return name;
  read(walk, node.key);
  return `[${namesOf(node.key).join('.')}]`;
}
