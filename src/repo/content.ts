// Decides whether the content of a file is text, for files on disk and in git alike.
import type { Unreadable } from './types.ts';

export const SOURCE_LIMIT_BYTES = 2 * 1024 * 1024;

/** Like git, testreach treats a file as binary if it has a NUL among this many leading bytes. */
const BINARY_CHECK_BYTES = 8000;

/** The bytes of a text file, or why there are none. */
export type Content = Buffer | Unreadable;

export const WHY_UNREADABLE: Record<Unreadable['reason'], string> = {
  'too-large': `it is larger than the limit of ${SOURCE_LIMIT_BYTES / 2 ** 20} MiB`,
  binary: 'it is not UTF-8 text',
  'undecoded-name': 'its name is not UTF-8',
  unreadable: 'it cannot be read',
};

/** The id of a path that is not a file, or that cannot be read. */
export const NO_CONTENT_ID = 'none';

const utf8 = new TextDecoder();

/** Whether a text or a path was decoded from bytes that are not UTF-8, each of which becomes U+FFFD. */
export function isUndecoded(text: string): boolean {
  return text.includes('\uFFFD');
}

export function contentOf(bytes: Buffer): Content {
  return bytes.subarray(0, BINARY_CHECK_BYTES).includes(0) ? { reason: 'binary' } : bytes;
}

export function textOf(content: Content | undefined): string | Unreadable {
  return Buffer.isBuffer(content) ? utf8.decode(content) : (content ?? { reason: 'unreadable' });
}

/** Git could read a file whose name is not UTF-8, but the disk cannot, and every snapshot must give the same result. */
export function fileText(path: string, content: Content | undefined): string | Unreadable {
  return isUndecoded(path) ? { reason: 'undecoded-name' } : textOf(content);
}
