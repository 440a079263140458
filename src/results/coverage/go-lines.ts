// Reads Go's cover profile as lines. It gives ranges of text, so only the source tells which lines hold a statement.
import { getOrCreate, memoize } from '../../support/collections.ts';
import { type GoBlock, goBlocks } from './go-profile.ts';
import type { Collector, Tally } from './tally.ts';

/** A comment, or a string or rune literal, in which `//` starts no comment. */
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?/g;
/** `}`, `})` and `} else {` are not statements. */
const ONLY_PUNCTUATION = /^(?:[ \t\r{}(),;]|else\b)*$/;

export function readGoProfile(chunks: Iterable<string>, collector: Collector): void {
  const blocksOf = memoize((tally: Tally) => {
    const blocks = new Map<string, GoBlock>();
    tally.addFromSource((text) => addLines(tally, blocks.values(), text));
    return blocks;
  });
  for (const block of goBlocks(chunks)) {
    const tally = collector.open(block.path);
    if (!tally || block.statements === 0) continue;
    const key = `${block.startLine}.${block.startColumn},${block.endLine}.${block.endColumn}`;
    // The path is dropped, because it keeps the whole chunk that it came from in memory.
    getOrCreate(blocksOf(tally), key, () => ({ ...block, path: '', count: 0 })).count += block.count;
  }
}

/** A line that has statements of several blocks, such as `if done { return }`, gets the highest count. */
function addLines(tally: Tally, blocks: Iterable<GoBlock>, text: string): void {
  const lines = linesWithoutComments(text);
  const hits = new Map<number, number>();
  for (const { startLine, startColumn, endLine, endColumn, count } of blocks) {
    for (let line = startLine; line <= Math.min(endLine, lines.length); line++) {
      const part = lines[line - 1]?.slice(
        line === startLine ? startColumn - 1 : 0,
        line === endLine ? endColumn - 1 : undefined,
      );
      if (!ONLY_PUNCTUATION.test(part ?? '')) hits.set(line, Math.max(hits.get(line) ?? 0, count));
    }
    // A line past the end is kept, since it shows that the profile is stale.
    if (endLine > lines.length) hits.set(endLine, count);
  }
  for (const [line, count] of hits) tally.lines.add(line, count);
}

/** With one character for each byte, since that is what columns count. */
function linesWithoutComments(text: string): string[] {
  return Buffer.from(text.replace(/\n$/, ''))
    .toString('latin1')
    .replace(COMMENT_OR_LITERAL, (token) => (token.startsWith('/') ? token.replace(/[^\n]/g, ' ') : token))
    .split('\n');
}
