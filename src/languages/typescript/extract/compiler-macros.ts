// The macros of Vue's `<script setup>`, whose arguments and types the compiler moves out of the instance script.
import type * as t from '@babel/types';
import { append, reachableFrom, unique } from '../../../support/collections.ts';
import { PROP_TYPES } from '../names.ts';
import { childrenOf, isCall, isInlineFunction, namesOf } from '../syntax.ts';
import { declaredNames } from './declared-names.ts';
import type { Walk } from './walk.ts';

const MACRO = /^(?:define(?:Props|Emits|Model|Options|PageMeta)|withDefaults)$/;

/** Whether loading the file makes a call that is written in the instance script: `defineProps(sizeProps())`. */
export function hasCallOnLoad(statements: readonly t.Statement[]): boolean {
  const argumentNodes = outsideFunctions(macrosIn(statements).flatMap((macro) => macro.arguments));
  return argumentNodes.some((node) => (isCall(node) || node.type === 'NewExpression') && !isMacro(node));
}

/** The compiler reads the files from which the types in `defineProps<Props>()` come, and makes checks from them. */
export function recordPropTypes(walk: Walk, statements: readonly t.Statement[]): void {
  const declarations = new Map<string, t.Node[]>();
  for (const statement of statements) for (const name of typeNames(statement)) append(declarations, name, statement);
  const written = macrosIn(statements).flatMap((macro): t.Node[] =>
    macro.typeParameters ? [macro.typeParameters] : [],
  );
  const nodes = reachableFrom(written, (node) =>
    node.type === 'Identifier' ? (declarations.get(node.name) ?? []) : childrenOf(node),
  );
  const specifiers = [...nodes].flatMap((node) => {
    if (node.type === 'TSImportType') return node.argument.value;
    return (node.type === 'Identifier' && walk.moduleOf(node.name)) || [];
  });
  for (const specifier of unique(specifiers)) walk.import('module', PROP_TYPES + specifier);
}

function typeNames(statement: t.Statement): readonly string[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  return node?.type.startsWith('TS') ? declaredNames(node) : [];
}

function macrosIn(statements: readonly t.Statement[]): t.CallExpression[] {
  return outsideFunctions(statements).filter(isMacro);
}

function isMacro(node: t.Node): node is t.CallExpression {
  return node.type === 'CallExpression' && node.callee.type === 'Identifier' && MACRO.test(namesOf(node).join());
}

function outsideFunctions(nodes: readonly t.Node[]): t.Node[] {
  const isFunction = (node: t.Node): boolean => isInlineFunction(node) || /^(?:Function|ObjectMethod)/.test(node.type);
  return [...reachableFrom(nodes, (node) => (isFunction(node) ? [] : childrenOf(node)))];
}
