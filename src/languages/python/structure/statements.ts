// Describes each top-level statement: what it binds, and what it does when the file is loaded.
import type { Statement } from '../../../facts/structure.ts';
import { at } from '../../../support/collections.ts';
import { wordPattern } from '../../../support/name-lists.ts';
import { statementAt, withoutBuiltins } from '../../shared/statements.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { namesBoundBy } from '../extract/bindings.ts';
import { boundByImport, loadedByImport } from '../extract/imports.ts';
import { BUILTINS } from '../standard-library.ts';
import { definitionStatements } from './definitions.ts';
import { isForTypeChecker } from './load-effects.ts';

/** Names that the interpreter or a runner looks up in a module. */
const LOOKED_UP = wordPattern(String.raw`
  pytest\w* collect_ignore\w* load_tests (?:setup|teardown)(?:_module|_function)? (?:setUp|tearDown)Module
  __(?:getattr|dir|path|test|all|package|name|spec|loader)__`);

export function statementsOf({ children }: Syntax, isTestCode: boolean): Statement[] {
  const nodes = children.filter((node) => !isForTypeChecker(node));
  const bound = new Set(nodes.flatMap(namesBoundBy));
  const evaluatesAnnotations = !nodes.some(
    ({ type, text }) => type === 'future_import_statement' && text.includes('annotations'),
  );
  const firstDefinition = nodes.find(({ type }) => type.endsWith('_definition'))?.start ?? Number.POSITIVE_INFINITY;
  const describe = (node: Syntax, index: number): Statement[] => {
    if (index === 0 && node.children[0]?.type === 'string') return [statementAt(node.span, { names: ['__doc__'] })];
    // An import below a definition is usually part of a cycle, where order matters. In test code, an import may bring
    // in a fixture, which tests use without naming the module.
    if (node.type === 'import_statement' || node.type === 'import_from_statement')
      return importStatements(node, node.start > firstDefinition || (isTestCode && node.type !== 'import_statement'));
    return listedNames(node, bound) ?? definitionStatements(node, evaluatesAnnotations);
  };
  const statements = nodes.flatMap(describe).map((each): Statement => {
    if (each.memberOf !== undefined || each.exports.length > 0) return each;
    return {
      ...each,
      exports: each.names,
      onLoad: each.names.some((name) => LOOKED_UP.test(name)) ? 'runs' : each.onLoad,
    };
  });
  return withoutBuiltins(statements, (name) => BUILTINS.test(name));
}

function importStatements(node: Syntax, hasEffects: boolean): Statement[] {
  const names = boundByImport(node);
  if (hasEffects || node.ofType('wildcard_import')) return [statementAt(node.span, { names, onLoad: 'runs' })];
  const modules = loadedByImport(node);
  const entries = node.all('name');
  return [
    statementAt(node.span),
    ...entries.map(({ span }, index) => statementAt(span, { names: [at(names, index)], loads: modules[index] })),
  ];
}

/** For `__all__ = ["a", "b"]`, a statement for each name, since it decides whether `import *` gives that name. */
function listedNames(node: Syntax, bound: ReadonlySet<string>): Statement[] | null {
  const [assignment] = node.children;
  const list = assignment?.type === 'assignment' ? assignment.get('right') : undefined;
  if (assignment?.get('left')?.text !== '__all__' || !list || !['list', 'tuple'].includes(list.type)) return null;
  return [
    statementAt(node.span, { names: ['__all__'] }),
    ...list.children.map((item) => {
      const name = item.ofType('string_content')?.text ?? '';
      // `import *` fails if the module lacks a listed name.
      return statementAt(item.span, { exports: [name, '__all__'], onLoad: bound.has(name) ? 'nothing' : 'runs' });
    }),
  ];
}
