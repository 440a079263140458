// Describes each top-level declaration of a Go file. Their order means nothing, except among those that run code.
import type { Statement } from '../../../facts/structure.ts';
import { statementAt } from '../../shared/statements.ts';
import type { Parsed, Syntax } from '../../shared/tree-sitter/syntax.ts';
import { Directives } from '../directives.ts';
import { importsOf, type NamedImport } from '../import-names.ts';
import { isSetup, makesCall } from '../initialisation.ts';
import { BUILTINS } from '../standard-library.ts';
import { receiverTypeOf, specsOf, typeNameOf } from '../syntax.ts';

export function statementsOf(tree: Parsed): Statement[] {
  const [directives, imports] = [new Directives(tree), importsOf(tree.root)];
  const declarations = tree.root.children;
  const typeSpecs = declarations.filter(({ type }) => type === 'type_declaration').flatMap(specsOf);
  const ownTypes = new Set(typeSpecs.flatMap(({ node }) => namesOf(node).names));
  const importAt = new Map(imports.map((each) => [each.node, each]));
  const contextOf = (node: Syntax): string =>
    directives
      .above(node)
      .map(({ text }) => text.trimEnd())
      .join();
  const describe = (node: Syntax, fields: Partial<Statement>): Statement =>
    statementAt([(directives.above(node)[0] ?? node).start, node.end], { hoisted: true, ...fields });
  const describeSpec = (spec: Syntax, declaration: Syntax): Statement => {
    const imported = importAt.get(spec);
    const runs = declaration.type === 'var_declaration' && makesCall(spec, imports);
    const fields = imported
      ? ofImport(imported, contextOf(declaration) + contextOf(spec))
      : { ...namesOf(spec), onLoad: runs ? ('runs' as const) : ('nothing' as const) };
    return describe(spec, { context: `${declaration.type} ${contextOf(declaration)}`, ...fields });
  };
  return declarations.flatMap((node) => {
    // The header decides whether the file is compiled at all, and into which package.
    if (node.type === 'package_clause')
      return describe(node, { declaration: `${contextOf(node)} ${node.children[0]?.text}` });
    if (node.type === 'method_declaration') return describe(node, ofMethod(node, ownTypes));
    if (node.type === 'function_declaration')
      return describe(node, isSetup(node) ? { onLoad: 'runs' } : { ...namesOf(node), isFunction: true });
    if (!node.type.endsWith('_declaration')) return describe(node, { onLoad: 'runs' });
    return [describe(node, {}), ...specsOf(node).map((spec) => describeSpec(spec.node, node))];
  });
}

/** Without the package's own `max`, its callers would still compile, and use the built-in. */
function namesOf(node: Syntax): Pick<Statement, 'names' | 'exports' | 'declaration'> {
  const names = node.all('name').flatMap(({ text }) => (text === '_' ? [] : text));
  return { names, exports: names, declaration: names.some((name) => BUILTINS.has(name)) ? '' : undefined };
}

/**
 * Without a method, a type may no longer pass a type assertion or print as it did, although all code compiles. That
 * concerns the type's users if this file declares it, and otherwise every test that loads the file.
 */
function ofMethod(node: Syntax, ownTypes: ReadonlySet<string>): Partial<Statement> {
  const owner = typeNameOf(receiverTypeOf(node))?.text ?? '';
  const names = [`${owner}.${node.get('name')?.text}`];
  return { names, isFunction: true, ...(ownTypes.has(owner) ? { memberOf: owner } : { declaration: '' }) };
}

/** If we cannot tell which code uses an import, changing it concerns all. So does changing the C code above `import "C"`. */
function ofImport({ name, path }: NamedImport, directives: string): Partial<Statement> {
  const names = name === null || name === '.' || name === '_' ? [] : [name];
  const isUnknown = (names.length === 0 && name !== '_') || path === 'C';
  return { names, loads: path, declaration: isUnknown ? `${path} ${directives}` : undefined };
}
