// Splits a stream into lines, keeping at most LINE_LIMIT_BYTES of a line in memory.

export const LINE_LIMIT_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;

/** Yields null for a line that is longer than the limit. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncIterable<string | null> {
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer): void => {
    length += piece.length;
    if (length <= LINE_LIMIT_BYTES) pieces.push(piece);
  };
  const take = (): string | null => {
    const line = length > LINE_LIMIT_BYTES ? null : new TextDecoder().decode(Buffer.concat(pieces));
    [pieces, length] = [[], 0];
    return line;
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield take();
}
