// From a TypeScript type to a fast-check arbitrary.
import type * as t from '@babel/types';
import type { ModuleSource } from '../../../candidates/function-source.ts';
import { keyName } from '../../../languages/typescript/syntax.ts';
import { allOf } from '../type-text.ts';
import { declarationOf, parseType } from './declarations.ts';

/** Numbers are small integers, because a huge one that is used as a size or a count would exhaust the memory. */
const KEYWORDS: Partial<Record<t.TSType['type'], string>> = {
  TSStringKeyword: 'fc.string()',
  TSNumberKeyword: 'fc.integer({ min: -1000, max: 1000 })',
  TSBooleanKeyword: 'fc.boolean()',
  TSBigIntKeyword: 'fc.bigInt()',
  TSUnknownKeyword: 'fc.anything()',
  TSNullKeyword: 'fc.constant(null)',
  TSUndefinedKeyword: 'fc.constant(undefined)',
};
const NULLISH = [KEYWORDS.TSNullKeyword, KEYWORDS.TSUndefinedKeyword];

/**
 * By default fast-check generates some objects with a null prototype, which fail a strict comparison with a literal.
 */
const NO_NULL_PROTOTYPE = 'noNullPrototype: true';

/** Keyed by the type's name and its number of type arguments. */
const BUILT_IN = new Map<string, (inner: string) => string>([
  ['Date/0', () => 'fc.date({ noInvalidDate: true })'],
  ['URL/0', () => 'fc.webUrl().map((url) => new URL(url))'],
  ['Uint8Array/0', () => 'fc.uint8Array()'],
  ['Buffer/0', () => 'fc.uint8Array().map((bytes) => Buffer.from(bytes))'],
  ['ArrayBuffer/0', () => 'fc.uint8Array().map((bytes) => bytes.slice().buffer)'],
  ['ArrayBufferLike/0', () => 'fc.uint8Array().map((bytes) => bytes.slice().buffer)'],
  ['Readonly/1', (inner) => inner],
  ...['Array', 'ReadonlyArray', 'Iterable'].map(
    (name) => [`${name}/1`, (item: string) => `fc.array(${item})`] as const,
  ),
  ...['Set', 'ReadonlySet'].map(
    (name) => [`${name}/1`, (item: string) => `fc.array(${item}).map((items) => new Set(items))`] as const,
  ),
  ...['Map', 'ReadonlyMap'].map(
    (name) => [`${name}/2`, (pair: string) => `fc.array(fc.tuple(${pair})).map((pairs) => new Map(pairs))`] as const,
  ),
]);

/** Stops the recursion on a recursive type. */
const MAX_DEPTH = 6;
/** In characters. A longer arbitrary would make the scaffold too hard to review. */
const MAX_LENGTH = 600;

/** Null if values of the type cannot be generated. */
export function arbitraryFor(type: string, module: ModuleSource): string | null {
  const arbitrary = arbitraryOf(parseType(type), module, 0);
  return arbitrary !== null && arbitrary.length <= MAX_LENGTH ? arbitrary : null;
}

function arbitraryOf(node: t.Node | null | undefined, module: ModuleSource, depth: number): string | null {
  if (!node || depth > MAX_DEPTH) return null;
  const inner = (type: t.Node): string | null => arbitraryOf(type, module, depth + 1);
  switch (node.type) {
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
      return arbitraryOf(node.typeAnnotation, module, depth);
    case 'TSTypeOperator':
      return node.operator === 'readonly' ? inner(node.typeAnnotation) : null;
    case 'TSNamedTupleMember':
      return inner(node.elementType);
    case 'TSLiteralType':
      return fcCall('constant', [literalOf(node)]);
    case 'TSArrayType':
      return fcCall('array', [inner(node.elementType)]);
    case 'TSTupleType':
      return fcCall('tuple', node.elementTypes.map(inner));
    case 'TSUnionType':
      return (
        fcCall('constantFrom', node.types.map(literalOf)) ?? oneOf(node.types.flatMap((type) => inner(type) ?? []))
      );
    case 'TSTypeLiteral':
      return recordOf(node.members, inner);
    case 'TSTypeReference':
      return referenceOf(node, module, depth + 1);
    default:
      return KEYWORDS[node.type as t.TSType['type']] ?? null;
  }
}

/** The text `fc.array(fc.string())`, or null if one of its arguments cannot be generated. */
function fcCall(name: string, args: (string | null)[]): string | null {
  return args.includes(null) ? null : `fc.${name}(${args.join(', ')})`;
}

function literalOf(node: t.TSType): string | null {
  const literal = node.type === 'TSLiteralType' ? node.literal : null;
  return literal && 'value' in literal && literal.type !== 'BigIntLiteral' ? JSON.stringify(literal.value) : null;
}

/**
 * Takes the members of a union that can be generated. For `Socket | null` that is only null, which would test nothing.
 */
function oneOf(options: string[]): string | null {
  if (options.every((option) => NULLISH.includes(option))) return null;
  return options.length === 1 ? options.join() : fcCall('oneof', options);
}

function recordOf(members: readonly t.TSTypeElement[], inner: (type: t.Node) => string | null): string | null {
  const fields: [key: string, arbitrary: string, optional: boolean][] = [];
  for (const member of members) {
    const key = member.type === 'TSPropertySignature' ? keyName(member.key, member.computed ?? false) : null;
    const arbitrary = key !== null && member.typeAnnotation ? inner(member.typeAnnotation) : null;
    const optional = 'optional' in member && member.optional === true;
    if (key !== null && arbitrary !== null) fields.push([key, arbitrary, optional]);
    else if (!optional) return null;
  }
  if (fields.length === 0) return null;
  const body = fields.map(([key, arbitrary]) => `${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${arbitrary}`);
  const required = fields.flatMap(([key, , optional]) => (optional ? [] : key));
  const keys = required.length < fields.length ? `requiredKeys: ${JSON.stringify(required)}, ` : '';
  return `fc.record({ ${body.join(', ')} }, { ${keys}${NO_NULL_PROTOTYPE} })`;
}

function referenceOf(
  { typeName, typeParameters }: t.TSTypeReference,
  module: ModuleSource,
  depth: number,
): string | null {
  if (typeName.type !== 'Identifier') return null;
  const declared = declarationOf(typeName.name, module);
  if (declared) {
    const { node } = declared;
    if (node.type === 'TSTypeAliasDeclaration') return arbitraryOf(node.typeAnnotation, declared.module, depth);
    return node.extends?.length ? null : recordOf(node.body.body, (type) => arbitraryOf(type, declared.module, depth));
  }
  const args = allOf(typeParameters?.params.map((type) => arbitraryOf(type, module, depth)) ?? []);
  if (!args) return null;
  if (typeName.name === 'Record')
    return args[0] === KEYWORDS.TSStringKeyword ? fcCall('dictionary', [...args, `{ ${NO_NULL_PROTOTYPE} }`]) : null;
  return BUILT_IN.get(`${typeName.name}/${args.length}`)?.(args.join(', ')) ?? null;
}
