// The examples in documentation comments, which `cargo test` runs. They can be affected by a change, but no function is
// attributed to them, because they are written to explain and often check nothing.

import { UNKNOWN } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { DOCTEST } from '../specifiers.ts';
import { walkBlock } from './control-flow.ts';
import { bodyOf } from './tokens.ts';
import type { Walk } from './walk.ts';

/** A line that starts with `///` or `//!`. */
const DOC_LINE = /^\/\/[/!]/;
/** A documentation line that opens or closes a code block. It captures the tags after the fence. */
const FENCE = /^\/\/[/!]\s*(?:```+|~~~+)(.*)/;
/** The tags of a block that rustdoc compiles. Any other, such as `text` or `ignore`, means that it is not tested. */
const RUST_TAG = /^(?:|rust|should_panic|no_run|compile_fail|edition\d+|standalone_crate)$/;
/**
 * Markdown also treats a line indented by four spaces as code: `///     total(&cart);`. The final `;` or `}` is
 * required so that the continuation of a list item does not match.
 */
const INDENTED_CODE = /^\/\/[/!] {5,}\S.*[;}]\s*$/;
/** An example is a list of statements, so it is parsed as the body of a function. */
const PREFIX = 'fn f(){';

/** Records each example as a test. Returns the comments that contain them, since an edit to those changes a test. */
export function walkDoctests(walk: Walk, comments: readonly Syntax[]): Set<Syntax> {
  const docs = comments.filter(({ text }) => DOC_LINE.test(text));
  const blocks = fencedBlocks(docs);
  const examples = blocks.filter(isExample);
  for (const lines of examples) walkExample(walk, at(lines, 0), at(lines, lines.length - 1));
  const fenced = new Set(blocks.flat());
  const indented = docs.filter((line) => !fenced.has(line) && INDENTED_CODE.test(line.text));
  for (const line of indented) recordUnparsedExample(walk, line);
  return new Set([...examples.flat(), ...indented]);
}

/** The lines of each block, with its fences. The last block may never be closed. */
function fencedBlocks(docs: readonly Syntax[]): Syntax[][] {
  const blocks: Syntax[][] = [];
  let isOpen = false;
  for (const line of docs) {
    const isFence = FENCE.test(line.text);
    if (isOpen) blocks.at(-1)?.push(line);
    else if (isFence) blocks.push([line]);
    if (isFence) isOpen = !isOpen;
  }
  return blocks;
}

function isExample([opening, ...rest]: Syntax[]): boolean {
  const tags = (FENCE.exec(opening?.text ?? '')?.[1] ?? '').trim().split(/[\s,]+/);
  return FENCE.test(rest.at(-1)?.text ?? '') && tags.every((tag) => RUST_TAG.test(tag));
}

/** With `#[doc = include_str!("README.md")]`, Cargo also runs the examples in that file. */
export function walkIncludedDocs(walk: Walk, text: string): void {
  for (const { 0: written, 1: path = '', index } of text.matchAll(/\bdoc\s*=\s*include_str!\s*\(\s*"([^"]+)"/g)) {
    walk.request({ kind: 'include', path });
    recordUnparsedExample(walk, { start: index, end: index + written.length });
  }
}

/** Records an example that we do not parse as a test that may use anything in the crate. */
function recordUnparsedExample(walk: Walk, { start, end }: { start: number; end: number }): void {
  walk.inUnit(exampleHeader(walk, start, end), () => {
    walk.site('reflect', walk.item('crate'));
    walk.site('mention', walk.values.member(UNKNOWN, '*'));
  });
}

function walkExample(walk: Walk, opening: Syntax, closing: Syntax): void {
  // Replace each `///` with spaces, which keeps the offsets. So too the `#` in `/// # use shop::Cart;`, which hides the
  // line from readers but not from the compiler.
  const code = opening
    .slice(opening.end, closing.start)
    .replace(/^[ \t]*\/\/[/!][ \t]*(?:#(?=\s|$))?/gm, (marker) => ' '.repeat(marker.length));
  const statements = bodyOf(walk.parse(`${PREFIX}${code}\n}`, opening.end - PREFIX.length));
  // An example is compiled as a crate of its own, so it gets empty scopes for both items and variables. `inMacro` keeps
  // its functions out of reports.
  walk.inUnit(exampleHeader(walk, opening.start, closing.start + closing.text.trimEnd().length), () =>
    walk.within({ items: new Scope(), globContainers: [], inMacro: true }, () =>
      walk.inScope(() => walkBlock(walk, statements), new Scope()),
    ),
  );
}

/** `disabled` keeps functions from being attributed to the example. */
function exampleHeader(walk: Walk, start: number, end: number): UnitHeader {
  return {
    kind: 'test',
    container: null,
    ...walk.locationAt(DOCTEST, [start, end], start),
    testCode: true,
    disabled: true,
  };
}
