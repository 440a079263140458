// Macros that are invoked as expressions.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordAssertMacro } from './assertions.ts';
import { passArguments } from './calls.ts';
import { walkBlock } from './control-flow.ts';
import { recordCallEffects } from './effects.ts';
import { recordMacroReads } from './reads.ts';
import { asCall, bodyOf, innerText, macroName, reparse, scanTokens } from './tokens.ts';
import type { Walk } from './walk.ts';

/** Macros whose arguments a passing test seldom evaluates: failures, and logging that is usually off. */
const RARELY_RUN = /^(?:panic|unreachable|todo|unimplemented|bail|debug|trace)$/;
/** Standard macros, whose arguments are known to be ordinary expressions. */
const STANDARD_MACROS =
  /^(?:(?:debug_)?assert\w*|e?print(?:ln)?|format\w*|write(?:ln)?|vec|matches|panic|unreachable)$/;

/**
 * Records a use of the macro, its effects and its arguments. Its value is known only for `vec!`, `format!` and `dbg!`.
 */
export function walkMacro(walk: Walk, node: Syntax): ValueId {
  const name = macroName(node);
  const tokens = node.ofType('token_tree');
  walk.site('read', walk.request({ kind: 'macro', name }), node);
  if (!tokens) return UNKNOWN;
  const included = /^include(?:_str|_bytes)?$/.test(name)
    ? tokens.ofType('string_literal')?.children[0]?.text
    : undefined;
  if (included) walk.site('mention', walk.request({ kind: 'include', path: included }), node);
  if (walk.methodMacros.has(name)) callNamedMethods(walk, tokens);
  // Any other macro may use an argument as a method's name, as in `forward!(total)`, so each is recorded as a string.
  if (!STANDARD_MACROS.test(name))
    for (const { type, text } of tokens.children) if (type === 'identifier') walk.string(text);
  const call = asCall(walk, tokens);
  recordAssertMacro(walk, name, node, call?.get('arguments')?.children ?? null);
  recordMacroReads(walk, name, call?.get('arguments')?.children ?? []);
  recordCallEffects(walk, `${name}!`, UNKNOWN, walk.lineOf(node));
  const args = walk.conditionally(RARELY_RUN.test(name) ? CHANCE.handler : 1, () => walkArguments(walk, tokens, call));
  if (/^write(?:ln)?$/.test(name))
    recordCallEffects(walk, '.write', walk.values.member(args[0] ?? UNKNOWN, 'write'), walk.lineOf(node));
  if (/^(?:debug_)?assert_(?:eq|ne)$/.test(name)) walk.implicit(args[0] ?? UNKNOWN, 'eq', node);
  if (name === 'vec') return walk.values.either(walk.listOf(args), walk.values.external('Vec'));
  return name === 'format' ? walk.values.external('String') : name === 'dbg' ? (args[0] ?? EXTERNAL) : UNKNOWN;
}

/**
 * For a macro whose body has `.$method()`, records a method call for each argument that is not a variable or an item.
 */
function callNamedMethods(walk: Walk, tokens: Syntax): void {
  for (const token of tokens.children.filter(({ type, text }) => type === 'identifier' && /^[a-z]/.test(text))) {
    const declared = walk.scope.find(token.text) ?? walk.context.items.find(token.text);
    if (declared === undefined) walk.site('call', walk.values.member(UNKNOWN, token.text), token);
  }
}

function walkArguments(walk: Walk, tokens: Syntax, call: Syntax | undefined): ValueId[] {
  const inner = innerText(tokens);
  // A format string can read a constant: `"{LIMIT}"`, `"{LIMIT:>4}"`, `"{:WIDTH$}"`.
  for (const [name] of inner.matchAll(/(?<=\{)[A-Z][A-Z\d_]*(?=[:}])|\b[A-Z][A-Z\d_]*(?=\$)/g))
    walk.site('read', walk.item(name), tokens);
  if (call) return passArguments(walk, call, UNKNOWN);
  walk.inScope(() => walkTokens(walk, inner, tokens));
  return [];
}

/**
 * Walks a macro's tokens as the statements of a block. If they do not parse, it records the names among them instead.
 */
export function walkTokens(walk: Walk, text: string, tokens: Syntax): ValueId {
  const parsed = reparse(walk, 'fn f(){', text, '\n}', tokens);
  if (parsed.errorAt === null) return walkBlock(walk, bodyOf(parsed));
  scanTokens(walk, tokens, 'call');
  // In `proptest! { fn adds(n in 0..9) { … } }`, only the parameters fail to parse, so the functions are still walked.
  const functions = /\bfn\b/.test(text)
    ? bodyOf(parsed).filter(({ type }) => type === 'function_item' || type === 'attribute_item')
    : [];
  return walk.within({ inMacro: true }, () => walkBlock(walk, functions));
}
