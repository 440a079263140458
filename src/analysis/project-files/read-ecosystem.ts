// Compares the old and the new version of one language's manifests and lockfiles.
import type { Manifest } from '../../languages/packaging.ts';
import { isWithin, relativeTo } from '../../support/paths.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';
import { buildUpdates, vendoredFiles } from './build-updates.ts';
import { type Difference, type Ecosystem, notCompared } from './differences.ts';
import type { LockVersions } from './locked-requests.ts';
import { changedFields, compareManifests } from './manifest-keys.ts';
import { type Declared, type Manifests, pairRequests } from './requests.ts';
import { moveSharedRanges } from './shared-ranges.ts';
import { findUpdates } from './updates.ts';
import { isParsed, readVersions, type Sources, type Versions } from './versions.ts';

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
      return error ? notCompared(file, folder, error) : unused(file);
    }),
    ...vendoredFiles(ecosystem, sources).map(({ file }) => unused(file)),
    ...manifests.flatMap((each) => (isParsed(each) ? compareManifests(ecosystem, each, each.before, each.after) : [])),
    ...manifests.flatMap((each) => (isParsed(each) ? changedFields(each.file, each.before, each.after) : [])),
    ...findUpdates(
      locks.filter((each): each is LockVersions => isParsed(each)),
      declared,
    ),
    ...buildUpdates(declared, sources),
  ];
}

/** It is shown only if the file has no other difference. */
function unused(file: string): Difference {
  return { kind: 'inert', file, what: `${file} (nothing that a test run uses)` };
}

export function isVendored({ packaging }: Ecosystem, roles: FileRoles, path: string): boolean {
  return roles.isSkipped(path) && packaging.vendoredPath?.(relativeTo(roles.packageOf(path), path)) !== undefined;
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
  const [before, after] = moveSharedRanges(sideOf(valid, 'before'), sideOf(valid, 'after'));
  const requests = pairRequests(ecosystem.packaging, before, after, roles.packageOf);
  return { ecosystem, before, after, requests, paths: new Set(snapshot.files) };
}

function sideOf(manifests: Versions<Manifest>[], side: 'before' | 'after'): Manifests {
  return new Map(
    manifests.flatMap(({ file, [side]: version }) => (version && !(version instanceof Error) ? [[file, version]] : [])),
  );
}
