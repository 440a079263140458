// The repository's files, indexed by the names that a tool might know them by.

import { posix } from 'node:path';
import { languageOf, MANIFESTS } from '../../languages/index.ts';
import { append } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { normalise } from './spelling.ts';

export interface FileIndex {
  /** Absolute and normalised, ending in `/`. */
  root: string;
  /** The folders that hold a manifest. */
  packages: ReadonlySet<string>;
  /** The file at a repository path, however its accents are encoded. */
  fileAt(path: string): string | undefined;
  /** The files that have this path from a package's folder or one of its language's import roots. */
  filesKnownAs(path: string): string[];
}

export function indexFiles(root: string, files: readonly string[]): FileIndex {
  const byPath = new Map(files.map((file) => [file.normalize(), file]));
  const packages = new Set(files.filter((file) => MANIFESTS.includes(posix.basename(file))).map(posix.dirname));

  /** The folders that a tool may have counted the file's path from. */
  function startsOf(path: string): string[] {
    const importRoots = languageOf(path)?.toolchain.importRootsOf(path, (other) => byPath.has(other)) ?? [];
    return foldersAbove(path).filter((folder) => packages.has(folder) || importRoots.includes(folder));
  }

  const byShortPath = new Map<string, string[]>();
  for (const [path, file] of byPath) {
    for (const start of startsOf(path)) if (start !== '.') append(byShortPath, path.slice(start.length + 1), file);
  }

  return {
    root: normalise(`${root}/`),
    packages,
    fileAt: (path) => byPath.get(path.normalize()),
    filesKnownAs: (path) => byShortPath.get(path) ?? [],
  };
}
