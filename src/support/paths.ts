// Repository paths: relative to the root, with `/`. The root itself is `.`.
import { posix } from 'node:path';

/** `node:path` is slow, and is needed only for a path with `.`, `..` or an empty part. */
const NOT_NORMAL = /(?:^|\/)\.{0,2}$|(?:^|\/)\.\.?\/|\/\//;

/** The folders that contain `path`, the nearest first: `a/b`, `a` and `.` for `a/b/c.ts`. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== '.' && folder !== '/'; ) {
    folder = posix.dirname(folder);
    folders.push(folder);
  }
  return folders;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || ((path.length === folder.length || path[folder.length] === '/') && path.startsWith(folder));
}

/** `path` as seen from `folder`. Unlike `posix.relative` on relative paths, it ignores the current directory. */
export function relativeTo(folder: string, path: string): string {
  if (path[0] !== '/' && !NOT_NORMAL.test(path) && folder !== '' && isWithin(path, folder))
    return folder === '.' ? path : path.slice(folder.length + 1) || '.';
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** Joins and normalises, with no trailing slash. */
export function joinPath(...parts: string[]): string {
  const joined = (parts[0] === '.' ? parts.slice(1) : parts).join('/');
  if (!NOT_NORMAL.test(joined) && (joined[0] !== '/' || parts[0]?.[0] === '/')) return joined;
  return posix.join(...parts).replace(/(?<=.)\/$/, '');
}
