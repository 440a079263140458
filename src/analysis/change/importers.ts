// Which files of code import a file, at any depth.
import { append, memoize, reachableFrom } from '../../support/collections.ts';
import { importedFiles, isLoadable, type Workspace } from '../../workspace/workspace.ts';

/** Returns a function that lists a file and those that import it. Test files are left out, since nothing loads them. */
export function findImporters({ files }: Workspace): (path: string) => string[] {
  const direct = new Map<string, string[]>();
  for (const file of files.values())
    if (isLoadable(file)) for (const imported of importedFiles(file)) append(direct, imported, file.path);
  return memoize((path: string) => [...reachableFrom([path], (each) => direct.get(each) ?? [])]);
}
