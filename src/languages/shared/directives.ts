// The comments that a tool obeys, as tokens.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Span } from '../../facts/ids.ts';
import type { Token } from '../../facts/structure.ts';

/** `comments` are all that the parser found. The facts list the plain ones. */
export function directiveTokens(
  text: string,
  comments: readonly Span[],
  facts: FileFacts,
  forTypeChecker: RegExp | null,
): Token[] {
  const plain = new Set(facts.comments.map(([start]) => start));
  return comments
    .filter(([start]) => !plain.has(start))
    .map(([offset, end]) => {
      const written = text.slice(offset, end).trimEnd().replaceAll('\r\n', '\n');
      return { offset, text: written, kind: forTypeChecker?.test(written) ? 'type' : 'code' };
    });
}
