// The files that a command line names as a tool's output, or writes to. Untracked, they are no part of the change.
import { fstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { openDisk, orNull, pathInside } from '../repo/disk.ts';
import { findNamedFiles } from '../results/find.ts';

const STDOUT = 1;
const STDERR = 2;

/**
 * `patterns` are files or globs, and `folder` is where a mutation tool wrote. All are absolute or relative to the root.
 * One that is not found is skipped here, and reported when it is read.
 */
export function namedOutput(root: string, patterns: readonly string[], folder?: string): (path: string) => boolean {
  const files = new Set(
    patterns.flatMap((pattern) => orNull(() => findNamedFiles(root, [pattern], 'report', 'anywhere')) ?? []),
  );
  const output = folder === undefined ? null : pathInside(root, resolve(root, folder));
  // In `testreach report > plan.json`, the shell has created an empty `plan.json` before the command starts.
  const streams = [STDOUT, STDERR].flatMap((stream) => orNull(() => fstatSync(stream)) ?? []);
  const redirected = streams.filter((stats) => stats.isFile());
  const disk = openDisk(root);
  const isRedirected = (path: string): boolean =>
    redirected.some(({ dev, ino }) => disk.stat(path)?.ino === ino && disk.stat(path)?.dev === dev);
  return (path) => files.has(path) || (output !== null && path.startsWith(`${output}/`)) || isRedirected(path);
}
