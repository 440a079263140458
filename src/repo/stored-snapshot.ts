// The files of a commit or of the index, which are read from git's object store.
import { compareText } from '../support/collections.ts';
import { fileText, isUndecoded, NO_CONTENT_ID, SOURCE_LIMIT_BYTES } from './content.ts';
import { linkTarget } from './disk.ts';
import { type IndexEntry, type Listing, listCommit, listingOf } from './entries.ts';
import { listMissingObjects, readBlobs } from './objects.ts';
import type { Repository } from './repository.ts';
import type { Snapshot } from './types.ts';

/** A text file that has already been read. */
export interface ReadBlob {
  id: string;
  bytes: Buffer;
}

/** With no commit, there are no files. */
export async function commitSnapshot(repository: Repository, commit: string | null): Promise<Snapshot> {
  return withoutMissingIds(await baseSnapshot(repository, commit), repository, commit);
}

/** The same, for a commit of which only a few files are read and no results are kept. */
export async function baseSnapshot(repository: Repository, commit: string | null): Promise<Snapshot> {
  return storedSnapshot(repository, commit ? await listCommit(repository, commit) : listingOf([]), commit);
}

export async function indexSnapshot(repository: Repository, entries: readonly IndexEntry[]): Promise<Snapshot> {
  const commit = entries.some((entry) => entry.skipWorktree) ? 'HEAD' : null;
  return withoutMissingIds(await storedSnapshot(repository, listingOf(entries), commit), repository, commit);
}

/** A file that a partial clone lacks gets no id, so that what a full clone learnt of it cannot change the result. */
async function withoutMissingIds(snapshot: Snapshot, repository: Repository, commit: string | null): Promise<Snapshot> {
  const missing = commit ? await listMissingObjects(repository, commit) : new Set();
  if (missing.size === 0) return snapshot;
  return { ...snapshot, idOf: (path) => (missing.has(snapshot.idOf(path)) ? NO_CONTENT_ID : snapshot.idOf(path)) };
}

/** Files of `commit` that a partial clone lacks are unreadable. */
async function storedSnapshot(repository: Repository, listing: Listing, commit: string | null): Promise<Snapshot> {
  const { links } = listing;
  const targets = await readBlobs(
    repository,
    links.map((link) => link.id),
  );
  let ids: Map<string, string> | undefined;
  let files: string[] | undefined;

  function allIds(): Map<string, string> {
    ids ??= new Map(listing.files().map(({ path, id }) => [path, id]));
    return ids;
  }

  return {
    source: 'git',
    get files() {
      files ??= [...allIds().keys()].sort(compareText);
      return files;
    },
    links: new Map(links.map(({ path, id }) => [path, linkTarget(repository.root, path, targets.get(id))])),
    idOf: (path) => (isUndecoded(path) ? undefined : allIds().get(path)) ?? NO_CONTENT_ID,
    async read(paths, limitBytes) {
      const listed = paths.flatMap((path) => allIds().get(path) ?? []);
      const missing = commit && listed.length > 0 ? await listMissingObjects(repository, commit) : null;
      const wanted = listed.filter((id) => !missing?.has(id));
      const blobs = await readBlobs(repository, wanted, limitBytes);
      return new Map(paths.map((path) => [path, fileText(path, blobs.get(allIds().get(path) ?? ''))]));
    },
  };
}

/** The same snapshot, except that it does not ask git again for the files in `known`. */
export function withReadBlobs(snapshot: Snapshot, known: ReadonlyMap<string, ReadBlob>): Snapshot {
  return {
    source: snapshot.source,
    get files() {
      return snapshot.files;
    },
    links: snapshot.links,
    idOf: (path) => (isUndecoded(path) ? undefined : known.get(path)?.id) ?? snapshot.idOf(path),
    async read(paths, limitBytes = SOURCE_LIMIT_BYTES) {
      const isKnown = (path: string): boolean => (known.get(path)?.bytes.length ?? Infinity) <= limitBytes;
      const others = await snapshot.read(
        paths.filter((path) => !isKnown(path)),
        limitBytes,
      );
      return new Map(paths.map((path) => [path, others.get(path) ?? fileText(path, known.get(path)?.bytes)]));
    },
  };
}
