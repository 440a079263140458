// The only place that calls Babel.
import { type ParseResult, type ParserOptions, type ParserPlugin, parse } from '@babel/parser';
import type { File, Node } from '@babel/types';
import type { Lines } from '../../support/lines.ts';
import { wordPattern } from '../../support/name-lists.ts';
import { MAX_NESTING, NestingError } from '../shared/nesting.ts';
import { TreeStore } from '../shared/tree-store.ts';
import { childrenOf } from './syntax.ts';

const COMMON_PLUGINS: ParserPlugin[] = ['decoratorAutoAccessors', 'deprecatedImportAssert', 'exportDefaultFrom'];

export const trees = new TreeStore(parseProgram);

/** Where a text starts in the file of which it is a part, as a script is of a component. */
export interface Origin {
  lines: Lines;
  offset: number;
}

/** Throws when no dialect that the file's extension allows can read it, or when it is nested too deeply. */
export function parseProgram(path: string, text: string, origin?: Origin): ParseResult<File> {
  if (/\.[cm]?ts$/.test(path)) checkCasts(text);
  const file = parseDialect(text, dialectOf(path), origin);
  checkNesting(file.program, MAX_NESTING);
  return file;
}

/** The start of a cast such as `<Cart>(value)`, but not of a call such as `load<Cart>(path)`. */
const CAST = /(?<![\w$])<[^<>()\n]{1,100}>\s*\(/g;
const CAST_OR_PARENTHESIS = new RegExp(`${CAST.source}|[()]`, 'g');
const MAX_NESTED_CASTS = 10;

/** Babel first reads a cast as a generic arrow function, and then again, so each cast inside one doubles the time. */
function checkCasts(text: string): void {
  if ((text.match(CAST)?.length ?? 0) <= MAX_NESTED_CASTS) return;
  // For each open parenthesis, the number of casts that are open there.
  const open: number[] = [];
  for (const [token] of text.matchAll(CAST_OR_PARENTHESIS)) {
    if (token === ')') open.pop();
    else open.push((open.at(-1) ?? 0) + (token === '(' ? 0 : 1));
    if ((open.at(-1) ?? 0) > MAX_NESTED_CASTS) throw new NestingError(`${MAX_NESTED_CASTS} casts inside each other`);
  }
}

function checkNesting(node: Node, levelsLeft: number): void {
  // A level takes at least one character, so most nodes are too short to need a visit.
  if ((node.end ?? 0) - (node.start ?? 0) <= levelsLeft) return;
  if (levelsLeft < 0) throw new NestingError();
  for (const child of childrenOf(node)) checkNesting(child, levelsLeft - 1);
}

function parseDialect(text: string, dialect: ParserPlugin[], origin?: Origin): ParseResult<File> {
  // Babel tries each `<` as the start of type arguments, and backtracks by throwing. Stack traces would slow that down.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseWith(text, [...dialect, 'decorators-legacy'], origin);
  } catch (error) {
    // The two syntaxes for decorators cannot be enabled together.
    if (!text.includes('@')) throw error;
    return parseWith(text, [...dialect, 'decorators'], origin);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Babel's codes for errors from which it recovers, but with which no engine would load the file: `let a; let a;`. */
const FATAL_ERRORS = wordPattern(`
  VarRedeclaration.* AwaitNotInAsync.* UnexpectedReservedWord.* MissingSemicolon.*
  IllegalBreakContinue.* InvalidLhs.* DeclarationMissingInitializer.* DuplicateExport
  UnexpectedSuper.* InvalidPrivateField.*`);

/** The message of the first error that would stop the file from loading, if there is one. */
export function fatalError({ errors }: ParseResult<File>): string | undefined {
  return errors?.find(({ reasonCode }) => FATAL_ERRORS.test(reasonCode))?.message;
}

function dialectOf(path: string): ParserPlugin[] {
  // In a .ts file `<T>value` is a cast, so JSX must stay off.
  if (/\.[cm]?ts$/.test(path)) return [['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
  return path.endsWith('.tsx') ? ['typescript', 'jsx'] : ['flow', 'jsx'];
}

function parseWith(text: string, plugins: ParserPlugin[], origin?: Origin): ParseResult<File> {
  return parse(text, {
    ...(origin && startOptions(origin)),
    sourceType: 'unambiguous',
    plugins: [...COMMON_PLUGINS, ...plugins],
    // Babel then returns a complete tree despite errors such as a name that is declared twice. Others still throw.
    errorRecovery: true,
    attachComment: false,
    createImportExpressions: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowUndeclaredExports: true,
  });
}

function startOptions({ lines, offset }: Origin): ParserOptions {
  const startLine = lines.lineAt(offset);
  return { startIndex: offset, startLine, startColumn: offset - lines.startOf(startLine) };
}
