// Which files of code import a file, at any depth.
import { memoize, reachableFrom } from '../../support/collections.ts';
import { isLoadable, type Workspace } from '../../workspace/workspace.ts';

/** Returns a function that lists a file and those that import it. Test files are left out, since nothing loads them. */
export function findImporters({ importersOf }: Workspace): (path: string) => string[] {
  const direct = (path: string): string[] => importersOf(path).flatMap((file) => (isLoadable(file) ? file.path : []));
  return memoize((path: string) => [...reachableFrom([path], direct)]);
}
