// The examples in documentation, which `cargo test` runs. They count for the affected set; being written to explain
// rather than to check, they attribute nothing.

import { UNKNOWN } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { DOCTEST } from '../specifiers.ts';
import { walkBlock } from './control-flow.ts';
import { bodyOf } from './tokens.ts';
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
  const docs = comments.filter(({ text }) => DOC_LINE.test(text));
  const blocks = fencedBlocks(docs);
  const examples = blocks.filter(isExample);
  for (const lines of examples) walkExample(walk, at(lines, 0), at(lines, lines.length - 1));
  const fenced = new Set(blocks.flat());
  const indented = docs.filter((line) => !fenced.has(line) && INDENTED_CODE.test(line.text));
  for (const line of indented) walkUnseenExample(walk, line);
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

/** `#[doc = include_str!("README.md")]` makes the examples of that file the crate's own. */
export function walkIncludedDocs(walk: Walk, text: string): void {
  for (const { 0: written, 1: path = '', index } of text.matchAll(/\bdoc\s*=\s*include_str!\s*\(\s*"([^"]+)"/g)) {
    walk.request({ kind: 'include', path });
    walkUnseenExample(walk, { start: index, end: index + written.length });
  }
}

/** An example that we do not parse may use anything in the crate. */
function walkUnseenExample(walk: Walk, { start, end }: { start: number; end: number }): void {
  walk.inUnit(exampleHeader(walk, start, end), () => {
    walk.site('reflect', walk.item('crate'));
    walk.site('mention', walk.values.member(UNKNOWN, '*'));
  });
}

function walkExample(walk: Walk, opening: Syntax, closing: Syntax): void {
  // The markers become spaces, so that offsets stay as they are. `# ` hides a line from readers but not from the compiler.
  const code = opening
    .slice(opening.end, closing.start)
    .replace(/^[ \t]*\/\/[/!][ \t]*(?:#(?=\s|$))?/gm, (marker) => ' '.repeat(marker.length));
  const statements = bodyOf(walk.parse(`${PREFIX}${code}\n}`, opening.end - PREFIX.length));
  walk.inUnit(exampleHeader(walk, opening.start, closing.start + closing.text.trimEnd().length), () =>
    walk.within({ items: new Scope(), globs: [], inMacro: true }, () =>
      walk.inScope(() => walkBlock(walk, statements), new Scope()),
    ),
  );
}

function exampleHeader(walk: Walk, start: number, end: number): UnitHeader {
  return {
    kind: 'test',
    container: null,
    ...walk.locationAt(DOCTEST, [start, end], start),
    testCode: true,
    disabled: true,
  };
}
