// What evaluating an expression does when its file is loaded.
import type * as t from '@babel/types';
import { wordSet } from '../../../support/name-lists.ts';
import { LoadTrace } from '../../shared/statements.ts';
import { childrenOf, isMember, namesOf } from '../syntax.ts';
import { isCast } from './erased.ts';

/** Built-ins that only create a value, with the types of argument for which they cannot throw. */
const CREATORS: Record<string, RegExp | undefined> = {
  Symbol: /^StringLiteral$/,
  'Symbol.for': /^StringLiteral$/,
  'Object.freeze': /^(?:Object|Array)Expression$/,
  'Object.create': /^NullLiteral$/,
  'new Set': /^ArrayExpression$/,
  'new Map': /^ArrayExpression$/,
  'new WeakMap': /^$/,
  'new WeakSet': /^$/,
};

/** Nodes that do no more than evaluate their children. */
const COMPOSITES = wordSet(`
  ArrayExpression TemplateLiteral TemplateElement ConditionalExpression LogicalExpression BinaryExpression
  TSEnumBody`);

export function traceOf(...nodes: (t.Node | null | undefined)[]): LoadTrace {
  const trace = new LoadTrace();
  for (const node of nodes) if (node) visit(trace, node);
  return trace;
}

function visit(trace: LoadTrace, node: t.Node): void {
  if (node.type === 'Identifier') trace.reads.push(node.name);
  else if (isCast(node)) visit(trace, node.expression);
  else if (isMember(node)) visitMember(trace, node);
  else if (node.type === 'CallExpression' || node.type === 'NewExpression') visitCall(trace, node);
  else if (node.type === 'ObjectExpression') for (const property of node.properties) visitProperty(trace, property);
  else if (node.type === 'SpreadElement' || (node.type === 'UnaryExpression' && node.operator !== 'delete')) {
    if (node.type === 'SpreadElement') trace.inspects();
    visit(trace, node.argument);
  } else if (node.type === 'RegExpLiteral') checkRegExp(trace, node);
  else if (COMPOSITES.has(node.type)) for (const child of childrenOf(node)) visit(trace, child);
  else if (!/Literal$|FunctionExpression$/.test(node.type)) trace.runs();
}

/** `a.b` fails only if `a` is missing. `a.b.c` also fails for a wrong `b`, which is as likely as a call that throws. */
function visitMember(trace: LoadTrace, node: t.MemberExpression | t.OptionalMemberExpression): void {
  if (node.computed) visit(trace, node.property);
  if (/^(?:process\.env|import\.meta(?:\.env)?)$/.test(namesOf(node.object).join('.')) && !isCalled(node.object))
    return;
  if (isMember(node.object) && node.type === 'MemberExpression') trace.runs();
  trace.inspects();
  visit(trace, node.object);
}

function isCalled(node: t.Node): boolean {
  return node.type === 'CallExpression' || (isMember(node) && isCalled(node.object));
}

function visitCall(trace: LoadTrace, node: t.CallExpression | t.NewExpression): void {
  const name = `${node.type === 'NewExpression' ? 'new ' : ''}${namesOf(node.callee).join('.')}`;
  const accepted = Object.hasOwn(CREATORS, name) && !isCalled(node.callee) ? CREATORS[name] : undefined;
  if (!accepted) trace.runs();
  for (const argument of node.arguments) {
    const value = isCast(argument) ? argument.expression : argument;
    if (accepted?.test(value.type) && (name !== 'new Map' || holdsOnlyArrays(value))) visit(trace, value);
    else trace.runs();
  }
}

function holdsOnlyArrays(node: t.Node): boolean {
  return node.type === 'ArrayExpression' && node.elements.every((item) => item?.type === 'ArrayExpression');
}

function visitProperty(trace: LoadTrace, node: t.ObjectExpression['properties'][number]): void {
  if (node.type === 'SpreadElement') visit(trace, node.argument);
  else if (node.computed) visit(trace, node.key);
  if (node.type === 'ObjectProperty') visit(trace, node.value);
}

/** A file with an invalid pattern, such as `/(/`, does not load. Babel does not check patterns. */
function checkRegExp(trace: LoadTrace, { pattern, flags }: t.RegExpLiteral): void {
  try {
    new RegExp(pattern, flags);
  } catch {
    trace.runs();
  }
}
