// Reads files on disk without following symbolic links, which could lead outside the repository.
import { closeSync, lstatSync, openSync, readFileSync, readSync, realpathSync, type Stats } from 'node:fs';
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { memoize } from '../support/collections.ts';
import { type Content, contentOf, SOURCE_LIMIT_BYTES } from './content.ts';

export interface Disk {
  /** Null if the path does not exist, or if one of its parent folders is a symbolic link. */
  stat(path: string): Stats | null;
  read(path: string, limitBytes?: number): Content;
  /** Like `read`, but also for a binary file. */
  readBytes(path: string, limitBytes?: number): Content;
  /** The first bytes of a regular file of any size, or null if it cannot be read. */
  readStart(path: string, length: number): Buffer | null;
}

export function openDisk(root: string): Disk {
  const isRealFolder = memoize((folder: string): boolean => folder === '.' || (stat(folder)?.isDirectory() ?? false));

  function stat(path: string): Stats | null {
    return isRealFolder(posix.dirname(path)) ? orNull(() => lstatSync(`${root}/${path}`)) : null;
  }

  function read(path: string, limitBytes?: number): Content {
    const bytes = readBytes(path, limitBytes);
    return Buffer.isBuffer(bytes) ? contentOf(bytes) : bytes;
  }

  function readBytes(path: string, limitBytes = SOURCE_LIMIT_BYTES): Content {
    const stats = stat(path);
    if (!stats?.isFile()) return { reason: 'unreadable' };
    if (stats.size > limitBytes) return { reason: 'too-large' };
    return orNull(() => readFileSync(join(root, path))) ?? { reason: 'unreadable' };
  }

  function readStart(path: string, length: number): Buffer | null {
    return stat(path)?.isFile() ? orNull(() => firstBytes(join(root, path), length)) : null;
  }

  return { stat, read, readBytes, readStart };
}

function firstBytes(path: string, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.alloc(length);
    return buffer.subarray(0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
}

/** Makes an absolute path relative to `root`, without resolving symbolic links. Null if it is outside `root`. */
export function pathInside(root: string, absolute: string): string | null {
  const path = relative(root, absolute).replaceAll(sep, '/');
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? null : path || '.';
}

/** The repository path that a symbolic link points to, or null if it is outside the repository or unreadable. */
export function linkTarget(root: string, link: string, target: Content | undefined): string | null {
  return Buffer.isBuffer(target) ? pathInside(root, resolve(root, dirname(link), target.toString())) : null;
}

/** The absolute path with its symbolic links resolved. Null if it does not exist. */
export function realPath(path: string): string | null {
  return orNull(() => realpathSync.native(path));
}

/** Returns null if `call` throws. For file system calls where any failure means that the file is not available. */
export function orNull<T>(call: () => T): T | null {
  try {
    return call();
  } catch {
    return null;
  }
}
