// Finds out which files a stage reads, since a project model or a linker may read any file that a setting names.
import type { Snapshot } from '../repo/types.ts';
import { compareText } from '../support/collections.ts';

export interface TrackedReads {
  snapshot: Snapshot;
  /** Runs the stage, and also gives a text that is the same whenever it reads the same files with the same content. */
  during<T>(stage: () => Promise<T>): Promise<[result: T, filesRead: string]>;
}

export function trackReads(snapshot: Snapshot): TrackedReads {
  let seen: Set<string> | null = null;
  const read: Snapshot['read'] = async (paths, limitBytes) => {
    const own = seen;
    for (const path of own ? paths : []) own?.add(`${path} ${snapshot.idOf(path)}`);
    const texts = await snapshot.read(paths, limitBytes);
    for (const [path, text] of texts) if (typeof text !== 'string') own?.add(`${path} ${text.reason}`);
    return texts;
  };
  return {
    snapshot: { ...snapshot, read },
    async during(stage) {
      const own = new Set<string>();
      seen = own;
      const result = await stage();
      seen = null;
      return [result, [...own].sort(compareText).join('\0')];
    },
  };
}
