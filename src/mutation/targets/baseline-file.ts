// The baseline file of `mutation-targets --ratchet`. Users commit it, so every later release must read version 1.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { openDisk, pathInside } from '../../repo/disk.ts';
import { Count } from '../../schema/common.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { foldersAbove } from '../../support/paths.ts';

const VERSION = 1;

const Entry = v.object({ file: v.string(), name: v.string(), complexity: Count });
export type BaselineEntry = v.InferOutput<typeof Entry>;

const Versioned = v.object({ baseline_version: v.number() });
const Baseline = v.object({ baseline_version: v.literal(VERSION), functions: v.array(Entry) });

/** Null if there is no such file. */
export function readBaseline(root: string, path: string): BaselineEntry[] | null {
  const file = checkedPath(root, path);
  if (!openDisk(root).stat(file)) return null;
  try {
    const document: unknown = JSON.parse(
      new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(join(root, file))),
    );
    if (v.parse(Versioned, document).baseline_version <= VERSION) return v.parse(Baseline, document).functions;
  } catch (error) {
    throw new InputError(
      `Cannot use the baseline ${path}: ${messageOf(error)}. It must be UTF-8 JSON. ` +
        'Write it again with --write-baseline.',
    );
  }
  throw new InputError(`A later release of testreach wrote the baseline ${path}. Upgrade testreach.`);
}

/** Writes one function on each line, so that merge conflicts are rare. */
export function writeBaseline(root: string, path: string, functions: readonly BaselineEntry[]): void {
  const file = join(root, checkedPath(root, path));
  const rows = functions.map((entry) => `\n    ${JSON.stringify(entry)}`).join(',');
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `{\n  "baseline_version": ${VERSION},\n  "functions": [${rows}\n  ]\n}\n`);
  } catch (error) {
    throw new InputError(`Cannot write the baseline ${path}: ${messageOf(error)}. Check ratchet_baseline_path.`);
  }
}

/** A pull request can change `ratchet_baseline_path`, so a path that leads out of the repository is refused. */
function checkedPath(root: string, path: string): string {
  const file = pathInside(root, resolve(root, path));
  const disk = openDisk(root);
  if (file !== null && ![file, ...foldersAbove(file)].some((part) => disk.stat(part)?.isSymbolicLink())) return file;
  throw new InputError(`The baseline ${path} is outside the repository, or behind a symbolic link. Keep it inside.`);
}
