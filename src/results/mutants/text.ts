// What the readers share: reading files, comparing source text, and describing an edit.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { isFile, placeInside } from '../find.ts';

const RESULTS_LIMIT_BYTES = 256 * 1024 * 1024;

const EXCERPT_LENGTH = 80;

/** Null if no file is there. */
export function readText(root: string, path: string): string | null {
  const file = placeInside(root, path, 'mutation results file');
  if (file === null || !isFile(root, file)) return null;
  if (statSync(join(root, file)).size > RESULTS_LIMIT_BYTES) {
    throw new InputError(
      `${path} is larger than the limit of ${RESULTS_LIMIT_BYTES / 2 ** 20} MiB. Mutate fewer files.`,
    );
  }
  return new TextDecoder().decode(readFileSync(join(root, file)));
}

/** The files below a folder, at any depth and relative to it. No link is followed. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
  );
}

/** Line ends, a byte order mark and trailing space differ between checkouts of the same code. */
export function linesOf(text: string): string[] {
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
  // Two long excerpts that were cut before they differ would read the same.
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
