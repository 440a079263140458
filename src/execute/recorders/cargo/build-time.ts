// Finds the code that runs while the tests are built. What it generates can change any test, and no profile shows it.
import { reachableFrom } from '../../../support/collections.ts';
import type { SourceFile, Workspace } from '../../../workspace/workspace.ts';
import type { Artifact } from './artifacts.ts';

export function filesRunInBuild({ files }: Workspace, artifacts: readonly Artifact[]): string[] {
  return artifacts.flatMap(({ root, isBuildScript, isProcMacro }) => {
    if (!isBuildScript && !isProcMacro) return [];
    const used = [...filesUsedBy(files, root)].flatMap((path) => files.get(path) ?? []);
    // A macro can declare a module, so a library counts with all its files. A build script cannot use its own package's.
    const own = isBuildScript ? files.get(root)?.package : undefined;
    const libraries = new Set(used.map((file) => file.package).filter((folder) => folder !== own));
    const isInLibrary = (file: SourceFile): boolean => file.role === 'source' && libraries.has(file.package);
    return [...used, ...[...files.values()].filter(isInLibrary)].map(({ path }) => path);
  });
}

/** The file, with the modules, crates and macros that it refers to, at any depth. */
export function filesUsedBy(files: Workspace['files'], start: string): Set<string> {
  return reachableFrom([start], (path) => {
    const file = files.get(path);
    return file ? file.importedPaths : [];
  });
}
