// Normalises and classifies the paths that other tools write, on any operating system.

import { posix } from 'node:path';
import { LANGUAGES } from '../../languages/index.ts';
import { orNull } from '../../repo/disk.ts';

/** Turns `c:\app\x\..\a.ts` and `file:///c:/app/a.ts` into `C:/app/a.ts`, in Unicode normal form C. */
export function normalise(spelling: string): string {
  const url = /^file:\/\/(?:\/(?=[a-z]:))?(.*)/i.exec(spelling)?.[1];
  const path = url === undefined ? spelling : (orNull(() => decodeURIComponent(url)) ?? url);
  const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\//, '');
  return posix.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase())).normalize();
}

export function isAbsolute(path: string): boolean {
  return /^([A-Z]:)?\//.test(path);
}

/** Whether the path is in a folder of dependencies, such as `node_modules`. A file there is never the repository's. */
export function isDependency(path: string): boolean {
  return LANGUAGES.some(({ toolchain }) => toolchain.dependencyPaths?.test(path));
}

/**
 * The part of the path after a folder of installed packages, such as `site-packages`, or null if there is none. Such a
 * file may be a dependency or an installed copy of the repository.
 */
export function installedPath(path: string): string | null {
  const prefix = LANGUAGES.map(({ toolchain }) => toolchain.installedPrefix?.exec(path)?.[0]).find(Boolean);
  return prefix ? path.slice(prefix.length) : null;
}

/** The suffixes of a path that start after a `/`, the longest first: `app/a.ts` and `a.ts` for `/app/a.ts`. */
export function suffixesOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(slash.index + 1));
}
