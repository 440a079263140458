// Hashes of files, for telling later whether one that was not committed is still the same.
import { createHash } from 'node:crypto';
import { isUndecoded } from './content.ts';
import type { Snapshot } from './types.ts';

/** Null for a path that does not exist. The hash is empty for one that is not text, and must then match nothing. */
export async function hashesOf(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | null>> {
  const present = new Set([...snapshot.files, ...snapshot.links.keys()]);
  const texts = await snapshot.read(paths);
  return new Map(
    paths.map((path) => {
      const text = texts.get(path);
      if (!present.has(path)) return [path, null];
      return [
        path,
        typeof text === 'string' && !isUndecoded(text) ? createHash('sha256').update(text).digest('hex') : '',
      ];
    }),
  );
}
