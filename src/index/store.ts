// Keeps indexes on disk between runs. A file that cannot be read or written only makes a run slower.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheHome } from '../repo/cache-home.ts';
import { orNull } from '../repo/disk.ts';
import type { Snapshot } from '../repo/types.ts';
import { BUILD_ID } from '../workspace/extraction/build-id.ts';

/** An index, one that was being written, or a folder of facts, which earlier versions kept. */
const OUR_NAME = /^(?:index|facts)-[\da-f]{32}(?:\.[\da-f-]{36})?$/;
/** One of those is deleted once it has not been used for this long. */
const UNUSED_MS = 30 * 86_400_000;

/**
 * A checkout has one index for its work tree and one for commits, since their files' ids differ. Null when running from
 * source, where there is no build id to tell one version of the code from another.
 */
export function defaultIndexPath(root: string, { source }: Snapshot): string | null {
  const name = createHash('sha256').update(`${source} ${root}`).digest('hex').slice(0, 32);
  return BUILD_ID === null ? null : join(cacheHome(), `index-${name}`);
}

export function readIndexFile(path: string): Buffer | null {
  const bytes = orNull(() => readFileSync(path));
  // Only the time of access is set, so that the time of modification shows when it was last written.
  if (bytes) orNull(() => utimesSync(path, new Date(), statSync(path).mtime));
  return bytes;
}

/** The file is replaced in one step, so another run reads either the old index or the new one. */
export function writeIndexFile(path: string, serialise: () => Buffer): void {
  const temporary = `${path}.${randomUUID()}`;
  orNull(() => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, serialise(), { mode: 0o600 });
    renameSync(temporary, path);
    removeUnused(dirname(path));
  });
  orNull(() => rmSync(temporary));
}

function removeUnused(home: string): void {
  for (const name of readdirSync(home).filter((entry) => OUR_NAME.test(entry))) {
    const path = join(home, name);
    const stats = statSync(path);
    const usedAt = stats.isFile() ? Math.max(stats.atimeMs, stats.mtimeMs) : stats.mtimeMs;
    if (Date.now() - usedAt > UNUSED_MS) rmSync(path, { recursive: true, force: true });
  }
}
