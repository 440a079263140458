// Symbolic links that lead to other files of the repository.
import { posix } from 'node:path';
import { languageOf } from '../languages/index.ts';
import type { Snapshot } from '../repo/types.ts';
import { append, compareText, memoize } from '../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../support/paths.ts';

/** Ends a loop of links. */
const MAX_HOPS = 8;
/** Up to this many, trying each link is quicker than listing the folders above a path. */
const FEW_LINKS = 16;

/** The path with any link in it replaced by its target. */
export function followLinks(links: Snapshot['links'], path: string, hops = MAX_HOPS): string {
  if (links.size === 0 || hops === 0) return path;
  const candidates = links.size <= FEW_LINKS ? [...links.keys()] : [path, ...foldersAbove(path)];
  const link = candidates.find((candidate) => isWithin(path, candidate) && links.get(candidate));
  return link ? followLinks(links, joinPath(links.get(link) ?? '', path.slice(link.length)), hops - 1) : path;
}

/**
 * Adds the paths at which links make files of code appear, since a runner collects `tests/test_a.py -> ../shared/a.py`
 * and Python imports it as a module of its own. `aliases` gives the real path of each.
 */
export function withLinkedCode(snapshot: Snapshot): { snapshot: Snapshot; aliases: ReadonlyMap<string, string> } {
  const aliases = findAliases(snapshot);
  if (aliases.size === 0) return { snapshot, aliases };
  const realPath = (path: string): string => aliases.get(path) ?? path;
  const read: Snapshot['read'] = async (paths, limitBytes) => {
    const texts = await snapshot.read([...new Set(paths.map(realPath))], limitBytes);
    return new Map(paths.map((path) => [path, texts.get(realPath(path)) ?? { reason: 'unreadable' }]));
  };
  const files = [...snapshot.files, ...aliases.keys()].sort(compareText);
  return { snapshot: { ...snapshot, files, idOf: (path) => snapshot.idOf(realPath(path)), read }, aliases };
}

/** The paths at which links make any of `files` appear, each with its real path. */
export function findAliases({ files, links }: Pick<Snapshot, 'files' | 'links'>): Map<string, string> {
  const aliases = new Map<string, string>();
  // A link to a folder above itself, such as `examples/app/shop -> ../..`, would repeat the whole package.
  const followed = Array.from(links.keys(), (link) => ({ link, target: followLinks(links, link) })).filter(
    ({ link, target }) => !isWithin(link, target),
  );
  if (followed.length === 0) return aliases;
  const filesAt = filesWithin(files, new Set(followed.map(({ target }) => target)));
  for (const { link, target } of followed) {
    for (const file of filesAt.get(target)?.filter(languageOf) ?? []) {
      const alias = link + file.slice(target.length);
      if (languageOf(alias) === languageOf(file)) aliases.set(alias, file);
    }
  }
  return aliases;
}

/** For each of `targets`, the files that it is or contains. */
function filesWithin(files: readonly string[], targets: ReadonlySet<string>): Map<string, string[]> {
  const targetsAround = memoize((folder: string) => [folder, ...foldersAbove(folder)].filter((it) => targets.has(it)));
  const found = new Map<string, string[]>();
  for (const file of files) {
    if (targets.has(file)) append(found, file, file);
    for (const target of targetsAround(posix.dirname(file))) append(found, target, file);
  }
  return found;
}
