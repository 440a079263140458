// Reads the files that mutation tools leave.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, resolveInRepository } from '../../results/find.ts';
import { InputError } from '../../support/errors.ts';

/** The name for such a file in error messages. */
export const RESULTS_FILE = 'mutation results file';

const RESULTS_LIMIT_BYTES = 256 * 1024 * 1024;

/** Null if no file is there. */
export function readText(root: string, path: string): string | null {
  const file = resolveInRepository(root, path, RESULTS_FILE);
  if (file === null || !isFile(root, file)) return null;
  if (statSync(join(root, file)).size > RESULTS_LIMIT_BYTES) {
    throw new InputError(
      `${path} is larger than the limit of ${RESULTS_LIMIT_BYTES / 2 ** 20} MiB. Mutate fewer files.`,
    );
  }
  return new TextDecoder().decode(readFileSync(join(root, file)));
}

/** The files below a folder, at any depth and relative to it. No link is followed. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
  );
}
