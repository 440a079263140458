// Follows a lockfile's graph from each package that changed up to the dependencies that the manifests ask for.
import { posix } from 'node:path';
import type { Dependency, Lock } from '../../languages/packaging.ts';
import { memoize } from '../../support/collections.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../../support/paths.ts';
import type { Difference, Ecosystem, Update } from './differences.ts';
import { identityOf, LockComparison, type Pair } from './lock-comparison.ts';
import { describeRequest, describeUpdate, type Manifests, type Request } from './requests.ts';

export type UpdateDifference = Difference & Update;

export interface LockVersions {
  file: string;
  /** The folder of its package. */
  folder: string;
  before: Lock;
  after: Lock;
}

/** What the manifests of one language say. */
export interface Declared {
  ecosystem: Ecosystem;
  before: Manifests;
  after: Manifests;
  requests: readonly Request[];
  paths: ReadonlySet<string>;
}

/** `locked` are the requests that the lockfile has an answer for. */
export function lockedUpdates(
  lock: LockVersions,
  declared: Declared,
): { updates: UpdateDifference[]; locked: Request[] } {
  const comparison = compare(lock, declared);
  const within = declared.requests.filter(({ folder }) => isWithin(folder, lock.folder));
  const hasOwnLock = memoize((folder: string) => hasNearerLock(lock, folder, declared.paths));
  const roots = within
    .filter(({ folder }) => !hasOwnLock(folder))
    .map((request) => rootOf(request, lock, declared, comparison));
  const others = new Set(comparison.addRemainingRoots());
  // The lockfile may be out of date, so a changed range counts even if it gets the same version.
  const forced = new Map(
    roots.flatMap(({ request, pairs }) => (request.isChanged ? pairs.map((pair) => [pair, request] as const) : [])),
  );
  const causes = comparison.causes([...forced.keys()]);
  const locked = roots.filter(({ pairs }) => pairs.length > 0);
  const unchanged = locked.filter(({ pairs }) => !pairs.some((pair) => causes.has(pair))).map(({ request }) => request);
  const getsOtherCopy = otherCopies(within, [...unchanged, ...within.filter(({ folder }) => hasOwnLock(folder))]);
  const updateOf = (pair: Pair, dependency: Dependency, folder: string, isDirect: boolean): UpdateDifference[] => {
    const cause = causes.get(pair);
    if (!cause) return [];
    const reaches = (path: string): boolean => isWithin(path, folder) && !getsOtherCopy(path, pair.name);
    const { ecosystem } = declared;
    return [
      {
        kind: 'update',
        ...describeCause(cause, forced.get(cause), lock.file),
        cause: cause.name,
        ecosystem,
        dependency,
        folder,
        isDirect,
        reaches,
      },
    ];
  };
  const isOnlyMoved = findOnlyMoved(lock);
  const updates = [
    ...locked.flatMap(({ request, pairs }) =>
      pairs.flatMap((pair) => updateOf(pair, request.dependency, request.folder, true)),
    ),
    // Code can also import a package that it never asks for, if another one brings it.
    ...[...causes.keys()]
      .filter((pair) => !isOnlyMoved(pair))
      .flatMap((pair) =>
        updateOf(pair, { name: pair.name, range: '', scope: 'unknown' }, lock.folder, others.has(pair)),
      ),
  ];
  return { updates, locked: locked.map(({ request }) => request) };
}

function compare({ before, after }: LockVersions, declared: Declared): LockComparison {
  const ours = new Set([...declared.before.values(), ...declared.after.values()].map(({ name }) => name));
  return new LockComparison(before, after, {
    isOurs: ({ name, isLocal }) => isLocal && ours.has(name),
    isInert: declared.ecosystem.packaging.isTypesOnly,
  });
}

function rootOf(
  request: Request,
  lock: LockVersions,
  declared: Declared,
  comparison: LockComparison,
): { request: Request; pairs: Pair[] } {
  const idsOn = (side: 'before' | 'after'): string[] => {
    const manifest = declared[side].get(request.file);
    const folder = relativeTo(lock.folder, request.folder);
    return [...new Set(request[side].flatMap((each) => (manifest ? lock[side].resolve(each, folder, manifest) : [])))];
  };
  return { request, pairs: comparison.addRoot(request.dependency.name, idsOn('before'), idsOn('after')) };
}

/** Whether a package below the lockfile's has a lockfile of the same kind, as an example project may. */
function hasNearerLock(lock: LockVersions, folder: string, paths: ReadonlySet<string>): boolean {
  const name = posix.basename(lock.file);
  const between = [folder, ...foldersAbove(folder)].filter((each) => !isWithin(lock.folder, each));
  return between.some((each) => paths.has(joinPath(each, name)) && joinPath(each, name) !== lock.file);
}

/** Whether the nearest manifest above a file that asks for the name is one of `unaffected`. */
function otherCopies(all: readonly Request[], unaffected: readonly Request[]): (path: string, name: string) => boolean {
  const keyOf = ({ folder, dependency }: Request): string => `${folder}\0${dependency.name}`;
  const spared = new Set(unaffected);
  const [asked, affected] = [new Set(all.map(keyOf)), new Set(all.filter((each) => !spared.has(each)).map(keyOf))];
  return (path, name) => {
    const nearest = foldersAbove(path)
      .map((folder) => `${folder}\0${name}`)
      .find((key) => asked.has(key));
    return nearest !== undefined && !affected.has(nearest);
  };
}

/** A package that gains or loses a user, but that both versions of the lockfile hold. */
function findOnlyMoved(lock: LockVersions): (pair: Pair) => boolean {
  const identitiesIn = ({ packages }: Lock): Set<string> => new Set([...packages.values()].map(identityOf));
  const [old, current] = [identitiesIn(lock.before), identitiesIn(lock.after)];
  return ({ before, after }) => (!before && old.has(identityOf(after))) || (!after && current.has(identityOf(before)));
}

function describeCause(
  { name, before, after }: Pair,
  request: Request | undefined,
  lockFile: string,
): Pick<Difference, 'file' | 'what'> {
  if (request && identityOf(before) === identityOf(after))
    return { file: request.file, what: describeRequest(request) };
  return { file: lockFile, what: describeUpdate(name, before?.version, after?.version) };
}
