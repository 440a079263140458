// The grammar leaves the arguments and bodies of macros and attributes as bare tokens, and we do not expand macros.
// These helpers parse the tokens again as ordinary code or, where that fails, search them for names.
import type { SiteKind } from '../../../facts/file-facts.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Parsed, Syntax } from '../../shared/tree-sitter/syntax.ts';
import { pathValue } from './paths.ts';
import type { Walk } from './walk.ts';

/** Captures a leading `.`, a path, a `!` and a `(`, all but the path optional: `.total(`, `cart::total`, `vec!`. */
const PATH = /(\.\s*)?\b([A-Za-z_]\w*(?:\s*::\s*[A-Za-z_]\w*)*)(!?)(\s*\()?/g;

/**
 * Text is parsed again for each macro around it, so deep nesting takes quadratic time. The total is limited to this
 * multiple of the file's length, plus some characters for the sake of short files.
 */
const MAX_REPARSES = 24;
const MIN_REPARSE_LIMIT = 20_000;

/** Records a site for every path among the tokens: of `kind` if it is followed by `(`, and otherwise a mention. */
export function scanTokens(walk: Walk, tokens: Syntax, kind: SiteKind): void {
  // Strings are searched only for mentions, since an attribute may quote a function: `#[serde(default = "zero")]`.
  const text =
    kind === 'call' ? tokens.text.replace(/"(?:[^"\\]|\\.)*"/gs, (literal) => ' '.repeat(literal.length)) : tokens.text;
  for (const { 1: dot, 2: written = '', 3: bang, 4: called, index } of text.matchAll(PATH)) {
    const position = { start: tokens.start + index, end: tokens.start + index + written.length };
    const path = written.split('::').map((segment) => segment.trim());
    const local = path.length === 1 ? walk.scope.find(written) : undefined;
    const use = called ? kind : 'mention';
    if (bang) walk.site('read', walk.request({ kind: 'macro', name: path.at(-1) ?? '' }));
    else if (dot) walk.site(use, walk.values.member(UNKNOWN, written), position);
    else walk.site(use, local ?? pathValue(walk, path), position);
    // The macro may use the name as a method's, so it is also recorded as a string.
    for (const name of path) walk.string(name);
    if (walk.context.inMacro && !dot) walk.site('mention', walk.values.member(walk.module(), path[0] ?? ''));
  }
}

/** The text between the outer brackets. */
export function innerText(tokens: Syntax): string {
  return tokens.text.slice(1, -1);
}

/** Parses `text`, the inside of `tokens`, between a prefix and a suffix. Its nodes keep their offsets in the file. */
export function reparse(walk: Walk, prefix: string, text: string, suffix: string, tokens: Syntax): Parsed {
  walk.reparsed += text.length;
  if (walk.reparsed > MAX_REPARSES * walk.tree.root.end + MIN_REPARSE_LIMIT)
    throw new Error('its macros are nested too deeply');
  return walk.parse(prefix + text + suffix, tokens.start + 1 - prefix.length);
}

/** The statements of text that was parsed inside `fn f(){ … }`. */
export function bodyOf({ root }: Parsed): readonly Syntax[] {
  return root.children[0]?.get('body')?.children ?? root.children;
}

export function macroName(invocation: Syntax): string {
  const macro = invocation.get('macro');
  return (macro?.get('name') ?? macro)?.text ?? '';
}

/** Parses the tokens of `name!(a, b)` as the call `f(a, b)`. Undefined if they are not a list of expressions. */
export function asCall(walk: Walk, tokens: Syntax): Syntax | undefined {
  const parsed = reparse(walk, 'fn f(){f(', innerText(tokens), '\n)}', tokens);
  return parsed.errorAt === null ? bodyOf(parsed)[0] : undefined;
}

export function argumentsOfMacro(walk: Walk, invocation: Syntax): readonly Syntax[] | undefined {
  const tokens = invocation.ofType('token_tree');
  return tokens && asCall(walk, tokens)?.get('arguments')?.children;
}
