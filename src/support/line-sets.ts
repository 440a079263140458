// A set of line numbers as short text: base64url of a bitmap, in which line 1 is the lowest bit of the first byte.

export function encodeLines(lines: readonly number[]): string {
  const bytes = Buffer.alloc(Math.ceil(lines.reduce((last, line) => Math.max(last, line), 0) / 8));
  for (const line of lines) bytes[(line - 1) >> 3] = (bytes[(line - 1) >> 3] ?? 0) | (1 << ((line - 1) & 7));
  return bytes.toString('base64url');
}

/** In ascending order. */
export function decodeLines(text: string): number[] {
  const lines: number[] = [];
  for (const [index, byte] of Buffer.from(text, 'base64url').entries())
    for (let bit = 0; byte >> bit !== 0; bit++) if ((byte >> bit) & 1) lines.push(index * 8 + bit + 1);
  return lines;
}
