// The examples in documentation, which `cargo test` runs. They count for the affected set; being written to explain
// rather than to check, they attribute nothing.
import { UNKNOWN } from '../../facts.ts';
import { Scope } from '../../scope.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { DOCTEST } from '../specifiers.ts';
import { walkBlock } from './control-flow.ts';
import { bodyOf } from './macros.ts';
import type { Walk } from './walk.ts';

const DOC_LINE = /^\/\/[/!]/;
const FENCE = /^\/\/[/!]\s*(?:```+|~~~+)(.*)/;
/** With any other word after the fence, the example is in some other language or is left out. */
const RUST_TAG = /^(?:|rust|should_panic|no_run|compile_fail|edition\d+|standalone_crate)$/;
/** Markdown takes four spaces of indentation for code. A statement tells it from the continuation of a list item. */
const INDENTED_CODE = /^\/\/[/!] {5,}\S.*[;}]\s*$/;
const PREFIX = 'fn f(){';

/** Gives the comments that hold examples, an edit to which is no mere edit to a comment. */
export function walkDoctests(walk: Walk, comments: readonly Syntax[]): Set<Syntax> {
  const held = new Set<Syntax>();
  const fenced = new Set<Syntax>();
  let block: Syntax[] = [];
  for (const comment of comments.filter(({ text }) => DOC_LINE.test(text))) {
    const isFence = FENCE.test(comment.text);
    if (isFence || block.length > 0) {
      block.push(comment);
      fenced.add(comment);
    }
    if (!isFence || block.length === 1) continue;
    const tags =
      FENCE.exec(block[0]?.text ?? '')?.[1]
        ?.trim()
        .split(/[\s,]+/) ?? [];
    if (tags.every((tag) => RUST_TAG.test(tag))) {
      walkExample(walk, block[0] as Syntax, comment);
      for (const line of block) held.add(line);
    }
    block = [];
  }
  const docs = comments.filter(({ text }) => DOC_LINE.test(text) && text.trim().length > 3);
  for (const line of docs.filter(
    (comment) => !held.has(comment) && !fenced.has(comment) && INDENTED_CODE.test(comment.text),
  )) {
    walkUnseenExample(walk, line);
    held.add(line);
  }
  return held;
}

/** `#[doc = include_str!("README.md")]` makes the examples of that file the crate's own. */
export function walkIncludedDocs(walk: Walk, text: string): void {
  for (const { 0: written, 1: path = '', index } of text.matchAll(/\bdoc\s*=\s*include_str!\s*\(\s*"([^"]+)"/g)) {
    walk.request({ kind: 'include', path });
    walkUnseenExample(walk, { start: index, end: index + written.length });
  }
}

/** An example that we do not parse may use anything in the crate. */
function walkUnseenExample(walk: Walk, { start, end }: { start: number; end: number }): void {
  walk.inUnit({ ...walk.headerAt('test', DOCTEST, [start, end], start), testCode: true, disabled: true }, () => {
    walk.site('reflect', walk.item('crate'));
    walk.site('mention', walk.values.member(UNKNOWN, '*'));
  });
}

function walkExample(walk: Walk, opening: Syntax, closing: Syntax): void {
  // The markers become spaces, so that offsets stay as they are. `# ` hides a line from readers but not from the compiler.
  const code = opening
    .slice(opening.end, closing.start)
    .replace(/^[ \t]*\/\/[/!][ \t]*(?:#(?=\s|$))?/gm, (marker) => ' '.repeat(marker.length));
  const header = walk.headerAt(
    'test',
    DOCTEST,
    [opening.start, closing.start + closing.text.trimEnd().length],
    opening.start,
  );
  walk.inUnit({ ...header, testCode: true, disabled: true }, () =>
    walk.within({ items: new Scope(), globs: [], inMacro: true }, () =>
      walk.inScope(
        () => walkBlock(walk, bodyOf(walk.parse(`${PREFIX}${code}\n}`, opening.end - PREFIX.length))),
        new Scope(),
      ),
    ),
  );
}
