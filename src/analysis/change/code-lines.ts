// Tells the lines of a file that hold code from those that hold only comments.
import type { Version } from './versions.ts';

/** The file's lines, with spaces in place of its comments. */
export function linesWithoutComments({ text, facts }: Version): string[] {
  const pieces: string[] = [];
  let offset = 0;
  for (const [start, end] of facts.comments) {
    pieces.push(text.slice(offset, start), text.slice(start, end).replace(/[^\n]/g, ' '));
    offset = end;
  }
  return [...pieces, text.slice(offset)].join('').split('\n');
}

/** Whether more differs than comments, blank lines and the space around a comment. */
export function differsInLayout(before: Version, after: Version): boolean {
  const layoutOf = (version: Version): string =>
    linesWithoutComments(version)
      .filter((line) => line.trim() !== '')
      .map((line) => line.trimEnd().replace(/(?<=\S) {4,}/g, ''))
      .join('\n');
  return layoutOf(before) !== layoutOf(after);
}

export function differsInComments(before: Version, after: Version): boolean {
  const commentsOf = ({ text, facts }: Version): string =>
    facts.comments.map((span) => text.slice(...span).trimEnd()).join('\n');
  return commentsOf(before) !== commentsOf(after);
}
