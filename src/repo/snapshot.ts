// The files of the work tree or of a plain folder.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compareText } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { openDisk, orNull, realPath } from './disk.ts';
import { type DiskEntry, diskSnapshot } from './disk-snapshot.ts';
import { type Checkout, type IndexEntry, LINK_MODE, listCheckout } from './entries.ts';
import type { Repository } from './repository.ts';
import { indexSnapshot } from './stored-snapshot.ts';
import type { Snapshot } from './types.ts';

export { SOURCE_LIMIT_BYTES } from './content.ts';
export { commitSnapshot } from './stored-snapshot.ts';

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
  const stored: IndexEntry[] = [];
  const entries: DiskEntry[] = [];
  for (const entry of index) {
    const { path, id, assumedUnchanged } = entry;
    if (isOnlyInGit(entry)) stored.push(entry);
    else entries.push({ path, blob: assumedUnchanged || touched.has(path) ? null : id });
  }
  for (const path of untracked) entries.push({ path, blob: null });
  const onDisk = diskSnapshot(repository.root, entries, { objectFormat: repository.objectFormat, checkedAtMs });
  return stored.length === 0 ? onDisk : overlay(onDisk, await indexSnapshot(repository, stored));
}

/** `name` is the name of a folder, and `exists` takes a path relative to that folder. */
type FolderFilter = (name: string, exists: (path: string) => boolean) => boolean;

/** The files of a folder that need not be a git repository, without `.git` and the folders that `isSkipped` accepts. */
export async function folderSnapshot(root: string, isSkipped: FolderFilter): Promise<Snapshot> {
  const real = realPath(root);
  if (!real || !orNull(() => readdirSync(real))) throw new InputError(`${root} is not a folder that can be read.`);
  const entries = Array.from(walk(real, '.', isSkipped), (path) => ({ path, blob: null }));
  return diskSnapshot(real, entries, { objectFormat: 'sha1', checkedAtMs: 0 });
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
