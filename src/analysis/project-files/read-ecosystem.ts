// Reads both versions of one language's manifests and lockfiles, and compares those that changed.
import type { Manifest, Reader } from '../../languages/packaging.ts';
import { WHY_UNREADABLE } from '../../repo/content.ts';
import type { Change, Snapshot, Unreadable } from '../../repo/types.ts';
import { isWithin, relativeTo } from '../../support/paths.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';
import type { Difference, Ecosystem } from './differences.ts';
import type { Declared, LockVersions } from './locked-updates.ts';
import { compareManifests } from './manifest-keys.ts';
import { type Manifests, pairRequests } from './requests.ts';
import { findUpdates, notCompared } from './updates.ts';

const LIMIT_MIB = 16;

export interface Sources extends Pick<Change, 'before' | 'after'> {
  roles: FileRoles;
  /** The files of both versions that may be the project's own manifests and lockfiles. */
  candidates: readonly string[];
  /** The paths that the change adds, removes or edits. */
  changed: ReadonlySet<string>;
}

/** A version is absent if the file does not exist, and an error if it does not parse. */
interface Versions<T> {
  file: string;
  folder: string;
  before?: T | Error;
  after?: T | Error;
}

/** A changed file that gets no difference here, as one that was added does not, selects its package. */
export async function compareEcosystem(ecosystem: Ecosystem, sources: Sources): Promise<Difference[]> {
  const { packaging } = ecosystem;
  const manifests = await readVersions(sources, sources.candidates, packaging.manifestReader);
  const declared = declaredIn(manifests, ecosystem, sources);
  const changedIn = declared.requests.filter(({ isChanged }) => isChanged).map(({ folder }) => folder);
  const isNeeded = (path: string): boolean =>
    sources.changed.has(path) || changedIn.some((folder) => isWithin(folder, sources.roles.packageOf(path)));
  const locks = await readVersions(sources, sources.candidates.filter(isNeeded), packaging.lockReader);
  const edited = [...manifests, ...locks].filter(
    ({ file, before, after }) => sources.changed.has(file) && before && after,
  );
  return [
    ...edited.map(({ file, folder, before, after }): Difference => {
      const error = [after, before].find((version) => version instanceof Error);
      return error
        ? notCompared(file, folder, error)
        : { kind: 'inert', file, what: `${file} (nothing that a test run uses)` };
    }),
    ...manifests.flatMap((each) => (isParsed(each) ? compareManifests(ecosystem, each, each.before, each.after) : [])),
    ...findUpdates(
      locks.filter((each): each is LockVersions => isParsed(each)),
      declared,
    ),
  ];
}

export function isRead({ packaging }: Ecosystem, roles: FileRoles, path: string): boolean {
  const inner = relativeTo(roles.packageOf(path), path);
  return (packaging.manifestReader(inner) ?? packaging.lockReader(inner)) !== undefined;
}

export async function readManifests(ecosystem: Ecosystem, sources: Sources): Promise<Manifests> {
  const current = { ...sources, changed: new Set<string>() };
  return sideOf(await readVersions(current, sources.candidates, ecosystem.packaging.manifestReader), 'after');
}

function declaredIn(
  manifests: Versions<Manifest>[],
  ecosystem: Ecosystem,
  { roles, after: snapshot }: Sources,
): Declared {
  // A manifest that does not parse selects its package, and has not lost all its dependencies.
  const valid = manifests.filter(({ before, after }) => !(before instanceof Error || after instanceof Error));
  const [before, after] = [sideOf(valid, 'before'), sideOf(valid, 'after')];
  const requests = pairRequests(ecosystem.packaging, before, after, roles.packageOf);
  return { ecosystem, before, after, requests, paths: new Set(snapshot.files) };
}

function sideOf(manifests: Versions<Manifest>[], side: 'before' | 'after'): Manifests {
  return new Map(
    manifests.flatMap(({ file, [side]: version }) => (version && !(version instanceof Error) ? [[file, version]] : [])),
  );
}

function isParsed<T>(versions: Versions<T>): versions is Versions<T> & Record<'before' | 'after', NonNullable<T>> {
  return [versions.before, versions.after].every((version) => version && !(version instanceof Error));
}

async function readVersions<T>(
  { before, after, roles, changed }: Sources,
  paths: readonly string[],
  readerOf: (pathInPackage: string) => Reader<T> | undefined,
): Promise<Versions<T>[]> {
  const readers = new Map(paths.map((path) => [path, readerOf(relativeTo(roles.packageOf(path), path))]));
  const wanted = paths.filter((path) => readers.get(path));
  const [old, current] = await Promise.all([
    readExisting(
      before,
      wanted.filter((path) => changed.has(path)),
    ),
    readExisting(after, wanted),
  ]);
  return wanted.map((file) => {
    const parse = (texts: typeof old): T | Error | undefined => parseWith(readers.get(file), file, texts.get(file));
    const parsed = parse(current);
    return { file, folder: roles.packageOf(file), before: changed.has(file) ? parse(old) : parsed, after: parsed };
  });
}

function readExisting(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | Unreadable>> {
  const existing = new Set(snapshot.files);
  return snapshot.read(
    paths.filter((path) => existing.has(path)),
    LIMIT_MIB * 2 ** 20,
  );
}

function parseWith<T>(
  reader: Reader<T> | undefined,
  path: string,
  text: string | Unreadable | undefined,
): T | Error | undefined {
  if (typeof text === 'object')
    return new Error(text.reason === 'too-large' ? `it is larger than ${LIMIT_MIB} MiB` : WHY_UNREADABLE[text.reason]);
  try {
    return text === undefined ? undefined : reader?.(text, path);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}
