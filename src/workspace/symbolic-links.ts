// Symbolic links that lead to other files of the repository.
import type { Snapshot } from '../repo/types.ts';
import { foldersAbove, joinPath } from '../support/paths.ts';

/** Ends a loop of links. */
const MAX_HOPS = 8;

/** The path with any link in it replaced by its target. */
export function followLinks(links: Snapshot['links'], path: string, hops = MAX_HOPS): string {
  if (links.size === 0 || hops === 0) return path;
  const link = [path, ...foldersAbove(path)].find((candidate) => links.get(candidate));
  return link ? followLinks(links, joinPath(links.get(link) ?? '', path.slice(link.length)), hops - 1) : path;
}
