// Paths as other tools write them, on any system.

import { posix } from 'node:path';
import { LANGUAGES } from '../../languages/index.ts';
import { orNull } from '../../repo/disk.ts';

/** With `/`, no `.` or needless `..`, composed accents and a capital drive letter. */
export function normalise(spelling: string): string {
  const url = /^file:\/\/(?:\/(?=[a-z]:))?(.*)/i.exec(spelling)?.[1];
  const path = url === undefined ? spelling : (orNull(() => decodeURIComponent(url)) ?? url);
  const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\//, '');
  return posix.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase())).normalize();
}

export function isAbsolute(path: string): boolean {
  return /^([A-Z]:)?\//.test(path);
}

/** Whether the path is where a package manager unpacks dependencies. A `src/lib.rs` there is never the repository's. */
export function isDependency(path: string): boolean {
  return LANGUAGES.some(({ toolchain }) => toolchain.dependencyPaths?.test(path));
}

/** The path inside a folder of installed packages, such as `site-packages`, or null. It may be a dependency, or an installed copy of the repository. */
export function installedPath(path: string): string | null {
  const prefix = LANGUAGES.map(({ toolchain }) => toolchain.installedPrefix?.exec(path)?.[0]).find(Boolean);
  return prefix ? path.slice(prefix.length) : null;
}

/** Each ending of a path that starts after a `/`, the longest first. */
export function endingsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(slash.index + 1));
}
