// Where coverage tools write their reports unless told otherwise.

import { join, posix } from 'node:path';
import { LANGUAGES } from '../../languages/index.ts';
import { pathInside, realPath } from '../../repo/disk.ts';
import { isFile } from '../find.ts';

/** One list for each language. One run often writes several reports of a list, so only the first is read. */
const USUAL_LOCATIONS = LANGUAGES.map(({ toolchain }) => toolchain.coverageReports);

/** A report in such a package is test data, and no measurement of this repository. */
const SAMPLE_FOLDER = /(^|\/)(_*fixtures?_*|testdata|tests?|__tests__)\//;

/** The reports in each of `folders`, a list for each. One that leads outside the repository is passed over. */
export function findUsualReports(root: string, folders: readonly string[]): string[][] {
  const isReport = (path: string) => isFile(root, path) && pathInside(root, realPath(join(root, path)) ?? '') !== null;
  return folders
    .filter((folder) => !SAMPLE_FOLDER.test(folder))
    .map((folder) =>
      USUAL_LOCATIONS.flatMap((row) => row.map((path) => posix.join(folder, path)).find(isReport) ?? []),
    );
}
