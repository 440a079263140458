// Repository paths: relative to the root, with `/`. The root itself is `.`.
import { posix } from 'node:path';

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
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** `path` as seen from `folder`. Unlike `posix.relative` on relative paths, it ignores the current directory. */
export function relativeTo(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** Joins and normalises, with no trailing slash. */
export function joinPath(...parts: string[]): string {
  return posix.join(...parts).replace(/(?<=.)\/$/, '');
}
