// Statements: scopes, declarations and control flow.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { armChance, CHANCE } from '../../shared/chances.ts';
import { childrenOf, namesOf } from '../syntax.ts';
import { recordAssertion } from './assertions.ts';
import { defineClass } from './classes.ts';
import { declaredNames } from './declared-names.ts';
import { read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { defineNamespace, walkExport, walkImport } from './modules.ts';
import { pathOf } from './paths.ts';
import { assignPattern, declarePattern } from './patterns.ts';
import { defineType } from './types.ts';
import { walkVariables } from './variables.ts';
import type { Walk } from './walk.ts';

const EXITS = new Set(['ReturnStatement', 'ThrowStatement', 'ContinueStatement', 'BreakStatement']);

/**
 * Walks statements in the current scope. Their names are declared first, because code may use a name above its
 * declaration: `run(); function run() {}`.
 */
export function walkBlock(walk: Walk, statements: t.Statement[]): void {
  for (const statement of statements) {
    if (statement.type === 'ImportDeclaration') walkImport(walk, statement);
    const scope =
      statement.type === 'VariableDeclaration' && statement.kind === 'var' ? walk.functionScope : walk.scope;
    for (const name of declaredNames(statement)) walk.declare(name, scope);
  }
  for (const statement of statements) walkStatement(walk, statement);
}

/** `docNode` is the `export` around a declaration, if there is one, since the documentation is written above that. */
export function walkStatement(walk: Walk, node: t.Node, docNode: t.Node = node): void {
  switch (node.type) {
    case 'ExpressionStatement':
      read(walk, node.expression, { docNode });
      walk.tests.discarded(node.expression);
      recordAssertion(walk, node.expression);
      break;
    case 'VariableDeclaration':
      walkVariables(walk, node, docNode);
      break;
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
    case 'ClassDeclaration':
      walkDefinition(walk, node, docNode);
      break;
    case 'BlockStatement':
    case 'StaticBlock':
      walk.inScope(() => walkBlock(walk, node.body));
      break;
    case 'ReturnStatement':
      walk.unit.complexity++;
      if (node.argument) walkReturned(walk, node.argument);
      break;
    case 'ThrowStatement':
      walkThrow(walk, node);
      break;
    case 'IfStatement':
      walkIf(walk, node);
      break;
    case 'SwitchStatement':
      walkSwitch(walk, node);
      break;
    case 'TryStatement':
      walkTry(walk, node);
      break;
    case 'ForOfStatement':
    case 'ForInStatement':
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      walk.inScope(() => walkLoop(walk, node));
      break;
    default:
      walkOtherStatement(walk, node);
  }
}

/** Exports, TypeScript's declarations and rare statements. Those not listed, such as `break`, record nothing. */
function walkOtherStatement(walk: Walk, node: t.Node): void {
  switch (node.type) {
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
    case 'ExportAllDeclaration':
    case 'TSExportAssignment':
    case 'TSImportEqualsDeclaration':
      walkExport(walk, node);
      break;
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
      walk.values.assign(walk.declare(node.id.name), defineType(walk, node));
      break;
    case 'TSModuleDeclaration':
      defineNamespace(walk, node);
      break;
    case 'TSEnumDeclaration':
      defineEnum(walk, node);
      break;
    case 'WithStatement':
      read(walk, node.object);
      walkStatement(walk, node.body);
      break;
    case 'LabeledStatement':
      walkStatement(walk, node.body);
      break;
  }
}

/** Defines a declared function or class and assigns it to its name. `export default function () {}` is `default`. */
export function walkDefinition(
  walk: Walk,
  node: t.FunctionDeclaration | t.TSDeclareFunction | t.ClassDeclaration,
  docNode: t.Node,
): ValueId {
  const hint = { name: node.id?.name ?? 'default', nameNode: node.id ?? node, docNode };
  const value = node.type === 'ClassDeclaration' ? defineClass(walk, node, hint) : defineFunction(walk, node, hint);
  if (node.id) walk.values.assign(walk.declare(node.id.name), value);
  return value;
}

/** Walks the expression after `return`, or the body of an arrow function that has no braces. */
export function walkReturned(walk: Walk, node: t.Node): void {
  // In `function createStore() { return { read() {} } }`, the method is listed as `createStore.read`. The hint's name
  // is empty because `headerOf` adds the name of the enclosing function.
  const name = node.type === 'ObjectExpression' && walk.unit.kind === 'function' ? '' : undefined;
  const value = read(walk, node, { name, type: walk.returnType });
  walk.returns(value);
  walk.paths.returned(pathOf(walk, node));
  recordAssertion(walk, node);
  // `return undefined`, and any `return` in a function that is declared `void`, gives a test no result to assert on.
  const isVoid =
    /^(?:Promise<)?void\b/.test(walk.function?.signature?.returns ?? '') || namesOf(node).join() === 'undefined';
  if (!isVoid) walk.effects.returned(value, walk.lineOf(node));
}

function walkThrow(walk: Walk, node: t.ThrowStatement): void {
  const { argument } = node;
  walk.conditionally(CHANCE.failure, () => read(walk, argument));
  const name = namesOf(argument.type === 'NewExpression' ? argument.callee : argument).at(-1) ?? '';
  // `throw new RangeError()` and `throw NOT_FOUND` name the error. `throw error` and `throw makeError()` do not.
  walk.effects.thrown(/^[A-Z]/.test(name) ? name : null, walk.lineOf(node));
}

/** An enum is treated as a variable whose initialiser computes its members and whose value has no methods of ours. */
function defineEnum(walk: Walk, node: t.TSEnumDeclaration): void {
  const unit = walk.inInitialiser(walk.initialiserHeader(node.id.name, node, node.id), () => {
    for (const member of node.members) if (member.initializer) read(walk, member.initializer);
  });
  walk.values.assign(walk.declare(node.id.name), walk.values.unit(unit));
  walk.values.assign(walk.declare(node.id.name), EXTERNAL);
}

function walkIf(walk: Walk, { test, consequent, alternate }: t.IfStatement): void {
  read(walk, test);
  walk.branch(CHANCE.branch, () => walkStatement(walk, consequent));
  // An `else if` adds a decision but no nesting.
  if (alternate?.type === 'IfStatement') walk.conditionally(CHANCE.otherwise, () => walkIf(walk, alternate));
  else if (alternate) walk.nested(CHANCE.otherwise, () => walkStatement(walk, alternate));
  const last = consequent.type === 'BlockStatement' ? consequent.body.at(-1) : consequent;
  if (last && EXITS.has(last.type)) walk.afterEarlyExit();
}

function walkSwitch(walk: Walk, { discriminant, cases }: t.SwitchStatement): void {
  read(walk, discriminant);
  walk.inScope(() => {
    for (const { test, consequent } of cases) {
      if (test) read(walk, test);
      walk.branch(armChance(cases.length), () => walkBlock(walk, consequent));
    }
  });
}

function walkTry(walk: Walk, { block, handler, finalizer }: t.TryStatement): void {
  if (!handler) walkStatement(walk, block);
  else {
    walk.unit.catchesErrors = true;
    walk.effects.insideTry(() => walkStatement(walk, block));
    walk.inScope(() => {
      if (handler.param) declarePattern(walk, handler.param, UNKNOWN);
      walk.branch(CHANCE.handler, () => walkStatement(walk, handler.body));
    });
  }
  if (finalizer) walkStatement(walk, finalizer);
}

function walkLoop(walk: Walk, node: t.Loop): void {
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') walkIteration(walk, node);
  else {
    for (const part of childrenOf(node)) {
      if (part.type === 'VariableDeclaration') walkVariables(walk, part, part);
      else if (part !== node.body) read(walk, part);
    }
  }
  walk.branch(CHANCE.loop, () => walkStatement(walk, node.body));
}

/** The head of `for (const cart of carts)`, which assigns each item, or of `for (const key in carts)`, a string. */
function walkIteration(walk: Walk, node: t.ForOfStatement | t.ForInStatement): void {
  const collection = read(walk, node.right);
  walk.site('implicit', walk.values.member(collection, '[Symbol.iterator]'), node);
  const item = node.type === 'ForOfStatement' ? walk.values.wrap('element', collection) : EXTERNAL;
  const { left } = node;
  walk.tests.assigningFrom(node.right, () => {
    if (left.type !== 'VariableDeclaration') assignPattern(walk, left, item);
    else for (const { id } of left.declarations) declarePattern(walk, id, item);
  });
}
