// Where coverage tools write their reports unless told otherwise.

import { join, posix } from 'node:path';
import { LANGUAGES } from '../../languages/index.ts';
import { pathInside, realPath } from '../../repo/disk.ts';
import { isFile } from '../find.ts';

/** One list for each language. One run often writes several reports of a list, so only the first is read. */
const USUAL_LOCATIONS = LANGUAGES.map(({ toolchain }) => toolchain.coverageReports);

/** A report in a package such as `test/fixtures/demo` is test data, and not this repository's coverage. */
const FIXTURE_FOLDER = /(^|\/)(_*fixtures?_*|testdata|tests?|__tests__)\//;

/** A list of reports for each of `folders`. A link to a file outside the repository is skipped. */
export function findUsualReports(root: string, folders: readonly string[]): string[][] {
  const isReport = (path: string) => isFile(root, path) && pathInside(root, realPath(join(root, path)) ?? '') !== null;
  return folders
    .filter((folder) => !FIXTURE_FOLDER.test(folder))
    .map((folder) =>
      USUAL_LOCATIONS.flatMap((locations) => locations.map((path) => posix.join(folder, path)).find(isReport) ?? []),
    );
}
