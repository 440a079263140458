// Classes and object literals.
import type * as t from '@babel/types';
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { isCall, isInlineFunction, keyName, namesOf, unwrap } from '../syntax.ts';
import { recordComponentFiles } from './angular.ts';
import { patternNames } from './declared-names.ts';
import { evaluate, read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { controllerPath, recordControllerMethod } from './http.ts';
import { PROVIDER_KEYS, recordInjectedParameter, recordProviders } from './injection.ts';
import { walkStatement } from './statements.ts';
import { annotatedType, declareTypeParameters, namedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

type Method = t.ClassMethod | t.ClassPrivateMethod | t.TSDeclareMethod;
type Field = t.ClassProperty | t.ClassPrivateProperty | t.ClassAccessorProperty;

/** The class or object literal whose members are being walked. */
interface Owner {
  container: ContainerId;
  /** The prefix of its methods' names. Undefined if they are not listed, as for `fetch({ onError() {} })` in a body. */
  name: string | undefined;
  thisValue: ValueId;
}

/** Records a class as a unit and a container, and returns the container. */
export function defineClass(walk: Walk, node: t.Class, hint: Hint): ValueId {
  const name = hint.name || node.id?.name || 'anonymous';
  let value = UNKNOWN;
  const location = walk.location(name, node, node.id ?? node);
  const unit = walk.inUnit({ kind: 'class', holdsTests: false, watchesSubclasses: false, ...location }, () => {
    const container = walk.container('class', name);
    value = walk.values.container(container);
    const outerThis = walk.thisValue;
    walk.inScope(() => walkClass(walk, node, { container, name, thisValue: walk.values.wrap('instance', value) }));
    walk.thisValue = outerThis;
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
  walk.thisValue = owner.thisValue;
  applyDecorators(walk, node);
  for (const { expression } of node.decorators ?? []) recordComponentFiles(walk, expression);
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock') walkStatement(walk, member);
    else if (member.type === 'TSIndexSignature') continue;
    else if ('params' in member) walkMethod(walk, member, owner, node);
    else walkField(walk, member, owner);
  }
}

/**
 * Whether defining the class runs code, which could register it for use by code that never names it:
 * `@Injectable() class A {}`, `class A extends mixin(B) {}`, `static instance = new A()` or a static block.
 */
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

function walkMethod(walk: Walk, node: Method, owner: Owner, classNode: t.Class): void {
  const controller = controllerPath(classNode);
  if (controller === undefined) applyDecorators(walk, node);
  const used = controller === undefined ? [] : walk.registering(() => applyDecorators(walk, node)).used;
  const name = memberName(walk, node);
  const method = defineFunction(walk, node, memberHint(owner, name, node));
  walk.addMember(owner.container, name, method);
  if (controller !== undefined && node.type === 'ClassMethod')
    recordControllerMethod(walk, controller, node, { handler: method, used });
  for (const parameter of node.params) {
    // With dependency injection, `constructor(db: Db)` causes a `Db` to be created although no code says `new Db()`.
    if (node.kind === 'constructor') {
      const injected = walk.site('mention', annotatedType(walk, parameter) ?? UNKNOWN);
      if (classNode.decorators?.length) recordInjectedParameter(walk, method, injected);
    }
    if (parameter.type !== 'TSParameterProperty') continue;
    // `constructor(private db: Db)` also declares the field `db`.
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

/** Records an object literal as a container. What it spreads, and its declared type, become its bases. */
export function defineObject(walk: Walk, node: t.ObjectExpression, hint: Hint): ValueId {
  const name = hint.name ?? (walk.atTopLevel ? walk.unit.name : undefined);
  const container = walk.container('object', name ?? '');
  const owner = { container, name, thisValue: hint.thisValue ?? walk.values.container(container) };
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
  if (PROVIDER_KEYS.has(name)) recordProviders(walk, value);
  walk.addMember(owner.container, name, value);
}

/** The value of a field or property. A function there, as in `{ total: () => … }`, is a method of the owner. */
function memberValue(walk: Walk, node: t.Node, hint: Hint): ValueId {
  if (isInlineFunction(unwrap(node))) return evaluate(walk, node, hint);
  // In `{ tax: { rate() {} } }`, `rate` belongs to the inner object, so the owner is not passed down.
  return read(walk, node, { ...hint, thisValue: undefined, container: undefined });
}

/** Names a member `Cart.total`, or `total` if the owner's name is '', or not at all if the owner has none. */
function memberHint({ container, name: owner, thisValue }: Owner, name: string, node: t.Node & { key: t.Node }): Hint {
  const qualified = owner === undefined ? undefined : owner ? `${owner}.${name}` : name;
  return { name: qualified, nameNode: node.key, docNode: node, container, thisValue };
}

/** A computed key is named as it is written, `[Symbol.iterator]`, and its expression is walked. */
function memberName(walk: Walk, node: { key: t.Node; computed?: boolean | null }): string {
  const name = keyName(node.key, node.computed);
  if (name !== null) return name;
  read(walk, node.key);
  return `[${namesOf(node.key).join('.')}]`;
}
