// A binary that a test starts with an empty environment writes its profile into its current folder.
import { readdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { orNull } from '../../../repo/disk.ts';
import { unique } from '../../../support/collections.ts';
import { foldersAbove } from '../../../support/paths.ts';

/** The name that rustc builds in: `default_%m_%p.profraw`. */
const DEFAULT_NAME = /^default_\d+_\d+_\d+\.profraw$/;

export class StrayProfiles {
  readonly #root: string;
  readonly #folders: string[];
  /** These are the user's. */
  readonly #earlier: ReadonlySet<string>;

  /** `paths` are the repository's files. */
  constructor(root: string, paths: Iterable<string>) {
    this.#root = root;
    this.#folders = unique([...paths].flatMap(foldersAbove));
    this.#earlier = new Set(this.#findIn(this.#folders));
  }

  /** Returns whether there were any. By default, it looks in every folder of the repository. */
  remove(folders: readonly string[] = this.#folders): boolean {
    const found = this.#findIn(folders).filter((path) => !this.#earlier.has(path));
    for (const path of found) rmSync(join(this.#root, path), { force: true });
    return found.length > 0;
  }

  #findIn(folders: readonly string[]): string[] {
    return folders.flatMap((folder) =>
      (orNull(() => readdirSync(join(this.#root, folder))) ?? [])
        .filter((name) => DEFAULT_NAME.test(name))
        .map((name) => posix.join(folder, name)),
    );
  }
}
