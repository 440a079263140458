// Describes each top-level statement: what it binds and exports, and what it does when the file is loaded.
import type * as t from '@babel/types';
import type { Statement } from '../../../facts/structure.ts';
import { statementAt, withoutBuiltins } from '../../shared/statements.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { requiredPath } from '../extract/commonjs.ts';
import { declaredNames } from '../extract/declared-names.ts';
import { GLOBALS } from '../names.ts';
import { isInlineFunction, unwrap } from '../syntax.ts';
import { classStatements } from './classes.ts';
import { isErased } from './erased.ts';
import { traceOf } from './load-effects.ts';
import { commonJsExports, importStatements, listedExports, requireStatements, starExport } from './modules.ts';

export function statementsOf({ body }: t.Program): Statement[] {
  return withoutBuiltins(body.flatMap(describe), (name) => GLOBALS.has(name));
}

export function runsOnLoad(body: readonly t.Statement[]): boolean {
  return body.some((node) => describe(node).some(({ onLoad }) => onLoad === 'runs'));
}

function describe(node: t.Statement): Statement[] {
  if (isErased(node) || node.type === 'EmptyStatement') return [];
  switch (node.type) {
    case 'ImportDeclaration':
      return importStatements(node);
    case 'ExportNamedDeclaration':
      return node.declaration ? declare(node.declaration, node, declaredNames(node)) : listedExports(node);
    case 'ExportAllDeclaration':
      return [starExport(node)];
    case 'ExportDefaultDeclaration':
      return declare(node.declaration, node, ['default']);
    case 'ExpressionStatement':
      return commonJsExports(node) ?? [statementAt(spanOf(node), { onLoad: 'runs' })];
    default:
      return declare(node, node, []);
  }
}

/** `outer` is the `export` around the declaration, or the declaration itself. */
function declare(node: t.Node, outer: t.Node, exports: readonly string[]): Statement[] {
  const whole = statementAt(spanOf(outer), { names: [...declaredNames(node)], exports: [...exports] });
  switch (node.type) {
    case 'FunctionDeclaration':
      return [{ ...whole, isFunction: true, hoisted: true }];
    case 'ClassDeclaration':
      return classStatements(node, whole);
    case 'TSEnumDeclaration': {
      const { onLoad, reads } = traceOf(...node.members.map(({ initializer }) => initializer));
      // A member can use the ones before it: `B = A << 1`.
      const own = new Set([node.id, ...node.members.map(({ id }) => id)].map((id) => ('name' in id ? id.name : '')));
      return [{ ...whole, onLoad, reads: reads.filter((name) => !own.has(name)) }];
    }
    case 'VariableDeclaration':
      return variableStatements(node, whole);
    default:
      // `traceOf` takes any statement, and any expression that it does not know, to run code.
      return [{ ...whole, ...traceOf(node), isFunction: isInlineFunction(unwrap(node)) }];
  }
}

function variableStatements({ declarations, kind }: t.VariableDeclaration, whole: Statement): Statement[] {
  const [only] = declarations.length === 1 ? declarations : [];
  const required = only?.init && whole.exports.length === 0 ? requiredPath(only.init) : null;
  if (only && required) return requireStatements(only.id, required, whole);
  const trace = traceOf(...declarations.map(({ init }) => init));
  if (kind.endsWith('using') || declarations.some(({ id }) => id.type !== 'Identifier')) trace.runs();
  return [{ ...whole, ...trace, isFunction: isInlineFunction(only?.init && unwrap(only.init)) }];
}
