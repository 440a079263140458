// Follows a lockfile's graph from each package that changed up to the dependencies that the manifests ask for.
import type { Dependency, Lock } from '../../languages/packaging.ts';
import { memoize } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Update } from './differences.ts';
import { identityOf, LockComparison, type Pair } from './lock-comparison.ts';
import { addRequests, findUnaffected, hasNearerLock, type LockVersions, type Root } from './locked-requests.ts';
import { type Declared, describeRequest, describeUpdate, fileOfRange, type Request } from './requests.ts';

/** `locked` are the requests that the lockfile has an answer for. */
export function lockedUpdates(lock: LockVersions, declared: Declared): { updates: Update[]; locked: Request[] } {
  const comparison = newComparison(lock, declared);
  const roots = addRequests(comparison, lock, declared);
  const strays = new Set(comparison.addRemainingRoots());
  const changedRanges = pairsOfChangedRanges(roots);
  const causes = comparison.causes([...changedRanges.keys()]);
  const hasOwnLock = memoize((folder: string) => hasNearerLock(lock, folder, declared.paths));
  const isUnaffected = findUnaffected(roots, (pair) => causes.has(pair), hasOwnLock);
  const updateOf = (pair: Pair, dependency: Dependency, folder: string, isDirect: boolean): Update[] => {
    const cause = causes.get(pair);
    const reaches = (path: string): boolean => isWithin(path, folder) && !isUnaffected(path, pair.name);
    const update = { kind: 'update', ecosystem: declared.ecosystem, dependency, folder, isDirect, reaches } as const;
    return cause ? [{ ...update, ...describeCause(cause, changedRanges.get(cause), lock.file) }] : [];
  };
  const asked = roots.flatMap(({ request, pairs }) =>
    pairs.flatMap((pair) => updateOf(pair, request.dependency, request.folder, true)),
  );
  // Code can also import a package that it never asks for, if another one brings it.
  const brought = withoutMoved([...causes.keys()], lock).flatMap((pair) =>
    updateOf(pair, { name: pair.name, range: '', scope: 'unknown' }, lock.folder, strays.has(pair)),
  );
  return {
    updates: [...asked, ...brought],
    locked: roots.flatMap(({ request, pairs }) => (pairs.length > 0 ? request : [])),
  };
}

function newComparison({ before, after }: LockVersions, declared: Declared): LockComparison {
  const ours = new Set([...declared.before.values(), ...declared.after.values()].map(({ name }) => name));
  return new LockComparison(before, after, {
    isOurs: ({ name, isLocal }) => isLocal && ours.has(name),
    isInert: declared.ecosystem.packaging.isTypesOnly,
  });
}

/** The lockfile may be out of date, so a changed range counts even if it gets the same version. */
function pairsOfChangedRanges(roots: readonly Root[]): Map<Pair, Request> {
  const changed = roots.filter(({ request }) => request.isChanged);
  return new Map(changed.flatMap(({ request, pairs }) => pairs.map((pair) => [pair, request] as const)));
}

/** Leaves out a package that gains or loses a user, but that both versions of the lockfile hold. */
function withoutMoved(pairs: readonly Pair[], lock: LockVersions): Pair[] {
  const identitiesIn = ({ packages }: Lock): Set<string> => new Set([...packages.values()].map(identityOf));
  const [old, current] = [identitiesIn(lock.before), identitiesIn(lock.after)];
  return pairs.filter(({ before, after }) =>
    before ? after || !current.has(identityOf(before)) : !old.has(identityOf(after)),
  );
}

function describeCause(
  { name, before, after }: Pair,
  request: Request | undefined,
  lockFile: string,
): Pick<Update, 'file' | 'what' | 'cause'> {
  return request && identityOf(before) === identityOf(after)
    ? { file: fileOfRange(request), what: describeRequest(request), cause: name }
    : { file: lockFile, what: describeUpdate(name, before?.version, after?.version), cause: name };
}
