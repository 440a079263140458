// Paths as other tools write them, on any system.
import { posix } from 'node:path';
import { orNull } from '../../repo/disk.ts';

/** Where package managers unpack other people's code. A `src/lib.rs` there is never ours. */
const DEPENDENCY = /(^|\/)(node_modules|\.?cargo\/(registry|git)|registry\/src|\.?rustup\/toolchains)\/|^\/rustc\//;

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

export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

/** The path inside `site-packages`, or null. It may be a dependency, or an installed copy of the repository. */
export function installedPath(path: string): string | null {
  return /^(?:.*\/)?(?:site|dist)-packages\/(.*)/.exec(path)?.[1] ?? null;
}

/** Each ending of a path that starts after a `/`, the longest first. */
export function endingsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(slash.index + 1));
}
