// A snapshot of files on disk, whose ids come from git where it has them.
import { createHash } from 'node:crypto';
import { readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { type Content, fileText, isUndecoded, NO_CONTENT_ID, SOURCE_LIMIT_BYTES } from './content.ts';
import { linkTarget, openDisk } from './disk.ts';
import type { Snapshot } from './types.ts';

/** What git knows about the files. */
export interface KnownBlobs {
  objectFormat: string;
  /** The blob of each file that git found unchanged against the index. */
  ids: ReadonlyMap<string, string>;
  /** A file that was written after this time may have been written after git checked it. */
  checkedAtMs: number;
}

export const NO_BLOBS: KnownBlobs = { objectFormat: 'sha1', ids: new Map(), checkedAtMs: 0 };

/** The part of a file's status that writing it changes. */
type Version = Pick<Stats, 'size' | 'mtimeMs' | 'ctimeMs'>;

/** `paths` must be sorted. */
export function diskSnapshot(root: string, paths: Iterable<string>, known: KnownBlobs): Snapshot {
  const disk = openDisk(root);
  const versions = new Map<string, Version | null>();
  const links = new Map<string, string | null>();
  const ids = new Map<string, string>();
  for (const path of paths) {
    const stats = disk.stat(path);
    // A name that is not UTF-8 no longer finds its file. It is listed all the same, so that it gets a warning.
    if (stats ? stats.isFile() : isUndecoded(path)) versions.set(path, stats && versionOf(stats));
    else if (stats?.isSymbolicLink()) links.set(path, linkTarget(root, path, readlinkSync(join(root, path), 'buffer')));
  }

  /** The size is part of an id because filters, such as `core.autocrlf`, can write one blob to disk in several ways. */
  function findId(path: string, { size, mtimeMs, ctimeMs }: Version): string {
    const blob = mtimeMs < known.checkedAtMs && known.ids.get(path);
    if (blob) return `${blob}-${size}`;
    if (size > SOURCE_LIMIT_BYTES) return `too-large-${size}-${mtimeMs}-${ctimeMs}-${path}`;
    const bytes = disk.readBytes(path);
    if (!Buffer.isBuffer(bytes)) return NO_CONTENT_ID;
    const hash = createHash(known.objectFormat).update(`blob ${bytes.length}\0`).update(bytes);
    return `${hash.digest('hex')}-${bytes.length}`;
  }

  function idOf(path: string): string {
    let id = ids.get(path);
    if (id === undefined) {
      const version = versions.get(path);
      id = version && !isUndecoded(path) ? findId(path, version) : NO_CONTENT_ID;
      ids.set(path, id);
    }
    return id;
  }

  function readFile(path: string, limitBytes: number | undefined): Content | undefined {
    if (!versions.has(path)) return undefined;
    const content = disk.read(path, limitBytes);
    // The caller would store the new text under the id of the old one.
    return ids.has(path) && !isSameVersion(versions.get(path), disk.stat(path)) ? undefined : content;
  }

  return {
    source: 'disk',
    files: [...versions.keys()],
    links,
    idOf,
    read: async (wanted, limitBytes) =>
      new Map(wanted.map((path) => [path, fileText(path, readFile(path, limitBytes))])),
  };
}

function versionOf({ size, mtimeMs, ctimeMs }: Stats): Version {
  return { size, mtimeMs, ctimeMs };
}

function isSameVersion(a: Version | null | undefined, b: Version | null): boolean {
  return a?.size === b?.size && a?.mtimeMs === b?.mtimeMs && a?.ctimeMs === b?.ctimeMs;
}
