// The files of a commit, the index, the work tree or a plain folder, behind one interface.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compareText } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { fileText, isUndecoded, NO_CONTENT_ID } from './content.ts';
import { linkTarget, openDisk, orNull, realPath } from './disk.ts';
import { diskSnapshot, NO_BLOBS } from './disk-snapshot.ts';
import {
  type Checkout,
  type Entry,
  type IndexEntry,
  isFileMode,
  LINK_MODE,
  listCheckout,
  listCommit,
} from './entries.ts';
import { listMissingObjects, readBlobs } from './objects.ts';
import type { Repository } from './repository.ts';
import type { Snapshot } from './types.ts';

export { SOURCE_LIMIT_BYTES } from './content.ts';

export async function workTreeSnapshot(repository: Repository): Promise<Snapshot> {
  return checkoutSnapshot(repository, await listCheckout(repository));
}

/** The work tree, from listings that the caller already has. */
export async function checkoutSnapshot(
  repository: Repository,
  { index, untracked, touched, checkedAtMs }: Checkout,
): Promise<Snapshot> {
  const disk = openDisk(repository.root);
  // Two kinds of entry are read from git instead of the disk: a file outside a sparse checkout, and a symbolic link
  // that was checked out as a plain file (`core.symlinks=false`).
  const isOnlyInGit = ({ path, mode, skipWorktree }: IndexEntry) =>
    (skipWorktree && !disk.stat(path)) || (mode === LINK_MODE && disk.stat(path)?.isFile());
  const stored = new Set(index.filter(isOnlyInGit));
  const paths = new Set([...index.filter((entry) => !stored.has(entry)).map((entry) => entry.path), ...untracked]);
  const unchanged = index.filter((entry) => !entry.assumedUnchanged && !touched.has(entry.path));
  const ids = new Map(unchanged.map(({ path, id }) => [path, id]));
  const known = { objectFormat: repository.objectFormat, ids, checkedAtMs };
  return overlay(
    diskSnapshot(repository.root, [...paths].sort(compareText), known),
    await indexSnapshot(repository, [...stored]),
  );
}

/** With no commit, there are no files. */
export async function commitSnapshot(repository: Repository, commit: string | null): Promise<Snapshot> {
  return storedSnapshot(repository, commit ? await listCommit(repository, commit) : [], commit);
}

export function indexSnapshot(repository: Repository, entries: readonly IndexEntry[]): Promise<Snapshot> {
  return storedSnapshot(repository, entries, entries.some((entry) => entry.skipWorktree) ? 'HEAD' : null);
}

/** A snapshot that reads from the object store. Files of `commit` that a partial clone lacks are unreadable. */
async function storedSnapshot(
  repository: Repository,
  entries: readonly Entry[],
  commit: string | null,
): Promise<Snapshot> {
  const ids = new Map(entries.filter((entry) => isFileMode(entry.mode)).map((entry) => [entry.path, entry.id]));
  const links = entries.filter((entry) => entry.mode === LINK_MODE);
  const targets = await readBlobs(
    repository,
    links.map((link) => link.id),
  );
  return {
    source: 'git',
    idOf: (path) => (isUndecoded(path) ? undefined : ids.get(path)) ?? NO_CONTENT_ID,
    files: [...ids.keys()].sort(compareText),
    links: new Map(links.map(({ path, id }) => [path, linkTarget(repository.root, path, targets.get(id))])),
    async read(paths, limitBytes) {
      const missing = commit && paths.length > 0 ? await listMissingObjects(repository, commit) : null;
      const wanted = paths.flatMap((path) => ids.get(path) ?? []).filter((id) => !missing?.has(id));
      const blobs = await readBlobs(repository, wanted, limitBytes);
      return new Map(paths.map((path) => [path, fileText(path, blobs.get(ids.get(path) ?? ''))]));
    },
  };
}

/** `name` is the name of a folder, and `exists` takes a path relative to that folder. */
type FolderFilter = (name: string, exists: (path: string) => boolean) => boolean;

/** The files of a folder that need not be a git repository, without `.git` and the folders that `isSkipped` accepts. */
export async function folderSnapshot(root: string, isSkipped: FolderFilter): Promise<Snapshot> {
  const real = realPath(root);
  if (!real || !orNull(() => readdirSync(real))) throw new InputError(`${root} is not a folder that can be read.`);
  return diskSnapshot(real, [...walk(real, '.', isSkipped)].sort(compareText), NO_BLOBS);
}

function* walk(root: string, folder: string, isSkipped: FolderFilter): Generator<string> {
  for (const entry of orNull(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (entry.name !== '.git' && !isSkipped(entry.name, (inner) => existsSync(join(root, path, inner))))
      yield* walk(root, path, isSkipped);
  }
}

/** Combines two snapshots that have no path in common. */
function overlay(lower: Snapshot, upper: Snapshot): Snapshot {
  const upperFiles = new Set(upper.files);
  return {
    source: lower.source,
    idOf: (path) => (upperFiles.has(path) ? upper : lower).idOf(path),
    files: [...lower.files, ...upper.files].sort(compareText),
    links: new Map([...lower.links, ...upper.links]),
    async read(paths, limitBytes) {
      return new Map([
        ...(await lower.read(paths, limitBytes)),
        ...(await upper.read(
          paths.filter((path) => upperFiles.has(path)),
          limitBytes,
        )),
      ]);
    },
  };
}
