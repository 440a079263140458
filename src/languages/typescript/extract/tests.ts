// Recognises the suites, tests and hooks of vitest, jest, mocha, node:test and runners with the same syntax.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { HOOKS } from '../loaders.ts';
import { type Call, type CalleeName, isCall, isInlineFunction, keyName, namesOf, patternOf } from '../syntax.ts';
import { evaluate, read } from './expressions.ts';
import { walkFunction } from './functions.ts';
import type { Walk } from './walk.ts';

type DeclarationKind = 'suite' | 'test' | 'hook';

const KINDS = new Map<string, DeclarationKind>([
  ...['describe', 'suite', 'context', 'fdescribe', 'xdescribe', 'xcontext'].map((name) => [name, 'suite'] as const),
  ...['it', 'test', 'specify', 'fit', 'xit', 'xtest', 'xspecify'].map((name) => [name, 'test'] as const),
  ...HOOKS.map((name) => [name, 'hook'] as const),
]);
const MODIFIERS = new Set([
  'only',
  'skip',
  'todo',
  'each',
  'for',
  'concurrent',
  'sequential',
  'serial',
  'shuffle',
  'skipIf',
  'runIf',
  'fails',
  'failing',
]);
/** These are called twice, and only the second call declares the test: `it.each(rows)('adds', () => …)`. */
const CURRIED = new Set(['each', 'for', 'skipIf', 'runIf']);
const FRAMEWORKS = new Set([
  'vitest',
  '@jest/globals',
  'mocha',
  'node:test',
  'bun:test',
  'ava',
  'tap',
  'tape',
  'uvu',
  '@playwright/test',
]);

/** Records the call as a unit if it declares a suite, a test or a hook. Null for any other call. */
export function walkTestCall(walk: Walk, node: Call, name: CalleeName): ValueId | null {
  // A body is an argument, and every name after the first is one of the framework's.
  if (node.arguments.length === 0 || (name.names.length > 1 && !isFrameworkName(name.last))) return null;
  const words = frameworkChain(walk, name);
  const kind = words && kindOf(words);
  if (!kind) return null;
  const curried = CURRIED.has(name.last) && !isCall(node.callee) && node.callee.type !== 'TaggedTemplateExpression';
  const body =
    node.arguments.findLast(isInlineFunction) ?? node.arguments.slice(kind === 'hook' ? 0 : 1).find(isBodyReference);
  if (curried || !body || node.type === 'NewExpression') return null;

  const [first] = node.arguments;
  const title = kind === 'hook' || !first ? '' : titleOf(first);
  const suite = walk.enclosing((unit) => unit.kind === 'suite' || unit.kind === 'test');
  const location = walk.location(suite && title ? `${suite.name} > ${title}` : title, node);
  const header: UnitHeader = kind === 'test' ? { kind, container: null, ...location } : { kind, ...location };
  // `it.skip(…)`, `it.todo(…)`, `xit(…)` or `test('adds', { skip: true }, …)`.
  const disabled = words.some((word) => /^(?:skip$|todo$|x[a-z])/.test(word)) || node.arguments.some(hasSkipOption);
  walk.inUnit({ testCode: true, disabled, ...header }, () => {
    read(walk, node.callee);
    for (const argument of node.arguments) if (argument !== body) read(walk, argument);
    if (isInlineFunction(body)) walkFunction(walk, body, {}, UNKNOWN);
    else walk.site('call', evaluate(walk, body), body);
  });
  return EXTERNAL;
}

/**
 * The callee's chain in the framework's own names, or null if it cannot be a framework's function. After
 * `import { describe as group } from 'vitest'`, `group.skip` gives `["describe", "skip"]`.
 */
function frameworkChain(walk: Walk, { root, names }: CalleeName): string[] | null {
  const rest = names.slice(1);
  const variable = walk.scope.find(root);
  const [module = '', exported] = walk.importOrigins.get(variable ?? UNKNOWN) ?? [];
  if (FRAMEWORKS.has(module)) return [exported ?? (KINDS.has(root) ? root : 'test'), ...rest];
  // In source code, `setup` and `test` are ordinary names. Only a global `describe` is taken for a framework's.
  if (!walk.isTestCode && !walk.unit.testCode && !walk.hasInSourceTests)
    return root === 'describe' && variable === undefined ? [root, ...rest] : null;
  if (variable === undefined) return root === 'Deno' ? rest : [root, ...rest];
  // A subtest, as in `t.test(...)`.
  if (rest[0] === 'test' && walk.enclosing((unit) => unit.kind === 'test')) return rest;
  // A project often extends the framework's function and keeps the name: `const test = base.extend({ … })`.
  return root === 'test' || root === 'it' || root === 'describe' ? [root, ...rest] : null;
}

/** What a chain declares, if every name in it is known. The last kind decides: `test.describe.only` is a suite. */
function kindOf(words: string[]): DeclarationKind | undefined {
  if (!KINDS.has(words[0] ?? '') || !words.every(isFrameworkName)) return undefined;
  return KINDS.get(words.findLast((word) => KINDS.has(word)) ?? '');
}

function isFrameworkName(word: string): boolean {
  return KINDS.has(word) || MODIFIERS.has(word);
}

/** Whether the argument could be a body that is written elsewhere: `it("works", check)`, `it("works", checkFor(1))`. */
function isBodyReference(node: t.Node): boolean {
  return node.type === 'Identifier' || node.type === 'MemberExpression' || isCall(node);
}

/** The title, with `*` for each computed part. `describe(Cart, …)` and `describe(Cart.name, …)` both give `Cart`. */
function titleOf(node: t.Node): string {
  if (node.type === 'FunctionExpression') return node.id?.name ?? '*';
  const pattern = patternOf(node);
  return pattern === '*'
    ? namesOf(node)
        .join('.')
        .replace(/\.name$/, '') || '*'
    : pattern;
}

/** `{ skip: true }` or `{ skip: 'reason' }`. With a computed value, such as `{ skip: isWindows }`, the test may run. */
function hasSkipOption(node: t.Node): boolean {
  if (node.type !== 'ObjectExpression') return false;
  return node.properties.some(
    (option) =>
      option.type === 'ObjectProperty' &&
      keyName(option.key, option.computed) === 'skip' &&
      (option.value.type === 'StringLiteral' || (option.value.type === 'BooleanLiteral' && option.value.value)),
  );
}
