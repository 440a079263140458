// Finds the rules that apply to a path, so that a workspace's packages are not each asked about every file.
import { posix } from 'node:path';
import { append, memoize, unique } from '../../../support/collections.ts';

/** Gives the items that have a folder in which the path lies, in their original order. */
export function indexByFolder<Item extends { folders: readonly string[] }>(
  items: readonly Item[],
): (path: string) => readonly Item[] {
  const own = new Map<string, number[]>();
  for (const [index, { folders }] of items.entries()) for (const folder of folders) append(own, folder, index);
  const indexesAt = memoize((path: string): number[] => {
    const parent = posix.dirname(path);
    return unique([...(own.get(path) ?? []), ...(parent === path ? [] : indexesAt(parent))]).sort((a, b) => a - b);
  });
  const itemsAt = memoize((path: string) => indexesAt(path).map((index) => items[index] as Item));
  // A rule may name a file as its folder.
  return (path) => itemsAt(own.has(path) ? path : posix.dirname(path));
}
