// Matches a path that names a file by its package, as Go's profile and JaCoCo do, and not by where it lies.
import { posix } from 'node:path';
import { FAMILIES, familyOf } from '../../languages/other-languages.ts';
import { groupBy, lazy, memoize } from '../../support/collections.ts';
import { foldersAbove, isWithin } from '../../support/paths.ts';
import type { Match } from './match.ts';

/** What tells apart the files of several modules that have the same qualified path. */
export interface Origin {
  report: string;
  sourceRoot: string | null;
  /** The name of the module that the report lists the file under. */
  group: string | undefined;
}

export type QualifiedMatcher = (path: string, origin: Origin) => Match | undefined;

/** `read` gives a file's text, or null if it has none. */
export function qualifiedMatcher(files: readonly string[], read: (file: string) => string | null): QualifiedMatcher {
  const byName = lazy(() => groupBy(files, (file) => posix.basename(file).normalize()));
  const known = lazy(() => new Set(files));
  const modules = lazy(() => new Set(files.filter(isManifest).map(posix.dirname)));
  const moduleOf = (file: string): string => foldersAbove(file).find((folder) => modules().has(folder)) ?? '.';
  const readManifest = memoize((file: string) => (known().has(file) ? read(file) : null));
  const byQualifiedPath = memoize((name: string) =>
    groupBy(byName().get(name) ?? [], (file) =>
      familyOf(file)
        ?.qualifiedPathOf?.(file, (path) => (path === file ? read(path) : readManifest(path)))
        ?.normalize(),
    ),
  );
  return (path, origin) => {
    const candidates = familyOf(path)?.qualifiedPathOf && byQualifiedPath(posix.basename(path)).get(path);
    return candidates && { kind: 'exact', files: likeliest(candidates, origin, moduleOf), votes: 1 };
  };
}

/** Applies each sign that holds for some of the files, the strongest first. More than one file may remain. */
function likeliest(
  files: string[],
  { report, sourceRoot, group }: Origin,
  moduleOf: (file: string) => string,
): string[] {
  // An aggregate report lies in one module and describes others, so its place says nothing.
  const around = group === undefined ? foldersAbove(report) : [];
  const signs: ((file: string) => boolean)[] = [
    (file) => sourceRoot !== null && isWithin(file, sourceRoot),
    (file) => !isTest(file),
    (file) => group !== undefined && posix.basename(moduleOf(file)) === group,
    ...around.flatMap((folder) => [
      (file: string) => isWithin(file, folder),
      (file: string) => moduleOf(file) === folder,
    ]),
  ];
  return signs.reduce((left, holds) => (left.some(holds) ? left.filter(holds) : left), files);
}

function isManifest(file: string): boolean {
  return FAMILIES.some(({ manifest }) => manifest?.test(posix.basename(file)));
}

function isTest(file: string): boolean {
  const family = familyOf(file);
  return family?.tests?.test(family.withoutNamespace?.(file) ?? file) ?? false;
}
