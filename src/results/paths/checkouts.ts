// Works out where the repository was checked out on the machine that wrote a report. If `/app/src/a.ts` and
// `/app/src/b.ts` both name files of ours once `/app/` is removed, the checkout was at `/app/`.
import { posix } from 'node:path';
import { getOrCreate } from '../../support/collections.ts';
import type { FileIndex } from './file-index.ts';
import { suffixesOf } from './normalise.ts';

/** A path from another machine, taken to be `file` in a checkout at `prefix`. */
interface CheckoutMatch {
  file: string;
  prefix: string;
  /** How many of the report's paths name a file of ours under the same prefix. */
  votes: number;
}

export interface Checkouts {
  /** The match with the most votes. On a tie, the one with the shortest prefix. */
  matchOf(path: string): CheckoutMatch | undefined;
  /** The most votes of any checkout that contains the path, or 0 if none does. */
  votesAround(path: string): number;
}

/** `folders` are the repository folders that a prefix may correspond to, the likeliest first. */
export function findCheckouts(fileIndex: FileIndex, paths: readonly string[], folders: readonly string[]): Checkouts {
  // The candidates with the same prefix and folder share a counter, so each ends up with their total.
  const counters = new Map<string, { votes: number }>();
  const candidatesByPath = paths.map((path) => {
    const candidates = suffixesOf(path).flatMap((ending) =>
      folders.flatMap((folder) => {
        const file = fileIndex.fileAt(posix.join(folder, ending));
        if (file === undefined) return [];
        const prefix = path.slice(0, -ending.length);
        const counter = getOrCreate(counters, `${prefix}\0${folder}`, () => ({ votes: 0 }));
        counter.votes++;
        return [{ file, prefix, counter, isFileNameOnly: !ending.includes('/') }];
      }),
    );
    return { path, candidates };
  });

  const matches = new Map<string, CheckoutMatch>();
  const votesByPrefix = new Map<string, number>();
  for (const { path, candidates } of candidatesByPath) {
    // `/app/index.js` matches `index.js` only if another path confirms `/app/`, since many projects have that file.
    const [best] = candidates
      .filter(({ isFileNameOnly, counter }) => !isFileNameOnly || counter.votes > 1)
      .sort((a, b) => b.counter.votes - a.counter.votes);
    if (!best) continue;
    matches.set(path, { file: best.file, prefix: best.prefix, votes: best.counter.votes });
    votesByPrefix.set(best.prefix, Math.max(votesByPrefix.get(best.prefix) ?? 0, best.counter.votes));
  }

  function votesAround(path: string): number {
    const prefixes = suffixesOf(path).map((ending) => (ending ? path.slice(0, -ending.length) : ''));
    return prefixes.reduce((most, prefix) => Math.max(most, votesByPrefix.get(prefix) ?? 0), 0);
  }

  return { matchOf: (path) => matches.get(path), votesAround };
}
