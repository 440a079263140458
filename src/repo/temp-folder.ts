// Temporary folders.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../support/errors.ts';

/** Creates a folder whose name starts with `prefix`, and returns its real path. The caller removes it. */
export function makeTempFolder(prefix = 'testreach-', parent = tmpdir()): string {
  try {
    return realpathSync.native(mkdtempSync(join(parent, prefix)));
  } catch (error) {
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    const cure = parent === tmpdir() ? `, or set ${variable} to a folder that is` : '';
    throw new InputError(
      `Cannot create a temporary folder in ${parent} (${(error as NodeJS.ErrnoException).code}). ` +
        `Make sure that it exists and is writable${cure}.`,
      { cause: error },
    );
  }
}

export async function withTempFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = makeTempFolder();
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
