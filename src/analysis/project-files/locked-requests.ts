// Looks up in a lockfile what each manifest asks for.
import { posix } from 'node:path';
import type { Lock } from '../../languages/packaging.ts';
import { unique } from '../../support/collections.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../../support/paths.ts';
import type { LockComparison, Pair } from './lock-comparison.ts';
import type { Declared, Request } from './requests.ts';

export interface LockVersions {
  file: string;
  /** The folder of its package. */
  folder: string;
  before: Lock;
  after: Lock;
}

export interface Root {
  request: Request;
  /** Empty if the lockfile has no answer, as for an example project that is not part of the workspace. */
  pairs: Pair[];
}

/** Adds to `comparison` the requests of the manifests at or below the lockfile's folder. */
export function addRequests(comparison: LockComparison, lock: LockVersions, declared: Declared): Root[] {
  const idsOf = (request: Request, side: 'before' | 'after'): string[] => {
    const [manifest, folder] = [declared[side].get(request.file), relativeTo(lock.folder, request.folder)];
    return manifest ? unique(request[side].flatMap((each) => lock[side].resolve(each, folder, manifest))) : [];
  };
  const within = declared.requests.filter(({ folder }) => isWithin(folder, lock.folder));
  return within.map((request) => ({
    request,
    pairs: comparison.addRoot(request.dependency.name, idsOf(request, 'before'), idsOf(request, 'after')),
  }));
}

/** Returns a function that says whether the nearest manifest above a file that asks for a name gets the same as before. */
export function findUnaffected(
  roots: readonly Root[],
  isChanged: (pair: Pair) => boolean,
  hasOwnLock: (folder: string) => boolean,
): (path: string, name: string) => boolean {
  const keyOf = ({ request }: Root): string => `${request.folder}\0${request.dependency.name}`;
  const affected = roots.filter(({ request, pairs }) =>
    pairs.length > 0 ? pairs.some(isChanged) : !hasOwnLock(request.folder),
  );
  const [askedKeys, affectedKeys] = [new Set(roots.map(keyOf)), new Set(affected.map(keyOf))];
  return (path, name) => {
    const keys = foldersAbove(path).map((folder) => `${folder}\0${name}`);
    const nearest = keys.find((key) => askedKeys.has(key));
    return nearest !== undefined && !affectedKeys.has(nearest);
  };
}

/** Whether a package below the lockfile's has a lockfile of the same kind. */
export function hasNearerLock(lock: LockVersions, folder: string, paths: ReadonlySet<string>): boolean {
  const between = [folder, ...foldersAbove(folder)].filter((each) => !isWithin(lock.folder, each));
  return between
    .map((each) => joinPath(each, posix.basename(lock.file)))
    .some((path) => paths.has(path) && path !== lock.file);
}
