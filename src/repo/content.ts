// Which file contents count as text, wherever they are stored.
import type { Unreadable } from './types.ts';

export const SOURCE_LIMIT_BYTES = 2 * 1024 * 1024;

/** As many bytes as git looks at to tell binary from text. */
const SNIFFED_BYTES = 8000;

/** The bytes of a text file, or why there are none. */
export type Content = Buffer | Unreadable;

const utf8 = new TextDecoder();

export function contentOf(bytes: Buffer): Content {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) ? { reason: 'binary' } : bytes;
}

export function textOf(content: Content | undefined): string | Unreadable {
  return Buffer.isBuffer(content) ? utf8.decode(content) : (content ?? { reason: 'unreadable' });
}
