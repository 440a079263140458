// Compares source text across checkouts, and describes an edit to it.

const EXCERPT_LENGTH = 80;

/** Drops CRLF, a byte order mark and trailing white space, which can differ between checkouts of the same code. */
export function normalisedLines(text: string): string[] {
  return text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());
}

export function occursAt(lines: readonly string[], index: number, wanted: readonly string[]): boolean {
  return wanted.every((line, offset) => lines[index + offset] === line);
}

export function describeEdit(before: string, after: string): string {
  const [old, changed] = [oneLine(before), oneLine(after)];
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  // In a long line, the excerpts start shortly before the first difference. Otherwise both could be cut off before it.
  const start = shared > EXCERPT_LENGTH - 20 ? shared - 20 : 0;
  return changed.length === 0
    ? `remove ${excerpt(old, 0)}`
    : `replace ${excerpt(old, start)} with ${excerpt(changed, start)}`;
}

/** In code points, so that no cut splits a character. */
function oneLine(code: string): string[] {
  return [...code.trim().replace(/\s*\n\s*/g, ' ')];
}

function excerpt(code: readonly string[], start: number): string {
  const end = start + EXCERPT_LENGTH;
  return `“${start > 0 ? '…' : ''}${code.slice(start, end).join('')}${code.length > end ? '…' : ''}”`;
}
