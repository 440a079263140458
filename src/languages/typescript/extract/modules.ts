// Imports, exports and TypeScript namespaces. Importing or exporting a name does not count as a use of it.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER, MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import { isInlineFunction, isMember, keyName, namesOf, unwrap } from '../syntax.ts';
import { AUTO_MODULES, autoImport } from './auto-imports.ts';
import { setWholeExport, wholeModule } from './commonjs.ts';
import { declaredNames } from './declared-names.ts';
import { evaluate, read } from './expressions.ts';
import { loadModule } from './loads.ts';
import { walkBlock, walkDefinition, walkStatement } from './statements.ts';
import { namedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

type Export =
  | t.ExportNamedDeclaration
  | t.ExportDefaultDeclaration
  | t.ExportAllDeclaration
  | t.TSExportAssignment
  | t.TSImportEqualsDeclaration;

/** Binds each imported name to its export. `importOrigins` gets the export's name only for a named import. */
export function walkImport(walk: Walk, node: t.ImportDeclaration): void {
  const source = node.source.value;
  const isErased = node.importKind === 'type' || node.importKind === 'typeof';
  const isNamed = node.specifiers.every(({ type }) => type === 'ImportSpecifier');
  const prefix = walk.hasAutoImports && isNamed && !isErased ? AUTO_MODULES.get(source) : undefined;
  const module = prefix ? UNKNOWN : walk.import(isErased ? 'types' : 'module', source);
  for (const specifier of node.specifiers) {
    const name = specifier.type === 'ImportSpecifier' ? keyName(specifier.imported, false) : null;
    const exported = specifier.type === 'ImportDefaultSpecifier' ? 'default' : name;
    const variable = walk.declare(specifier.local.name);
    walk.values.assign(variable, prefix && name ? autoImport(walk, prefix, name) : exportOf(walk, module, exported));
    walk.importOrigins.set(variable, name ? [source, name] : [source]);
    walk.facts.imported.push(variable);
  }
}

/** The module's export of that name, or for a null name the module itself: `import * as price`. */
function exportOf(walk: Walk, module: ValueId, name: string | null): ValueId {
  if (name === null) return module;
  const member = walk.values.member(module, name);
  // The default import of a CommonJS module is its `exports`.
  return name === 'default' ? walk.values.first(member, wholeModule(walk, module)) : member;
}

export function walkExport(walk: Walk, node: Export): void {
  switch (node.type) {
    case 'ExportAllDeclaration':
      walk.addBase(walk.exports, walk.import(node.exportKind === 'type' ? 'types' : 'module', node.source.value));
      break;
    case 'ExportDefaultDeclaration':
      walk.addMember(walk.exports, 'default', defaultExport(walk, node));
      break;
    case 'TSExportAssignment':
      setWholeExport(walk, exportedValue(walk, node.expression, { name: 'default', docNode: node }));
      break;
    case 'TSImportEqualsDeclaration':
      walkImportEquals(walk, node);
      break;
    default:
      walkNamedExport(walk, node);
  }
}

/** `export const a = …`, `export { a as b }`, `export { a } from './a'` and `export * as a from './a'`. */
function walkNamedExport(walk: Walk, node: t.ExportNamedDeclaration): void {
  if (node.declaration) walkStatement(walk, node.declaration, node);
  for (const name of declaredNames(node.declaration)) walk.addMember(walk.exports, name, walk.find(name));
  const module = node.source && walk.import(node.exportKind === 'type' ? 'types' : 'module', node.source.value);
  for (const specifier of node.specifiers) {
    const fallback = specifier.type === 'ExportDefaultSpecifier' ? 'default' : null;
    const local = specifier.type === 'ExportSpecifier' ? keyName(specifier.local, false) : fallback;
    const value = module ? exportOf(walk, module, local) : walk.find(local ?? '');
    walk.addMember(walk.exports, keyName(specifier.exported, false) ?? '', value);
  }
}

/** The value of `export default`, which may be followed by a function, a class, an interface or an expression. */
function defaultExport(walk: Walk, node: t.ExportDefaultDeclaration): ValueId {
  const { declaration } = node;
  switch (declaration.type) {
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
    case 'ClassDeclaration':
      return walkDefinition(walk, declaration, node);
  }
  const [typeName] = declaredNames(declaration);
  if (!typeName) return exportedValue(walk, declaration, { name: 'default', docNode: node });
  walkStatement(walk, declaration);
  return walk.find(typeName);
}

/**
 * The value of an exported expression. One that computes something, as `export default createApp()` does, gets an
 * initialiser unit like a top-level variable, so that code which uses the export gets an edge to the code that made it.
 */
function exportedValue(walk: Walk, node: t.Node, hint: Hint): ValueId {
  const inner = unwrap(node);
  const defines = isInlineFunction(inner) || inner.type === 'ClassExpression';
  const ownId = inner.type === 'FunctionExpression' || inner.type === 'ClassExpression' ? inner.id : null;
  // `module.exports = function render() {}` is listed as `render`.
  if (ownId && hint.name === 'default') return evaluate(walk, node, { ...hint, name: ownId.name, nameNode: ownId });
  if (defines || inner.type === 'Identifier' || inner.type === 'AssignmentExpression')
    return evaluate(walk, node, hint);
  const variable = walk.values.variable(hint.name ?? '');
  // The method in `export default { render() {} }` is listed as `render`, not `default.render`.
  const name = inner.type === 'ObjectExpression' && hint.name === 'default' ? '' : hint.name;
  const unit = walk.inInitialiser(walk.initialiserHeader(hint.name ?? '', node), () =>
    walk.values.assign(variable, read(walk, node, { ...hint, name })),
  );
  walk.values.assign(variable, walk.values.unit(unit));
  return variable;
}

/** `import price = require('./price')` and `import Cart = Shop.Cart`. */
function walkImportEquals(walk: Walk, { id, moduleReference, isExport }: t.TSImportEqualsDeclaration): void {
  const external = moduleReference.type === 'TSExternalModuleReference';
  const variable = walk.declare(id.name);
  walk.values.assign(
    variable,
    external ? loadModule(walk, moduleReference.expression) : namedType(walk, moduleReference),
  );
  walk.facts.imported.push(variable);
  if (isExport) walk.addMember(MODULE_CONTAINER, id.name, variable);
}

/**
 * Records `namespace Shop { … }` as a container of its exports. The body of `namespace A.B {}` is the namespace `B`.
 */
export function defineNamespace(walk: Walk, node: t.TSModuleDeclaration): void {
  const { body } = node;
  if (node.declare || node.id.type !== 'Identifier' || !body) return;
  const outer = walk.exports;
  const container = walk.container('module', node.id.name);
  walk.values.assign(walk.declare(node.id.name), walk.values.container(container));
  walk.exports = container;
  walk.inScope(() => {
    if (body.type === 'TSModuleBlock') walkBlock(walk, body.body);
    else {
      defineNamespace(walk, body);
      for (const name of declaredNames(body)) walk.addMember(container, name, walk.find(name));
    }
  });
  walk.exports = outer;
}

/** Records `module.exports = …`, `module.exports.total = …` or `exports.total = …`. Null for any other assignment. */
export function assignExport(walk: Walk, node: t.AssignmentExpression, hint: Hint): ValueId | null {
  const names = namesOf(node.left);
  const path = names[0] === 'module' ? names.slice(1) : names;
  const [root, name, ...deeper] = path;
  if (root !== 'exports' || deeper.length > 0 || name === '' || node.operator !== '=') return null;
  const nameNode = isMember(node.left) ? node.left.property : node.left;
  const thisValue = name === undefined ? undefined : walk.find('exports');
  const named = { docNode: hint.docNode, name: name ?? hint.name ?? 'default', nameNode, thisValue };
  const value = exportedValue(walk, node.right, named);
  if (name !== undefined) walk.addMember(MODULE_CONTAINER, name, value);
  else if (names[0] === 'module') setWholeExport(walk, value);
  // In a UMD wrapper, `(function (exports) { exports.total = … })(…)`, `exports` may be any object, so the enclosing
  // function also gets an edge to the value.
  if (walk.unitId !== MODULE_UNIT && !walk.atTopLevel) walk.site('mention', value, node);
  return value;
}
