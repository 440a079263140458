// Removes comments and blank lines from code, so that an edit to them alone does not count as a change.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Span } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import { append, at } from '../../support/collections.ts';

// Placeholders. They are Unicode noncharacters, so source text does not contain them.
const COMMENT = '\uFDD0';
const KEPT_BREAK = '\uFDD1';
const BODY = '\uFDD2';
const EDITED_BYTE = '\uFDD3';

/** The units that are compared one by one. All other code counts as part of the nearest of these around it. */
function hasOwnBody({ kind }: Unit): boolean {
  return kind === 'module' || kind === 'function' || kind === 'test' || kind === 'suite';
}

/** The text with comments blanked and the line breaks inside literals marked. Offsets stay as they were. */
export function maskedText(text: string, { comments, multilineLiterals }: FileFacts): string {
  const spans = [
    ...comments.map((span) => ({ span, isComment: true })),
    ...multilineLiterals.map((span) => ({ span, isComment: false })),
  ];
  const pieces: string[] = [];
  let offset = 0;
  for (const {
    span: [start, end],
    isComment,
  } of spans.sort((a, b) => a.span[0] - b.span[0])) {
    if (start < offset) continue;
    const inner = text.slice(start, end);
    pieces.push(
      text.slice(offset, start),
      isComment ? inner.replace(/[^\n]/g, COMMENT) : inner.replaceAll('\n', KEPT_BREAK),
    );
    offset = end;
  }
  return pieces.join('') + text.slice(offset);
}

/**
 * Every byte that is not UTF-8 decodes to U+FFFD, so Latin-1's "é" and "è" give the same text. This replaces that
 * character on the added lines, which git found by comparing bytes, so that their code differs from the old version's.
 */
export function markEditedBytes(masked: string, addedLines: readonly number[]): string {
  if (!masked.includes('\uFFFD')) return masked;
  const added = new Set(addedLines);
  const lines = masked.split(/(?<=[\n\uFDD1])/);
  return lines.map((line, index) => (added.has(index + 1) ? line.replaceAll('\uFFFD', EDITED_BYTE) : line)).join('');
}

/** Whether each line holds anything but comments and white space. */
export function codeLines(masked: string): boolean[] {
  return masked.split(/[\n\uFDD1]/).map((line) => /[^\s\uFDD0]/.test(line));
}

/** Each unit's own code, without the bodies of the units inside it. */
export function ownCode(masked: string, { units }: FileFacts): Map<Unit, string> {
  const inner = new Map<Unit, Span[]>();
  for (const unit of units) {
    if (!hasOwnBody(unit) || unit.parent === null) continue;
    let outer = at(units, unit.parent);
    while (!hasOwnBody(outer)) outer = at(units, outer.parent ?? 0);
    append(inner, outer, [unit.bodyStart, unit.span[1]]);
  }
  return new Map(
    units.filter(hasOwnBody).map((unit) => [unit, normalised(without(masked, unit.span, inner.get(unit) ?? []))]),
  );
}

/** The text of a span, with a placeholder for each of the holes. */
function without(text: string, [start, end]: Span, holes: Span[]): string {
  const pieces: string[] = [];
  let offset = start;
  for (const hole of holes.sort((a, b) => a[0] - b[0])) {
    pieces.push(text.slice(offset, Math.max(offset, hole[0])));
    offset = Math.max(offset, hole[1]);
  }
  return [...pieces, text.slice(offset, end)].join(BODY);
}

/** Drops comments, blank lines and trailing spaces. Other white space stays, since indentation can have meaning. */
function normalised(code: string): string {
  // A checkout may have CRLF where the commit has LF. In a string literal, all our languages read both as LF.
  const lines = code
    .replaceAll(`\r${KEPT_BREAK}`, KEPT_BREAK)
    .split('\n')
    .map((line) => (line.includes(COMMENT) ? withoutComments(line) : line).trimEnd());
  return lines.filter(Boolean).join('\n');
}

/** Removes each comment and the space that separated it from the code: `f(a /* x *\/, b)` becomes `f(a, b)`. */
function withoutComments(line: string): string {
  return line.split(/\uFDD0+/).reduce((before, after) => {
    if (/^[,;)\]]/.test(after)) return before.trimEnd() + after;
    return /[\s([{]/.test(before.at(-1) ?? ' ') ? before + after.trimStart() : before + after;
  });
}
