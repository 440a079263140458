// Type annotations, read only for what they say about which methods a value has.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { keyName } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** `Readonly<Cart>` is treated as `Cart`. So is `Promise<Cart>`, because the walk ignores `await`. */
const SAME_MEMBERS_AS_ARGUMENT = new Set([
  'Promise',
  'PromiseLike',
  'Awaited',
  'Readonly',
  'Partial',
  'Required',
  'NonNullable',
  'Omit',
  'Pick',
]);
/** Generic types whose last argument is the type of their items: `Map<string, Cart>`. */
const COLLECTIONS = new Set([
  'Array',
  'ReadonlyArray',
  'Set',
  'ReadonlySet',
  'Iterable',
  'Map',
  'ReadonlyMap',
  'WeakMap',
  'Record',
]);

/** The declared type of a parameter, variable or field. */
export function annotatedType(walk: Walk, node: t.Node): ValueId | undefined {
  if (node.type === 'AssignmentPattern') return annotatedType(walk, node.left);
  if (node.type === 'TSParameterProperty') return annotatedType(walk, node.parameter);
  return 'typeAnnotation' in node && node.typeAnnotation ? typeValue(walk, node.typeAnnotation) : undefined;
}

/** A value of the given type. */
export function typeValue(walk: Walk, node: t.Node): ValueId {
  switch (node.type) {
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
    case 'TSTypeOperator':
      return typeValue(walk, node.typeAnnotation);
    case 'TSTypeReference':
      return referencedType(walk, node);
    case 'TSUnionType':
    case 'TSIntersectionType':
      return walk.values.either(...node.types.map((type) => typeValue(walk, type)));
    case 'TSArrayType':
      return walk.values.wrap('list', typeValue(walk, node.elementType));
    case 'TSTypeQuery':
      return namedType(walk, node.exprName);
    case 'TSThisType':
      return walk.thisValue;
    case 'TSTypeLiteral':
      return walk.values.wrap('instance', defineInterface(walk, '', node.members, []));
    case 'TSStringKeyword':
    case 'TSNumberKeyword':
    case 'TSBooleanKeyword':
    case 'TSLiteralType':
      return EXTERNAL;
    default:
      return UNKNOWN;
  }
}

/** A value of a named type: `Cart`, `Array<Cart>`, `ReturnType<typeof makeCart>`. `as const` names no type. */
function referencedType(walk: Walk, { typeName, typeParameters }: t.TSTypeReference): ValueId {
  const global = typeName.type === 'Identifier' && walk.scope.find(typeName.name) === undefined ? typeName.name : '';
  const [first, last] = [typeParameters?.params[0], typeParameters?.params.at(-1)];
  if (first && SAME_MEMBERS_AS_ARGUMENT.has(global)) return typeValue(walk, first);
  if (last && COLLECTIONS.has(global)) return walk.values.wrap('list', typeValue(walk, last));
  if (first && global === 'ReturnType') return walk.values.wrap('result', typeValue(walk, first));
  if (first && global === 'InstanceType') return walk.values.wrap('instance', typeValue(walk, first));
  return global === 'const' ? UNKNOWN : walk.values.wrap('instance', namedType(walk, typeName));
}

/** What a type's name refers to: the class or interface itself for `Cart` or `Shop.Cart`, and not an instance of it. */
export function namedType(walk: Walk, name: t.Node): ValueId {
  if (name.type === 'TSQualifiedName') return walk.values.member(namedType(walk, name.left), name.right.name);
  return name.type === 'Identifier' ? walk.find(name.name) : UNKNOWN;
}

/** Binds each type parameter to its constraint: with `<T extends Cart>`, a `T` has the methods of `Cart`. */
export function declareTypeParameters(walk: Walk, node: t.Node | null | undefined): void {
  if (node?.type !== 'TSTypeParameterDeclaration') return;
  for (const { name, constraint } of node.params)
    walk.scope.bind(name, constraint ? typeValue(walk, constraint) : UNKNOWN);
}

/** An interface becomes a container, and a type alias becomes a value of the type that it names. */
export function defineType(walk: Walk, node: t.TSInterfaceDeclaration | t.TSTypeAliasDeclaration): ValueId {
  return walk.inScope(() => {
    declareTypeParameters(walk, node.typeParameters);
    if (node.type === 'TSTypeAliasDeclaration') return typeValue(walk, node.typeAnnotation);
    const bases = (node.extends ?? []).map((base) => namedType(walk, base.expression));
    return defineInterface(walk, node.id.name, node.body.body, bases);
  });
}

function defineInterface(walk: Walk, name: string, members: t.TSTypeElement[], bases: ValueId[]): ValueId {
  const container = walk.container('interface', name);
  for (const base of bases) walk.addBase(container, base);
  for (const member of members) {
    if (member.type !== 'TSMethodSignature' && member.type !== 'TSPropertySignature') continue;
    const key = keyName(member.key, member.computed);
    if (key !== null) walk.addMember(container, key, interfaceMemberValue(walk, member));
  }
  return walk.values.container(container);
}

/** `load(): Cart` and `load: () => Cart` become a signature that returns a `Cart`. `cart: Cart` is a `Cart`. */
function interfaceMemberValue(walk: Walk, member: t.TSMethodSignature | t.TSPropertySignature): ValueId {
  const type = member.typeAnnotation?.typeAnnotation;
  const isMethod = member.type === 'TSMethodSignature';
  if (!isMethod && type?.type !== 'TSFunctionType') return type ? typeValue(walk, type) : UNKNOWN;
  const returned = !isMethod && type?.type === 'TSFunctionType' ? type.typeAnnotation : type;
  const header: UnitHeader = { kind: 'signature', ...walk.location('', member) };
  return walk.values.unit(walk.inUnit(header, () => walk.returns(returned ? typeValue(walk, returned) : UNKNOWN)));
}
