// Macros. The grammar leaves their arguments and bodies as bare tokens, so these are parsed again as the code that
// they usually are. Where that fails, every name among the tokens counts as used. Nothing is expanded.
import { FOREIGN, MODULE_UNIT, type SiteKind, UNKNOWN, type ValueId } from '../../facts.ts';
import { CHANCE } from '../../recorder.ts';
import { Scope } from '../../scope.ts';
import type { Parsed } from '../../tree-sitter/parser.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { recordAssertMacro } from './assertions.ts';
import { type Item, itemsOf } from './attributes.ts';
import { passArguments } from './calls.ts';
import { walkBlock } from './control-flow.ts';
import { recordCallEffects } from './effects.ts';
import { ITEM, itemHeader } from './items.ts';
import { pathValue } from './uses.ts';
import type { Walk } from './walk.ts';

const FAILURES = /^(?:panic|unreachable|todo|unimplemented|bail|debug|trace)$/;
const STANDARD = /^(?:(?:debug_)?assert\w*|e?print(?:ln)?|format\w*|write(?:ln)?|vec|matches|panic|unreachable)$/;
const PATH = /(\.\s*)?\b([A-Za-z_]\w*(?:\s*::\s*[A-Za-z_]\w*)*)(!?)(\s*\()?/g;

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
  if (name === 'vec') return walk.values.either(walk.listOf(args), walk.values.foreign('Vec'));
  return name === 'format' ? walk.values.foreign('String') : name === 'dbg' ? (args[0] ?? FOREIGN) : UNKNOWN;
}

/** In a macro that calls `.$method()`, an argument that names nothing else names the method. */
function callNamedMethods(walk: Walk, tokens: Syntax): void {
  for (const token of tokens.children.filter(({ type, text }) => type === 'identifier' && /^[a-z]/.test(text))) {
    const isTaken = walk.scope.find(token.text) ?? walk.context.items.find(token.text);
    if (isTaken === undefined) walk.site('call', walk.values.member(UNKNOWN, token.text), token);
  }
}

function macroName(invocation: Syntax): string {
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

/** Walks tokens as the inside of a block, as far as they parse as one. */
function walkTokens(walk: Walk, text: string, tokens: Syntax): ValueId {
  const parsed = reparse(walk, 'fn f(){', text, '\n}', tokens);
  if (parsed.errorAt === null) return walkBlock(walk, bodyOf(parsed));
  scanTokens(walk, tokens, 'call');
  // The likes of `proptest!` bend the syntax of parameters, and the functions survive that.
  const functions = /\bfn\b/.test(text)
    ? bodyOf(parsed).filter(({ type }) => type === 'function_item' || type === 'attribute_item')
    : [];
  return walk.within({ inMacro: true }, () => walkBlock(walk, functions));
}

/** Records every path among the tokens. Only one that is followed by arguments gets the given kind. */
export function scanTokens(walk: Walk, tokens: Syntax, kind: SiteKind): void {
  // Attributes quote the functions that they name; elsewhere a string is just text.
  const text =
    kind === 'call' ? tokens.text.replace(/"(?:[^"\\]|\\.)*"/gs, (literal) => ' '.repeat(literal.length)) : tokens.text;
  for (const { 1: dot, 2: written = '', 3: bang, 4: called, index } of text.matchAll(PATH)) {
    const place = { start: tokens.start + index, end: tokens.start + index + written.length };
    const path = written.split('::').map((segment) => segment.trim());
    const local = path.length === 1 ? walk.scope.find(written) : undefined;
    if (bang) walk.site('read', walk.request({ kind: 'macro', name: path.at(-1) ?? '' }));
    else
      walk.site(
        called ? kind : 'mention',
        dot ? walk.values.member(UNKNOWN, written) : (local ?? pathValue(walk, path)),
        place,
      );
    // The macro may put the name in any position, a method's included.
    for (const name of path) walk.string(name);
    if (walk.context.inMacro && !dot) walk.site('mention', walk.values.member(walk.module(), path[0] ?? ''));
  }
}

