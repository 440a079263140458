// Type annotations, read only for what they say about which methods a value has.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { keyName } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** Generic types that have the members of their first argument, given that `await` is ignored. */
const TRANSPARENT = new Set([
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
/** Generic types that hold items of their last argument. */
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
      return walk.self;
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

function referencedType(walk: Walk, { typeName, typeParameters }: t.TSTypeReference): ValueId {
  const global = typeName.type === 'Identifier' && walk.scope.find(typeName.name) === undefined ? typeName.name : '';
  const [first, last] = [typeParameters?.params[0], typeParameters?.params.at(-1)];
  if (first && TRANSPARENT.has(global)) return typeValue(walk, first);
  if (last && COLLECTIONS.has(global)) return walk.values.wrap('list', typeValue(walk, last));
  if (first && global === 'ReturnType') return walk.values.wrap('result', typeValue(walk, first));
  if (first && global === 'InstanceType') return walk.values.wrap('instance', typeValue(walk, first));
  return global === 'const' ? UNKNOWN : walk.values.wrap('instance', namedType(walk, typeName));
}

export function namedType(walk: Walk, name: t.Node): ValueId {
  if (name.type === 'TSQualifiedName') return walk.values.member(namedType(walk, name.left), name.right.name);
  return name.type === 'Identifier' ? walk.find(name.name) : UNKNOWN;
}

export function declareTypeParameters(walk: Walk, node: t.Node | null | undefined): void {
  if (node?.type !== 'TSTypeParameterDeclaration') return;
  for (const { name, constraint } of node.params)
    walk.scope.bind(name, constraint ? typeValue(walk, constraint) : UNKNOWN);
}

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
    if (key !== null) walk.addMember(container, key, signatureOf(walk, member));
  }
  return walk.values.container(container);
}

function signatureOf(walk: Walk, member: t.TSMethodSignature | t.TSPropertySignature): ValueId {
  const type = member.typeAnnotation?.typeAnnotation;
  const isMethod = member.type === 'TSMethodSignature';
  if (!isMethod && type?.type !== 'TSFunctionType') return type ? typeValue(walk, type) : UNKNOWN;
  const returned = !isMethod && type?.type === 'TSFunctionType' ? type.typeAnnotation : type;
  const header: UnitHeader = { kind: 'signature', ...walk.location('', member) };
  return walk.values.unit(walk.inUnit(header, () => walk.returns(returned ? typeValue(walk, returned) : UNKNOWN)));
}
