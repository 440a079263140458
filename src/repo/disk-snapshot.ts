// A snapshot of files on disk, whose ids come from git where it has them.
import { createHash } from 'node:crypto';
import { readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../support/collections.ts';
import { type Content, fileText, isUndecoded, NO_CONTENT_ID, SOURCE_LIMIT_BYTES } from './content.ts';
import { linkTarget, openDisk } from './disk.ts';
import type { Snapshot } from './types.ts';

export interface DiskEntry {
  path: string;
  /** Its blob, if git found the file unchanged against the index. */
  blob: string | null;
}

export interface GitCheck {
  objectFormat: string;
  /** A file that was written after this time may have been written after git checked it. */
  checkedAtMs: number;
}

/** The part of a file's status that writing it changes. */
type Version = Pick<Stats, 'size' | 'mtimeMs' | 'ctimeMs'>;

interface DiskFile extends Version {
  blob: string | null;
  /** Null until it is asked for. */
  id: string | null;
}

const NOT_FOUND: Version = { size: 0, mtimeMs: 0, ctimeMs: 0 };

/** A path may be listed more than once. */
export function diskSnapshot(root: string, entries: DiskEntry[], { objectFormat, checkedAtMs }: GitCheck): Snapshot {
  const disk = openDisk(root);
  const files = new Map<string, DiskFile>();
  const links = new Map<string, string | null>();
  for (const { path, blob } of entries.sort((a, b) => compareText(a.path, b.path))) {
    const stats = disk.stat(path);
    // A name that is not UTF-8 no longer finds its file. It is listed all the same, so that it gets a warning.
    if (stats ? stats.isFile() : isUndecoded(path)) {
      const { size, mtimeMs, ctimeMs } = stats ?? NOT_FOUND;
      files.set(path, { size, mtimeMs, ctimeMs, blob, id: null });
    } else if (stats?.isSymbolicLink()) {
      links.set(path, linkTarget(root, path, readlinkSync(join(root, path), 'buffer')));
    }
  }

  /** The size is part of an id because filters, such as `core.autocrlf`, can write one blob to disk in several ways. */
  function findId(path: string, { size, mtimeMs, ctimeMs, blob }: DiskFile): string {
    if (isUndecoded(path)) return NO_CONTENT_ID;
    if (blob && mtimeMs < checkedAtMs) return `${blob}-${size}`;
    if (size > SOURCE_LIMIT_BYTES) return `too-large-${size}-${mtimeMs}-${ctimeMs}-${path}`;
    const bytes = disk.readBytes(path);
    if (!Buffer.isBuffer(bytes)) return NO_CONTENT_ID;
    const hash = createHash(objectFormat).update(`blob ${bytes.length}\0`).update(bytes);
    return `${hash.digest('hex')}-${bytes.length}`;
  }

  function idOf(path: string): string {
    const file = files.get(path);
    if (!file) return NO_CONTENT_ID;
    file.id ??= findId(path, file);
    return file.id;
  }

  function readFile(path: string, limitBytes: number | undefined): Content | undefined {
    const file = files.get(path);
    if (!file) return undefined;
    const content = disk.read(path, limitBytes);
    // The caller would store the new text under the id of the old one.
    return file.id && !isSameVersion(file, disk.stat(path)) ? undefined : content;
  }

  return {
    source: 'disk',
    files: [...files.keys()],
    links,
    idOf,
    read: async (wanted, limitBytes) =>
      new Map(wanted.map((path) => [path, fileText(path, readFile(path, limitBytes))])),
  };
}

function isSameVersion(a: Version, b: Version | null): boolean {
  return a.size === b?.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
}
