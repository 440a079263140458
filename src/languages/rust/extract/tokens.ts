// The grammar leaves the arguments and bodies of macros as bare tokens, so these are parsed again as the code that
// they usually are. Where that fails, every name among the tokens counts as used. Nothing is expanded.
import type { SiteKind } from '../../../facts/file-facts.ts';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Parsed } from '../../shared/tree-sitter/parser.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { walkBlock } from './control-flow.ts';
import { pathValue } from './paths.ts';
import type { Walk } from './walk.ts';

const PATH = /(\.\s*)?\b([A-Za-z_]\w*(?:\s*::\s*[A-Za-z_]\w*)*)(!?)(\s*\()?/g;

/** Walks tokens as the inside of a block, as far as they parse as one. */
export function walkTokens(walk: Walk, text: string, tokens: Syntax): ValueId {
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
    const use = called ? kind : 'mention';
    if (bang) walk.site('read', walk.request({ kind: 'macro', name: path.at(-1) ?? '' }));
    else if (dot) walk.site(use, walk.values.member(UNKNOWN, written), place);
    else walk.site(use, local ?? pathValue(walk, path), place);
    // The macro may put the name in any position, a method's included.
    for (const name of path) walk.string(name);
    if (walk.context.inMacro && !dot) walk.site('mention', walk.values.member(walk.module(), path[0] ?? ''));
  }
}

export function innerText(tokens: Syntax): string {
  return tokens.text.slice(1, -1);
}

/** Parses the inside of `tokens` between a prefix and a suffix, at its place in the file. */
export function reparse(walk: Walk, prefix: string, text: string, suffix: string, tokens: Syntax): Parsed {
  return walk.parse(prefix + text + suffix, tokens.start + 1 - prefix.length);
}

export function bodyOf({ root }: Parsed): Syntax[] {
  return root.children[0]?.get('body')?.children ?? root.children;
}
