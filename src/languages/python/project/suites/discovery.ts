// unittest's discovery, which Django's runner also uses.
import { posix } from 'node:path';
import { foldersAbove, isWithin } from '../../../../support/paths.ts';
import { fnmatch } from '../fnmatch.ts';
import type { PythonFiles } from '../python-files.ts';
import type { Verdict } from './suite.ts';

export interface Discovery {
  /** The files and folders from which it starts. Null if we do not know the project's command. */
  starts: string[] | null;
  patterns: string[];
}

export const DEFAULT_PATTERN = 'test*.py';

/** Below its start, discovery enters only packages. It loads each package's `__init__.py`, whatever the pattern. */
export function discoveryVerdict(project: PythonFiles, { starts, patterns }: Discovery, path: string): Verdict {
  if (starts?.includes(path)) return 'collected';
  const folders = foldersAbove(path);
  // With no command, discovery is assumed to start at the outermost package, or else in the file's own folder.
  const start = starts
    ? folders.findIndex((folder) => starts.includes(folder))
    : Math.max(
        folders.slice(0, -1).findLastIndex((folder) => project.isPackage(folder)),
        0,
      );
  if (start < 0) return 'elsewhere';
  if (!folders.slice(0, start).every((folder) => project.isPackage(folder))) return 'elsewhere';
  const name = posix.basename(path);
  const isNamed = /^[_a-z][\p{L}\p{N}_]*\.py$/iu.test(name) && patterns.some((pattern) => fnmatch(pattern, name));
  return isNamed || name === '__init__.py' ? 'collected' : 'other_name';
}

/** The nearest folder above the file that is not a package, from which the file has its dotted name. */
export function importRootOf(project: PythonFiles, path: string, limit: string): string {
  return foldersAbove(path).find((folder) => isWithin(limit, folder) || !project.isPackage(folder)) ?? '.';
}
