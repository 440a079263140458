// Macros that are invoked as expressions.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordAssertMacro } from './assertions.ts';
import { passArguments } from './calls.ts';
import { recordCallEffects } from './effects.ts';
import { bodyOf, innerText, reparse, walkTokens } from './tokens.ts';
import type { Walk } from './walk.ts';

const FAILURES = /^(?:panic|unreachable|todo|unimplemented|bail|debug|trace)$/;
const STANDARD = /^(?:(?:debug_)?assert\w*|e?print(?:ln)?|format\w*|write(?:ln)?|vec|matches|panic|unreachable)$/;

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
  // The macro may put any of its arguments in a method's place.
  if (!STANDARD.test(name)) for (const { type, text } of tokens.children) if (type === 'identifier') walk.string(text);
  const call = asCall(walk, tokens);
  recordAssertMacro(walk, name, node, call?.get('arguments')?.children ?? null);
  recordCallEffects(walk, `${name}!`, UNKNOWN, walk.lineOf(node));
  const args = walk.maybe(FAILURES.test(name) ? CHANCE.handler : 1, () => walkArguments(walk, tokens, call));
  if (/^write(?:ln)?$/.test(name))
    recordCallEffects(walk, '.write', walk.values.member(args[0] ?? UNKNOWN, 'write'), walk.lineOf(node));
  if (/^(?:debug_)?assert_(?:eq|ne)$/.test(name)) walk.implicit(args[0] ?? UNKNOWN, 'eq', node);
  if (name === 'vec') return walk.values.either(walk.listOf(args), walk.values.external('Vec'));
  return name === 'format' ? walk.values.external('String') : name === 'dbg' ? (args[0] ?? EXTERNAL) : UNKNOWN;
}

/** In a macro that calls `.$method()`, an argument that names nothing else names the method. */
function callNamedMethods(walk: Walk, tokens: Syntax): void {
  for (const token of tokens.children.filter(({ type, text }) => type === 'identifier' && /^[a-z]/.test(text))) {
    const isTaken = walk.scope.find(token.text) ?? walk.context.items.find(token.text);
    if (isTaken === undefined) walk.site('call', walk.values.member(UNKNOWN, token.text), token);
  }
}

export function macroName(invocation: Syntax): string {
  const macro = invocation.get('macro');
  return (macro?.get('name') ?? macro)?.text ?? '';
}

/** The tokens as the arguments of a call, if they parse as such. */
function asCall(walk: Walk, tokens: Syntax): Syntax | undefined {
  const parsed = reparse(walk, 'fn f(){f(', innerText(tokens), '\n)}', tokens);
  return parsed.errorAt === null ? bodyOf(parsed)[0] : undefined;
}

function walkArguments(walk: Walk, tokens: Syntax, call: Syntax | undefined): ValueId[] {
  const inner = innerText(tokens);
  // A format string can capture a constant by name.
  for (const [, name = ''] of inner.matchAll(/\{([A-Z][A-Z\d_]*)[:}]/g)) walk.site('read', walk.item(name), tokens);
  if (call) return passArguments(walk, call, UNKNOWN);
  walk.inScope(() => walkTokens(walk, inner, tokens));
  return [];
}
