// Lists the dependencies that a change updates, from the lockfiles where there are some and the manifests elsewhere.
import { isWithin } from '../../support/paths.ts';
import { isInBuild } from './build-updates.ts';
import { changedKeys } from './changed-keys.ts';
import { type Difference, notCompared, type Update } from './differences.ts';
import type { LockVersions } from './locked-requests.ts';
import { lockedUpdates } from './locked-updates.ts';
import { describeKeys } from './manifest-keys.ts';
import { type Declared, describeRequest, fileOfRange, type Request } from './requests.ts';
import { toolOfPackage } from './tools.ts';

export function findUpdates(locks: readonly LockVersions[], declared: Declared): Difference[] {
  const locked = new Set<Request>();
  const inLocks = locks.flatMap((lock): Difference[] => {
    try {
      const { updates, locked: requests } = lockedUpdates(lock, declared);
      for (const request of requests) locked.add(request);
      const sharing = lock.after.lacksEdges ? possibleUsers(updates, declared) : [];
      // The first reason to select a test is the one shown, and a package's own update is the plainest.
      const isOwn = ({ cause, dependency, isDirect }: Update): number => Number(isDirect && cause === dependency.name);
      return [...changedSettings(lock), ...updates.sort((a, b) => isOwn(b) - isOwn(a)), ...sharing];
    } catch (error) {
      return [notCompared(lock.file, lock.folder, error)];
    }
  });
  const unlocked = declared.requests
    .filter((request) => request.isChanged && !locked.has(request) && !isInBuild(request, declared))
    .map((request) => updateOf(request, declared));
  return [...inLocks, ...unlocked, ...possibleUsers(unlocked, declared)];
}

function changedSettings({ file, folder, before, after }: LockVersions): Difference[] {
  const keys = changedKeys(before.settings, after.settings);
  return keys.length > 0 ? [{ kind: 'setting', file, folder, what: describeKeys(keys, file) }] : [];
}

function updateOf(request: Request, { ecosystem }: Declared): Update {
  const { folder, dependency } = request;
  const file = fileOfRange(request);
  const reaches = (path: string): boolean => isWithin(path, folder);
  const what = describeRequest(request);
  return { kind: 'update', file, what, cause: dependency.name, ecosystem, dependency, folder, isDirect: true, reaches };
}

/** Where no lockfile says which dependencies need the updated ones, each that may do so counts as updated too. */
function possibleUsers(updates: readonly Update[], declared: Declared): Update[] {
  const { packaging } = declared.ecosystem;
  const isChore = ({ dependency: { name, scope } }: Update): boolean =>
    scope === 'tool' || (scope !== 'runtime' && toolOfPackage(packaging.tools, name) !== undefined);
  const shared = updates.filter((update) => update.isDirect && !isChore(update));
  return declared.requests.flatMap((request) => {
    const used = shared.find(
      ({ folder, dependency }) =>
        (isWithin(request.folder, folder) || isWithin(folder, request.folder)) &&
        dependency.name !== request.dependency.name &&
        packaging.mayUse(request.dependency, dependency),
    );
    if (!used) return [];
    const folder = isWithin(request.folder, used.folder) ? request.folder : used.folder;
    const { file, what, cause } = used;
    return { ...updateOf(request, declared), file, what, cause, folder, isGuess: true };
  });
}
