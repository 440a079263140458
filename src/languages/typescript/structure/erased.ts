// The syntax that a compiler removes before the code runs.
import type * as t from '@babel/types';
import { wordPattern, wordSet } from '../../../support/name-lists.ts';

const TYPE_DECLARATION = wordPattern(String.raw`
  TSInterfaceDeclaration TSTypeAliasDeclaration TSDeclareFunction TSDeclareMethod TSIndexSignature
  TSNamespaceExportDeclaration TypeAlias OpaqueType InterfaceDeclaration Declare\w+`);

/** The fields of a node that hold a type or a modifier for the type checker. */
const TYPE_FIELDS = wordSet(`
  typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements predicate
  variance accessibility readonly override definite abstract declare importKind exportKind`);

const CASTS = wordSet(`
  TSAsExpression TSSatisfiesExpression TSNonNullExpression TSTypeAssertion TSInstantiationExpression TypeCastExpression`);

/** Whether the whole node is removed: an interface, an overload, `import type`, `declare const a`, a `this` parameter. */
export function isErased(node: t.Node): boolean {
  // The members of `declare const enum` are copied into the code that uses them.
  if (node.type === 'TSEnumDeclaration') return false;
  if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration')
    return node.declaration ? isErased(node.declaration) : node.exportKind === 'type';
  if (node.type === 'TSModuleBlock') return node.body.every(isErased);
  if (node.type === 'TSModuleDeclaration') return node.declare === true || !node.body || isErased(node.body);
  return (
    TYPE_DECLARATION.test(node.type) ||
    ('declare' in node && node.declare === true) ||
    ('importKind' in node && (node.importKind === 'type' || node.importKind === 'typeof')) ||
    ('exportKind' in node && node.exportKind === 'type') ||
    (node.type === 'ClassProperty' && node.abstract === true) ||
    (node.type === 'Identifier' && node.name === 'this' && Boolean(node.typeAnnotation))
  );
}

export function isTypeField(node: t.Node, field: string): boolean {
  // `optional` marks both the parameter in `f(a?)` and the access in `a?.b`.
  return TYPE_FIELDS.has(field) || (field === 'optional' && !node.type.startsWith('Optional'));
}

/** Whether the node only gives its `expression` a type: `a as B`, `a!`. */
export function isCast(node: t.Node): node is t.Node & { expression: t.Expression } {
  return CASTS.has(node.type);
}
