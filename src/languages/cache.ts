// Facts on disk, by the hash of all that they depend on. The cache can only save time: a part that is corrupt, stale
// or unwritable is as good as absent, and parts are replaced whole, so two runs can share them.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { BUILD_ID } from './build-id.ts';

/** An edit rewrites one part, so the more there are, the less it writes. */
export const PARTS = 32;
const KEY_LENGTH = 40;
const UNUSED_MS = 30 * 86_400_000;

/** The folder for one repository's facts, outside its work tree. */
export function cacheFolderFor(root: string): string | null {
  const { TESTREACH_CACHE_DIR: own, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const base = own || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'testreach');
  return BUILD_ID === null ? null : join(base, `facts-${hashOf(root).slice(0, 16)}`);
}

export function partOf(path: string): number {
  let hash = 0;
  for (let index = 0; index < path.length; index++) hash = (hash * 31 + path.charCodeAt(index)) % 65_521;
  return hash % PARTS;
}

export function keyOf(path: string, role: string, text: string): string {
  return hashOf(`${BUILD_ID}\0${path}\0${role}\0`, text);
}

/** Serialised facts by key. */
export function readPart(folder: string, part: number): Map<string, string> {
  try {
    const bytes = readFileSync(join(folder, String(part)));
    const body = bytes.subarray(KEY_LENGTH);
    if (bytes.toString('utf8', 0, KEY_LENGTH) !== hashOf(body)) return new Map();
    return new Map(
      body
        .toString()
        .split('\n')
        .map((line) => [line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH)]),
    );
  } catch {
    return new Map();
  }
}

export function writePart(folder: string, part: number, entries: ReadonlyMap<string, string>): void {
  const body = Buffer.from([...entries].map(([key, facts]) => key + facts).join('\n'));
  const draft = join(folder, `${part}.${randomUUID()}`);
  try {
    if (mkdirSync(folder, { recursive: true, mode: 0o700 })) removeUnused(dirname(folder));
    writeFileSync(draft, Buffer.concat([Buffer.from(hashOf(body)), body]));
    renameSync(draft, join(folder, String(part)));
  } catch {
    // The next run will parse again.
  }
}

function removeUnused(base: string): void {
  const folders = readdirSync(base).filter((name) => /^facts-[\da-f]{16}$/.test(name));
  for (const folder of folders.map((name) => join(base, name))) {
    if (Date.now() - statSync(folder).mtimeMs > UNUSED_MS) rmSync(folder, { recursive: true, force: true });
  }
}

function hashOf(...pieces: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex').slice(0, KEY_LENGTH);
}
