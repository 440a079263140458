// Works out where the repository was checked out on the machine that wrote a report.
import { posix } from 'node:path';
import { getOrCreate } from '../../support/collections.ts';
import type { FileIndex } from './file-index.ts';
import { endingsOf } from './spelling.ts';

/** One way to read a foreign path: its `prefix` stands for a folder of the repository. */
interface Reading {
  file: string;
  prefix: string;
  /** How many of the report's paths name a file when they are read the same way. */
  support: number;
}

export interface Checkouts {
  /** The best supported reading of a path; on a tie, the one with the longest ending. */
  read(path: string): Reading | undefined;
  /** The most support that any checkout above the path has; 0 if it lies in none. */
  supportAbove(path: string): number;
}

/** `folders` are the ones that a prefix may stand for, the likeliest first. */
export function findCheckouts(fileIndex: FileIndex, paths: readonly string[], folders: readonly string[]): Checkouts {
  const tallies = new Map<string, { support: number }>();
  const options = paths.map((path) => {
    const found = endingsOf(path).flatMap((ending) =>
      folders.flatMap((folder) => {
        const file = fileIndex.fileAt(posix.join(folder, ending));
        if (file === undefined) return [];
        const prefix = path.slice(0, -ending.length);
        const tally = getOrCreate(tallies, `${prefix}\0${folder}`, () => ({ support: 0 }));
        tally.support++;
        return [{ file, prefix, tally, isNameAlone: !ending.includes('/') }];
      }),
    );
    return { path, found };
  });

  const readings = new Map<string, Reading>();
  const supportOf = new Map<string, number>();
  for (const { path, found } of options) {
    // A file name alone counts only where other files confirm the prefix.
    const [best] = found
      .filter(({ isNameAlone, tally }) => !isNameAlone || tally.support > 1)
      .sort((a, b) => b.tally.support - a.tally.support);
    if (!best) continue;
    readings.set(path, { file: best.file, prefix: best.prefix, support: best.tally.support });
    supportOf.set(best.prefix, Math.max(supportOf.get(best.prefix) ?? 0, best.tally.support));
  }

  function supportAbove(path: string): number {
    const prefixes = endingsOf(path).map((ending) => (ending ? path.slice(0, -ending.length) : ''));
    return prefixes.reduce((most, prefix) => Math.max(most, supportOf.get(prefix) ?? 0), 0);
  }

  return { read: (path) => readings.get(path), supportAbove };
}
