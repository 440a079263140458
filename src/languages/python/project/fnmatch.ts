// Python's `fnmatch` patterns. Unlike in a shell's, `*` also matches `/`.
import { memoize } from '../../../support/collections.ts';

/** `[a-c]`, `[!a]`, or any one character. */
const PART = /\[!?.[^\]]*\]|./gs;

export function fnmatch(pattern: string, text: string): boolean {
  let offset = 0;
  for (const piece of piecesOf(pattern)) {
    piece.lastIndex = offset;
    if (!piece.test(text)) return false;
    offset = piece.lastIndex;
  }
  return true;
}

/** The text between the stars. Each piece is found once, from left to right, so no pattern can make matching slow. */
const piecesOf = memoize((pattern: string): RegExp[] => {
  const sources = (pattern.match(PART) ?? []).map(sourceOf).join('').split('\0');
  return sources.map((source, index) => {
    const anchored = `${index === 0 ? '^' : ''}${source}${index === sources.length - 1 ? '$' : ''}`;
    return new RegExp(anchored, 'gs');
  });
});

function sourceOf(part: string): string {
  if (part === '*') return '\0';
  if (part === '?') return '.';
  if (part.length === 1) return escaped(part);
  const negated = part.startsWith('[!') && part.length > 3;
  const members = part.slice(negated ? 2 : 1, -1).replace(/(.)-(.)|./gs, (member, from?: string, to?: string) => {
    if (from === undefined || to === undefined) return escaped(member);
    return from <= to ? `${escaped(from)}-${escaped(to)}` : '';
  });
  return `[${negated ? '^' : ''}${members}]`;
}

function escaped(character: string): string {
  return character.replace(/\W/, '\\$&');
}
