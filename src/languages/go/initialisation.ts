// Which top-level declarations may do more, when their package is initialised, than give a variable its value.
import type { Syntax } from '../shared/tree-sitter/syntax.ts';
import type { NamedImport } from './import-names.ts';
import { BASIC_TYPES, isPureStandard } from './standard-library.ts';
import { calleeOf, isConversion } from './syntax.ts';

const PURE_FUNCTION =
  /^(?:make|new|len|cap|append|min|max|any|fmt\.(?:Errorf|Sprint\w*)|time\.(?:Duration|Date|Unix))$/;

export function runsOnInitialisation(root: Syntax, imports: readonly NamedImport[]): boolean {
  return root.children.some((node) => isSetup(node) || (node.type === 'var_declaration' && makesCall(node, imports)));
}

/** `init` runs before any other code of a program that has the package, and `TestMain` around all of its tests. */
export function isSetup(node: Syntax): boolean {
  return node.type === 'function_declaration' && /^(?:init|TestMain)$/.test(node.get('name')?.text ?? '');
}

/** Whether the code calls a function that may have effects. `errors.New("empty")` has none. */
export function makesCall(node: Syntax, imports: readonly NamedImport[]): boolean {
  if (node.type === 'func_literal') return false;
  const isCall = node.type === 'call_expression' || node.type === 'type_conversion_expression';
  if (isCall && !isConversion(node) && !isPure(calleeOf(node), imports)) return true;
  return node.children.some((child) => makesCall(child, imports));
}

function isPure(callee: Syntax | undefined, imports: readonly NamedImport[]): boolean {
  if (callee?.type === 'identifier') return BASIC_TYPES.has(callee.text) || PURE_FUNCTION.test(callee.text);
  const qualifier = callee?.type === 'selector_expression' ? callee.get('operand')?.text : undefined;
  const path = imports.find(({ name }) => name === qualifier)?.path;
  return path !== undefined && (isPureStandard(path) || PURE_FUNCTION.test(`${path}.${callee?.get('field')?.text}`));
}
