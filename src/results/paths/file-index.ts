// The repository's files, indexed by the paths that another tool's report may use for them.

import { posix } from 'node:path';
import { languageOf, MANIFESTS } from '../../languages/index.ts';
import { append, lazy } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { normalise } from './normalise.ts';

export interface FileIndex {
  /** Absolute and normalised, ending in `/`. */
  root: string;
  /** The folders that hold a manifest. */
  packages: ReadonlySet<string>;
  /** The file at a repository path, in either Unicode normal form. */
  fileAt(path: string): string | undefined;
  /** The files that have this path relative to a package or an import root: `web/src/a.ts` for `src/a.ts`. */
  filesKnownAs(path: string): string[];
}

export function indexFiles(root: string, files: readonly string[]): FileIndex {
  // Most runs find no report, and need only the packages.
  const byPath = lazy(() => new Map(files.map((file) => [file.normalize(), file])));
  const packages = new Set(
    files.filter((file) => MANIFESTS.includes(file.slice(file.lastIndexOf('/') + 1))).map(posix.dirname),
  );

  /** The folders that a tool may give the file's path relative to. */
  function baseFoldersOf(path: string): string[] {
    const importRoots = languageOf(path)?.toolchain.importRootsOf(path, (other) => byPath().has(other)) ?? [];
    return foldersAbove(path).filter((folder) => packages.has(folder) || importRoots.includes(folder));
  }

  const byShortPath = lazy(() => {
    const index = new Map<string, string[]>();
    for (const [path, file] of byPath())
      for (const base of baseFoldersOf(path)) if (base !== '.') append(index, path.slice(base.length + 1), file);
    return index;
  });

  return {
    root: normalise(`${root}/`),
    packages,
    fileAt: (path) => byPath().get(path.normalize()),
    filesKnownAs: (path) => byShortPath().get(path) ?? [],
  };
}
