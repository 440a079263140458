// ES modules and TypeScript namespaces. Importing or exporting a name does not yet use it.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import { isInlineFunction, keyName, unwrap } from '../syntax.ts';
import { loadModule, setWholeExport, WHOLE_EXPORT } from './commonjs.ts';
import { evaluate, read } from './expressions.ts';
import { declaredNames } from './patterns.ts';
import { walkBlock, walkDefinition, walkStatement } from './statements.ts';
import { namedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

type Export =
  | t.ExportNamedDeclaration
  | t.ExportDefaultDeclaration
  | t.ExportAllDeclaration
  | t.TSExportAssignment
  | t.TSImportEqualsDeclaration;

export function walkImport(walk: Walk, node: t.ImportDeclaration): void {
  const source = node.source.value;
  const module = walk.import(node.importKind === 'type' || node.importKind === 'typeof' ? 'types' : 'module', source);
  for (const specifier of node.specifiers) {
    const name = specifier.type === 'ImportSpecifier' ? keyName(specifier.imported, false) : null;
    const exported = specifier.type === 'ImportDefaultSpecifier' ? 'default' : name;
    const variable = walk.declare(specifier.local.name);
    walk.values.assign(variable, exportOf(walk, module, exported));
    walk.origins.set(variable, name ? [source, name] : [source]);
    walk.facts.imported.push(variable);
  }
}

function exportOf(walk: Walk, module: ValueId, name: string | null): ValueId {
  if (name === null) return module;
  const member = walk.values.member(module, name);
  // The default import of a CommonJS module is its `exports`.
  return name === 'default'
    ? walk.values.first(member, walk.values.either(module, walk.values.member(module, WHOLE_EXPORT)))
    : member;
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
      setWholeExport(walk, exportedValue(walk, node.expression, { name: 'default', documented: node }));
      break;
    case 'TSImportEqualsDeclaration':
      walkImportEquals(walk, node);
      break;
    default:
      walkNamedExport(walk, node);
  }
}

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

function defaultExport(walk: Walk, node: t.ExportDefaultDeclaration): ValueId {
  const { declaration } = node;
  switch (declaration.type) {
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
    case 'ClassDeclaration':
      return walkDefinition(walk, declaration, node);
  }
  const [typeName] = declaredNames(declaration);
  if (!typeName) return exportedValue(walk, declaration, { name: 'default', documented: node });
  walkStatement(walk, declaration);
  return walk.find(typeName);
}

/** The value of an exported expression. Like a top-level variable's, its code matters only to those who use it. */
export function exportedValue(walk: Walk, node: t.Node, hint: Hint): ValueId {
  const inner = unwrap(node);
  const defines = isInlineFunction(inner) || inner.type === 'ClassExpression';
  const ownId = inner.type === 'FunctionExpression' || inner.type === 'ClassExpression' ? inner.id : null;
  if (ownId && hint.name === 'default') return evaluate(walk, node, { ...hint, name: ownId.name, nameNode: ownId });
  if (defines || inner.type === 'Identifier' || inner.type === 'AssignmentExpression')
    return evaluate(walk, node, hint);
  const variable = walk.values.variable(hint.name ?? '');
  // The functions of a default export's object are known by their own names.
  const name = inner.type === 'ObjectExpression' && hint.name === 'default' ? '' : hint.name;
  const unit = walk.inInitialiser({ kind: 'variable', ...walk.location(hint.name ?? '', node) }, () =>
    walk.values.assign(variable, read(walk, node, { ...hint, name })),
  );
  walk.values.assign(variable, walk.values.unit(unit));
  return variable;
}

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
