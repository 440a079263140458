// Pairs the dependencies that the manifests ask for before and after a change.
import { posix } from 'node:path';
import type { Dependency, Manifest, Packaging } from '../../languages/packaging.ts';
import { at, groupBy, unique } from '../../support/collections.ts';
import { foldersAbove, joinPath } from '../../support/paths.ts';
import { type Ecosystem, quoted } from './differences.ts';

/** One version of a language's manifests, by path. */
export type Manifests = ReadonlyMap<string, Manifest>;

/** What the manifests of one language say. */
export interface Declared {
  ecosystem: Ecosystem;
  before: Manifests;
  after: Manifests;
  requests: readonly Request[];
  /** Every file of the repository. */
  paths: ReadonlySet<string>;
}

/** What one manifest asks for under one name. It may list the name several times, as in two groups. */
export interface Request {
  file: string;
  /** The folder of the manifest's package. */
  folder: string;
  /** The entry with the widest scope. */
  dependency: Dependency;
  before: Dependency[];
  after: Dependency[];
  isChanged: boolean;
}

const WIDEST_FIRST: Dependency['scope'][] = ['build', 'runtime', 'unknown', 'development', 'tool'];

export function pairRequests(
  packaging: Packaging,
  before: Manifests,
  after: Manifests,
  packageOf: (path: string) => string,
): Request[] {
  const [summaryBefore, summaryAfter] = [summariser(packaging, before), summariser(packaging, after)];
  const byName = (manifest: Manifest | undefined): Map<string, Dependency[]> =>
    groupBy(manifest?.dependencies ?? [], ({ name, alias }) => `${name} ${alias}`);
  return unique([...after.keys(), ...before.keys()]).flatMap((file) => {
    const [old, current] = [byName(before.get(file)), byName(after.get(file))];
    return unique([...current.keys(), ...old.keys()]).map((key) => {
      const sides = { before: old.get(key) ?? [], after: current.get(key) ?? [] };
      const all = [...sides.after, ...sides.before];
      const dependency = at(
        all.sort((a, b) => WIDEST_FIRST.indexOf(a.scope) - WIDEST_FIRST.indexOf(b.scope)),
        0,
      );
      const isChanged = summaryBefore(sides.before) !== summaryAfter(sides.after);
      return { file, folder: packageOf(file), dependency, ...sides, isChanged };
    });
  });
}

/** The manifest in which a changed range was edited. */
export function fileOfRange({ file, before: [old], after: [current] }: Request): string {
  return (old?.inherits === current?.inherits ? current?.rangeFile : undefined) ?? file;
}

/** "`qs` ^6.13.0 → ^6.14.0", or "`qs` ^6.14.0 (added)". */
export function describeRequest({ dependency, before, after }: Request): string {
  const rangesOf = (side: Dependency[]): string | undefined =>
    side.length > 0 ? unique(side.map(({ range }) => range.replace(/--hash.*/, ''))).join(', ') : undefined;
  return describeUpdate(dependency.name, rangesOf(before), rangesOf(after));
}

export function describeUpdate(name: string, before: string | undefined, after: string | undefined): string {
  const sideOnly = `${before ?? after} (${before === undefined ? 'added' : 'removed'})`;
  const both = before === after ? `${after} (changed in another way)` : `${before || 'any'} → ${after || 'any'}`;
  return `${quoted(name)} ${(before === undefined || after === undefined ? sideOnly : both).trim()}`;
}

/** A release raises a package's version and its siblings' ranges together, and they still get the repository's copy. */
function summariser(packaging: Packaging, manifests: Manifests): (entries: Dependency[]) => string {
  const versions = new Map([...manifests].map(([path, { name }]) => [name, versionOf(manifests, path)]));
  const rangeOf = ({ name, range }: Dependency): string =>
    versions.has(name) && packaging.accepts(range, versions.get(name) ?? '') ? 'our own' : range;
  return (entries) =>
    unique(entries.map((entry) => `${entry.scope} ${entry.group} ${rangeOf(entry)}`))
      .sort()
      .join('\n');
}

/** A member of a workspace may inherit its version. */
function versionOf(manifests: Manifests, path: string): string | undefined {
  const above = foldersAbove(path).map((folder) => manifests.get(joinPath(folder, posix.basename(path))));
  return above.find((manifest) => manifest?.version !== undefined)?.version;
}
