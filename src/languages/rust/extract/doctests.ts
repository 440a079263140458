// The examples in documentation, which `cargo test` runs. They count for the affected set; being written to explain
// rather than to check, they attribute nothing.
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
const PREFIX = 'fn f(){';

/** Gives the comments that hold examples, an edit to which is no mere edit to a comment. */
export function walkDoctests(walk: Walk, comments: readonly Syntax[]): Set<Syntax> {
  const held = new Set<Syntax>();
  let block: Syntax[] = [];
  for (const comment of comments.filter(({ text }) => DOC_LINE.test(text))) {
    const isFence = FENCE.test(comment.text);
    if (isFence || block.length > 0) block.push(comment);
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
  return held;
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
