// Where coverage tools write their reports unless told otherwise.

import { join, posix } from 'node:path';
import type { Family } from '../../languages/family.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { FAMILIES, FIXTURE_FOLDER, familyOf } from '../../languages/other-languages.ts';
import { orNull, pathInside, realPath } from '../../repo/disk.ts';
import type { Warning } from '../../schema/common.ts';
import { append, compareText, unique } from '../../support/collections.ts';
import { expandGlob, isFile } from '../find.ts';
import type { MatchContext } from './report.ts';
import { severalRuns } from './warnings.ts';

/** One run often writes several reports of a list, so only the first is read. */
type Locations = readonly string[];

/** A report in a package such as `test/demo` is test data. Not so in .NET, where a test project holds the report. */
const TEST_FOLDER = /(^|\/)(_*fixtures?_*|testdata|tests?|__tests__)\//;

/** A list of reports for each folder that is searched. */
export function findUsualReports(context: MatchContext, warn: (warning: Warning) => void): string[][] {
  const { root, files, fileIndex, sourceRoot } = context;
  const searched = (packages: Iterable<string>): string[] =>
    unique(['.', ...(sourceRoot === null ? packages : [sourceRoot])]);
  const locationsIn = new Map<string, Locations[]>();
  for (const folder of searched(fileIndex.packages).filter((each) => !TEST_FOLDER.test(each)))
    for (const { toolchain } of LANGUAGES) append(locationsIn, folder, toolchain.coverageReports);
  const present = new Set(files.map(familyOf));
  for (const family of FAMILIES.filter((each) => present.has(each)))
    for (const folder of searched(packagesOf(family, files)))
      for (const locations of family.reports ?? []) append(locationsIn, folder, locations);

  function firstIn(folder: string, locations: Locations): string[] {
    const found = locations.map((path) => reportsAt(root, folder, path)).find(({ length }) => length > 0) ?? [];
    // `dotnet test` adds a folder for each run and never removes one.
    if (found.length > 1) warn(severalRuns(found));
    return found.length > 1 ? [] : found;
  }

  return [...locationsIn]
    .sort(([a], [b]) => Number(b === '.') - Number(a === '.') || compareText(a, b))
    .map(([folder, lists]) => unique(lists.flatMap((locations) => firstIn(folder, locations))));
}

function packagesOf({ manifest }: Family, files: readonly string[]): string[] {
  if (!manifest) return [];
  return files.filter((file) => manifest.test(posix.basename(file)) && !FIXTURE_FOLDER.test(file)).map(posix.dirname);
}

/** A link to a file outside the repository is skipped. */
function reportsAt(root: string, folder: string, location: string): string[] {
  const path = posix.join(folder, location);
  if (location.includes('*')) return orNull(() => expandGlob(root, path, 'coverage report', 'repository')) ?? [];
  return isFile(root, path) && pathInside(root, realPath(join(root, path)) ?? '') !== null ? [path] : [];
}
