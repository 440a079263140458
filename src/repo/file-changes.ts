// Describes each file that differs: its status and its hunks.
import type { FileStatus } from '../schema/changed.ts';
import { at, compareText } from '../support/collections.ts';
import type { Difference } from './differences.ts';
import type { Disk } from './disk.ts';
import { type Entry, isFileMode } from './entries.ts';
import { findHunks, type Versions } from './hunks.ts';
import { readBlobs } from './objects.ts';
import type { Repository } from './repository.ts';
import type { ReadBlob } from './stored-snapshot.ts';
import type { FileChange } from './types.ts';

const EMPTY = Buffer.alloc(0);

export interface DescribedFiles {
  files: FileChange[];
  /** The old version of each changed file that was text, by the path that it had. */
  oldBlobs: Map<string, ReadBlob>;
}

/** `disk` is given when the new side is the work tree, whose content may not be in the object store. */
export async function describeFiles(
  repository: Repository,
  differences: readonly Difference[],
  disk: Disk | null,
): Promise<DescribedFiles> {
  const { versions, oldBlobs } = await readVersions(repository, differences, disk);
  const hunks = await findHunks(versions);
  const files = differences
    .map((difference, index) => ({
      ...nameAndStatus(difference),
      isText: at(versions, index).isText,
      hunks: at(hunks, index),
    }))
    .sort((a, b) => compareText(a.file, b.file));
  return { files, oldBlobs };
}

function nameAndStatus({ before, after }: Difference): Pick<FileChange, 'file' | 'previousFile' | 'status'> {
  const file = (after ?? before)?.path ?? '';
  const previousFile = before && before.path !== file ? before.path : null;
  let status: FileStatus = previousFile ? 'renamed' : 'modified';
  if (!before) status = 'added';
  if (!after) status = 'deleted';
  return { file, previousFile, status };
}

/** The old and new bytes of each file. Both are empty if the new version (the old one, if deleted) is not text. */
async function readVersions(
  repository: Repository,
  differences: readonly Difference[],
  disk: Disk | null,
): Promise<{ versions: (Versions & { isText: boolean })[]; oldBlobs: Map<string, ReadBlob> }> {
  const onDisk = new Set(differences.flatMap(({ after }) => (after && disk?.stat(after.path) ? [after] : [])));
  const stored = differences
    .flatMap(({ before, after }) => [before, after])
    .flatMap((side) => (side && isFileMode(side.mode) && !onDisk.has(side) ? [side.id] : []));
  const blobs = await readBlobs(repository, stored);

  function textBytes(side: Entry | null): Buffer | null {
    if (!side || !isFileMode(side.mode)) return null;
    const content = onDisk.has(side) ? disk?.read(side.path) : blobs.get(side.id);
    return Buffer.isBuffer(content) ? content : null;
  }

  const oldBlobs = new Map<string, ReadBlob>();
  const versions = differences.map((difference) => {
    const [before, after] = [textBytes(difference.before), textBytes(difference.after)];
    if (difference.before && before) oldBlobs.set(difference.before.path, { id: difference.before.id, bytes: before });
    if (!(difference.after ? after : before)) return { isText: false, before: EMPTY, after: EMPTY };
    // An old version that is missing or is not text counts as empty, so every line of the new one is added.
    return { isText: true, before: before ?? EMPTY, after: after ?? EMPTY };
  });
  return { versions, oldBlobs };
}