export function callsNamedMethod({ type, text }: Syntax): boolean {
  return type === 'macro_definition' && /\.\s*\$\w+\s*\(/.test(text);
}

export function defineMacro(walk: Walk, item: Item): void {
  const name = item.node.get('name')?.text ?? '';
  walk.inUnit(itemHeader(walk, 'variable', `${name}!`, item), () =>
    walk.within({ inMacro: true, selfType: UNKNOWN }, () => {
      for (const body of item.node.children.flatMap((rule) => rule.get('right') ?? [])) {
        walk.inScope(() => walkTokens(walk, withoutMetasyntax(innerText(body)), body), new Scope());
      }
    }),
  );
}

/** Turns `$x` into a plain name and drops `$( ... ),*`, leaving every offset as it was. */
function withoutMetasyntax(text: string): string {
  const characters = text.replaceAll('$crate', ' crate').split('');
  const repeats: boolean[] = [];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|\$?\(|\)/gs)) {
    if (token.endsWith('(')) repeats.push(token === '$(');
    const closing =
      token === ')' && repeats.pop() ? /^\)\s*[,;]?\s*[*+?]/.exec(text.slice(index, index + 8))?.[0] : undefined;
    if (token === '$(' || closing) characters.fill(' ', index, index + (closing ?? token).length);
  }
  return characters.join('').replaceAll('$', '_');
}

/** A macro that only wraps whole items, as those for `cfg` do, stands for the items. */
export function expandItems(walk: Walk, item: Item): Item[] {
  const invocation = invocationOf(item.node);
  const tokens = invocation?.ofType('token_tree');
  if (!invocation || !tokens?.text.startsWith('{')) return [item];
  const groups =
    macroName(invocation) === 'cfg_if' ? tokens.children.filter(({ text }) => text.startsWith('{')) : [tokens];
  const parsed = groups.map((group) => reparse(walk, '', innerText(group), '', group));
  const inner = parsed.flatMap(({ root }) => itemsOf(root.children));
  const isItems =
    parsed.every(({ errorAt }) => errorAt === null) &&
    inner.every(({ node }) => ITEM.test(node.type) || invocationOf(node));
  if (!isItems || inner.length === 0 || /quickcheck|proptest/.test(macroName(invocation))) return [item];
  walk.site('mention', walk.request({ kind: 'macro', name: macroName(invocation) }), invocation);
  return inner.flatMap(({ node, attributes }) =>
    expandItems(walk, { node, attributes: [...attributes, ...item.attributes] }),
  );
}

/** A macro in place of an item. What it declares is out of our sight, so it counts as run; among tests, as a suite. */
export function walkItemMacro(walk: Walk, item: Item): void {
  const invocation = invocationOf(item.node);
  if (!invocation) {
    if (item.node.type === 'ERROR') walkBlock(walk, item.node.children);
    return;
  }
  const name = `${macroName(invocation)}!`;
  const header = itemHeader(walk, 'suite', name, item);
  const declaresTests =
    /test|quickcheck/.test(name) ||
    walk.facts.units.some((unit, id) => unit.name === name && walk.facts.units[id + 1]?.kind === 'test');
  const walkInvocation = (): unknown => walk.within({ inMacro: true }, () => walkMacro(walk, invocation));
  if (!walk.context.owner && (walk.inTest || header.testCode || declaresTests))
    walk.inUnit({ ...header, testCode: true }, walkInvocation);
  else walk.asUnit(walk.context.inMacro ? walk.unitId : MODULE_UNIT, () => walk.maybe(CHANCE.handler, walkInvocation));
}

function invocationOf(node: Syntax): Syntax | undefined {
  const inner = node.type === 'expression_statement' ? node.children[0] : node;
  return inner?.type === 'macro_invocation' ? inner : undefined;
}

function innerText(tokens: Syntax): string {
  return tokens.text.slice(1, -1);
}

/** Parses the inside of `tokens` between a prefix and a suffix, at its place in the file. */
function reparse(walk: Walk, prefix: string, text: string, suffix: string, tokens: Syntax): Parsed {
  return walk.parse(prefix + text + suffix, tokens.start + 1 - prefix.length);
}

export function bodyOf({ root }: Parsed): Syntax[] {
  return root.children[0]?.get('body')?.children ?? root.children;
}
