// The files that a command line names as a tool's output, or writes to. Untracked, they are no part of the change.
import { fstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { resultsIn } from '../mutation/results/formats/index.ts';
import type { OutputFilter } from '../repo/change.ts';
import { openDisk, orNull, pathInside } from '../repo/disk.ts';
import { isProjectFolder } from '../repo/runner-output.ts';
import { findNamedFiles } from '../results/find.ts';
import { isWithin } from '../support/paths.ts';

const STDOUT = 1;
const STDERR = 2;

/**
 * `patterns` are files or globs, and `folder` is where a mutation tool wrote. All are absolute or relative to the root.
 * One that is not found is skipped here, and reported when it is read.
 */
export function namedOutput(root: string, patterns: readonly string[], folder?: string): OutputFilter {
  const files = new Set(
    patterns.flatMap((pattern) => orNull(() => findNamedFiles(root, [pattern], 'report', 'anywhere')) ?? []),
  );
  const output = folder === undefined ? null : pathInside(root, resolve(root, folder));
  const results = output === null ? null : orNull(() => resultsIn(root, output));
  // With `--mutation-results web`, `web/mutation.json` is output, but a new `web/src/cart.ts` is part of the change.
  const isMutationOutput: OutputFilter = (path, tracked) =>
    path === results || (output !== null && isWithin(path, output) && !isProjectFolder(output, tracked));
  // In `testreach report > plan.json`, the shell has created an empty `plan.json` before the command starts.
  const streams = [STDOUT, STDERR].flatMap((stream) => orNull(() => fstatSync(stream)) ?? []);
  const redirected = streams.filter((stats) => stats.isFile());
  const disk = openDisk(root);
  const isRedirected = (path: string): boolean =>
    redirected.some(({ dev, ino }) => disk.stat(path)?.ino === ino && disk.stat(path)?.dev === dev);
  return (path, tracked) => files.has(path) || isMutationOutput(path, tracked) || isRedirected(path);
}
