// A workspace can list ranges for its members: pnpm's catalogs, Cargo's `[workspace.dependencies]`. A change to one is
// a change to what those members ask for, and the other members do not get it.
import { posix } from 'node:path';
import type { Dependency } from '../../languages/packaging.ts';
import { groupBy } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import type { Manifests } from './requests.ts';

interface Offer {
  file: string;
  entry: Dependency;
}

/** An entry that no member takes in either version stays where it is, since a manifest that we do not read may. */
export function moveSharedRanges(before: Manifests, after: Manifests): [before: Manifests, after: Manifests] {
  const taken = new Set<string>();
  const [old, current] = [withInherited(before, taken), withInherited(after, taken)];
  const withoutTaken = (manifests: Manifests): Manifests =>
    mapDependencies(manifests, (entry, file) =>
      taken.has(keyOf(posix.dirname(file), entry.offeredAs)) ? [] : [entry],
    );
  return [withoutTaken(old), withoutTaken(current)];
}

/** Adds to `taken` the key of each entry that a member takes. */
function withInherited(manifests: Manifests, taken: Set<string>): Manifests {
  const all = [...manifests].flatMap(([file, { dependencies }]) =>
    dependencies.flatMap((entry): Offer[] => (entry.offeredAs === undefined ? [] : [{ file, entry }])),
  );
  const offers = groupBy(all, ({ file, entry }) => keyOf(posix.dirname(file), entry.offeredAs));
  return mapDependencies(manifests, (own, file) => {
    const keys = own.inherits === undefined ? [] : foldersAbove(file).map((folder) => keyOf(folder, own.inherits));
    const key = keys.find((each) => offers.has(each)) ?? '';
    const offer = offers.get(key)?.[0];
    if (!offer) return [own];
    taken.add(key);
    return [{ ...own, name: offer.entry.name, range: offer.entry.range, rangeFile: offer.file }];
  });
}

function keyOf(folder: string, name = ''): string {
  return `${folder}\0${name}`;
}

function mapDependencies(manifests: Manifests, replace: (entry: Dependency, file: string) => Dependency[]): Manifests {
  return new Map(
    [...manifests].map(([file, manifest]) => [
      file,
      { ...manifest, dependencies: manifest.dependencies.flatMap((entry) => replace(entry, file)) },
    ]),
  );
}
