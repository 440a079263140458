// Lists the updates where a manifest fixes the versions of a whole `Build`, and says nothing of which dependency needs which.
import type { Build, Dependency } from '../../languages/packaging.ts';
import { groupBy, memoize, unique } from '../../support/collections.ts';
import { foldersAbove, relativeTo } from '../../support/paths.ts';
import { type Ecosystem, quoted, type Update } from './differences.ts';
import { type Declared, describeRequest, type Request } from './requests.ts';
import type { Sources } from './versions.ts';

interface Cause {
  file: string;
  what: string;
  /** The folder of the package whose dependency differs. */
  folder: string;
  dependency: Dependency;
  /** Dependencies that did not change may use it. */
  mayBeShared: boolean;
}

export function isInBuild({ file }: Request, { before, after }: Declared): boolean {
  return (after.get(file) ?? before.get(file))?.build !== undefined;
}

export function buildUpdates(declared: Declared, sources: Sources): Update[] {
  const { ecosystem } = declared;
  const builds = [...declared.before.values(), ...declared.after.values()].flatMap(({ build }) => build ?? []);
  const requests = groupBy(
    declared.requests.filter((request) => isInBuild(request, declared)),
    ({ folder }) => folder,
  );
  const testedWith = memoize((folder: string) => packagesBuilding(folder, builds));
  const causes = [
    ...changedRequests(declared),
    ...changedChecksums(declared, sources),
    ...changedCopies(declared, sources),
  ];
  const updateOf = ({ file, what, folder, dependency: { name } }: Cause, dependency: Dependency): Update => {
    const place = { folder, testedIn: testedWith(folder), reaches: () => true };
    return { kind: 'update', file, what, cause: name, ecosystem, dependency, isDirect: true, ...place };
  };
  // A bump also changes the checksum and the copy, and the first cause is the plainest.
  const byFolder = groupBy(
    firstOfEach(causes, ({ folder, dependency }) => `${folder}\0${dependency.name}`),
    ({ folder }) => folder,
  );
  const guesses = [...byFolder].flatMap(([folder, own]) => {
    const names = new Set(own.map(({ dependency }) => dependency.name));
    const listed = [...testedWith(folder)]
      .flatMap((each) => requests.get(each) ?? [])
      .map(({ dependency }) => dependency);
    return firstOfEach(listed, ({ name }) => name).flatMap((user) => {
      const used = own.find(
        ({ dependency, mayBeShared }) => mayBeShared && ecosystem.packaging.mayUse(user, dependency),
      );
      return used && !names.has(user.name) ? { ...updateOf(used, user), isGuess: true } : [];
    });
  });
  return [...[...byFolder.values()].flat().map((cause) => updateOf(cause, cause.dependency)), ...guesses];
}

/** The changed files in copies of dependencies, other than the manifests that list those. */
export function vendoredFiles({ packaging }: Ecosystem, { changed, roles }: Sources): { file: string; path: string }[] {
  return [...changed].flatMap((file) => {
    const inner = relativeTo(roles.packageOf(file), file);
    const path = packaging.vendoredPath?.(inner);
    return path === undefined || packaging.manifestReader(inner) ? [] : { file, path };
  });
}

function packagesBuilding(folder: string, builds: readonly Build[]): ReadonlySet<string> {
  const including = builds.filter(({ main, others }) => main.includes(folder) || others.includes(folder));
  return new Set([folder, ...including.flatMap(({ main }) => main)]);
}

function changedRequests(declared: Declared): Cause[] {
  const changed = declared.requests.filter((request) => request.isChanged && isInBuild(request, declared));
  const listings = groupBy(declared.requests, ({ dependency }) => dependency.name);
  return changed.map((request) => {
    const { file, folder, dependency } = request;
    const isComplete = [declared.before, declared.after].every((side) => side.get(file)?.build?.isComplete ?? true);
    // If all that is needed is listed, nothing else needed a new entry. Another package of the build may have listed it.
    const isKept =
      listings.get(dependency.name)?.some((each) => each.before.length > 0 && each.after.length > 0) ?? false;
    const mayBeShared = isKept || !isComplete;
    return { file, what: describeRequest(request), folder, dependency, mayBeShared };
  });
}

/** The checksum of a version that is not built is never looked at. */
function changedChecksums({ before, after, requests }: Declared, { changed, roles }: Sources): Cause[] {
  return [...changed].flatMap((file) => {
    const [old, current] = [before.get(file)?.checksums, after.get(file)?.checksums];
    if (!old || !current) return [];
    const folder = roles.packageOf(file);
    const differing = unique([...old.keys(), ...current.keys()]).filter(
      (source) => old.get(source) !== current.get(source),
    );
    const own = requests.filter((request) => request.folder === folder);
    const bySource = new Map(own.flatMap((request) => request.after).map((each) => [each.source, each]));
    const names = new Set(own.map(({ dependency }) => dependency.name));
    const isComplete = own.every((request) => after.get(request.file)?.build?.isComplete);
    return differing.flatMap((source) => {
      const [name = ''] = source.split(' ');
      const dependency = bySource.get(source) ?? (isComplete || names.has(name) ? undefined : unlisted(name));
      return dependency
        ? { file, what: `${quoted(dependency.name)} (its entry in ${file})`, folder, dependency, mayBeShared: true }
        : [];
    });
  });
}

function changedCopies({ ecosystem, requests }: Declared, sources: Sources): Cause[] {
  const listed = new Map(requests.map(({ folder, dependency }) => [`${folder}\0${dependency.name}`, dependency]));
  return vendoredFiles(ecosystem, sources).map(({ file, path }) => {
    const folder = sources.roles.packageOf(file);
    const names = foldersAbove(path);
    const dependency =
      names.map((name) => listed.get(`${folder}\0${name}`)).find(Boolean) ?? unlisted(names[0] ?? path);
    return { file, what: `${quoted(dependency.name)} (its vendored copy)`, folder, dependency, mayBeShared: true };
  });
}

function unlisted(name: string): Dependency {
  return { name, range: '', scope: 'unknown' };
}

function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));
}
