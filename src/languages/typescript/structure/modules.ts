// The statements of imports and exports. Each name gets its own, so that adding one leaves the others unchanged.
import type * as t from '@babel/types';
import type { Statement } from '../../../facts/structure.ts';
import { statementAt } from '../../shared/statements.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { WHOLE_EXPORT } from '../extract/commonjs.ts';
import { isCall, isInlineFunction, isMember, keyName, namesOf, stringOf, unwrap } from '../syntax.ts';
import { isErased } from './erased.ts';
import { traceOf } from './load-effects.ts';

export function importStatements(node: t.ImportDeclaration): Statement[] {
  // An import that binds nothing is written for its effects.
  if (node.specifiers.length === 0) return [statementAt(spanOf(node), { onLoad: 'runs' })];
  const context = (node.attributes ?? []).map(({ value }) => value.value).join();
  const common = { loads: node.source.value, context, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map((each) => statementAt(spanOf(each), { ...common, names: [each.local.name] })),
  ];
}

/** `export { a as b }`, `export { a } from './a'` and `export * as a from './a'`. */
export function listedExports(node: t.ExportNamedDeclaration): Statement[] {
  const common = { loads: node.source?.value, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map((specifier) =>
      statementAt(spanOf(specifier), { ...common, exports: [keyName(specifier.exported, false) ?? ''] }),
    ),
  ];
}

/** `export * from './a'`. Removing it has effects, since the names that it exported are no longer known. */
export function starExport(node: t.ExportAllDeclaration): Statement {
  const loads = node.source.value;
  return statementAt(spanOf(node), { loads, exportsAll: true, declaration: loads, hoisted: true });
}

/** `const a = require('./a')` and `const { a, b: c } = require('./a')`. `required` is the specifier and any members. */
export function requireStatements(pattern: t.Node, required: string[], whole: Statement): Statement[] {
  if (required.length > 2) return [{ ...whole, onLoad: 'runs' }];
  const [loads, context] = required;
  if (pattern.type === 'Identifier') return [{ ...whole, loads }];
  const properties = pattern.type === 'ObjectPattern' ? pattern.properties : [];
  const parts = properties.flatMap((property) =>
    property.type === 'ObjectProperty' && !property.computed && property.value.type === 'Identifier'
      ? statementAt(spanOf(property), { names: [property.value.name], loads, context })
      : [],
  );
  const isPlain = parts.length > 0 && parts.length === properties.length;
  return isPlain ? [{ ...whole, names: [] }, ...parts] : [{ ...whole, onLoad: 'runs' }];
}

/**
 * `module.exports = …`, `module.exports.a = …` or `exports.a = …`. Null for any other statement. The export `a` binds
 * the name `.a`, since the file can read it from any object: `this.a`, `exports.a`.
 */
export function commonJsExports(node: t.ExpressionStatement): Statement[] | null {
  const { expression } = node;
  if (expression.type !== 'AssignmentExpression' || expression.operator !== '=' || !isMember(expression.left))
    return null;
  const target = namesOf(expression.left).join('.');
  const name = target === WHOLE_EXPORT ? target : /^(?:module\.)?exports\.([^.]+)$/.exec(target)?.[1];
  if (name === undefined) return null;
  const value = unwrap(expression.right);
  const parts = name === WHOLE_EXPORT && value.type === 'ObjectExpression' ? propertyExports(value) : null;
  // The order of these assignments matters, since `module.exports = …` discards the earlier ones.
  const whole = statementAt(spanOf(node), { names: [WHOLE_EXPORT], exports: [name] });
  if (name !== WHOLE_EXPORT) return [exportOf({ ...whole, names: [`.${name}`] }, value)];
  return parts ? [whole, ...parts] : [exportOf(whole, value)];
}

/** Null if the object has a spread or a computed key, so that its names are not known. */
function propertyExports({ properties }: t.ObjectExpression): Statement[] | null {
  const parts = properties.flatMap((property) => {
    const name = property.type === 'SpreadElement' ? null : keyName(property.key, property.computed);
    if (name === null) return [];
    const statement = statementAt(spanOf(property), { names: [`.${name}`], exports: [name] });
    return property.type === 'ObjectProperty' ? exportOf(statement, property.value) : statement;
  });
  return parts.length === properties.length ? parts : null;
}

function exportOf(statement: Statement, value: t.Node): Statement {
  const isRequire = isCall(value) && namesOf(value.callee).join() === 'require' && !isCall(value.callee);
  const loads = isRequire ? stringOf(value.arguments[0]) : null;
  if (loads !== null) return { ...statement, loads };
  return { ...statement, ...traceOf(value), isFunction: isInlineFunction(value) };
}
