// The repository's files, indexed by the names that a tool might know them by.
import { posix } from 'node:path';
import { append } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { normalise } from './spelling.ts';

const MANIFESTS = new Set(['package.json', 'pyproject.toml', 'setup.py', 'setup.cfg', 'Cargo.toml']);

export interface FileIndex {
  /** Absolute and normalised, ending in `/`. */
  root: string;
  /** The folders that hold a manifest. */
  packages: ReadonlySet<string>;
  /** The file at a repository path, however its accents are encoded. */
  fileAt(path: string): string | undefined;
  /** The files that have this path from a package's folder or a Python import root. */
  filesKnownAs(path: string): string[];
}

export function indexFiles(root: string, files: readonly string[]): FileIndex {
  const byPath = new Map(files.map((file) => [file.normalize(), file]));
  const packages = new Set(files.filter((file) => MANIFESTS.has(posix.basename(file))).map(posix.dirname));
  const isPythonPackage = (folder: string) => byPath.has(`${folder}/__init__.py`);

  /** The folders that a tool may have counted the file's path from. */
  function startsOf(path: string): string[] {
    return foldersAbove(path).filter((folder, index, folders) => {
      if (packages.has(folder)) return true;
      if (!path.endsWith('.py') || isPythonPackage(folder)) return false;
      return posix.basename(folder) === 'src' || (index > 0 && isPythonPackage(folders[index - 1] ?? ''));
    });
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
