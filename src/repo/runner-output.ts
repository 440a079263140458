// Recognises what test runs leave among the untracked files. If git does not ignore a `junit.xml`, it would count as a
// changed data file and select every test of its package.
import { posix } from 'node:path';
import { anyOf } from '../support/name-lists.ts';
import { foldersAbove } from '../support/paths.ts';
import type { Disk } from './disk.ts';

const CACHE_FOLDER = /(?:^|\/)(?:__pycache__|\.pytest_cache|\.hypothesis|\.nyc_output)\//;

/** A new report in one of these folders may be a test's input that has not been added to git yet. */
const DATA_FOLDER =
  /(?:^|\/)_*(?:tests?|specs?|e2e|fixtures?|snapshots?|(?:test[-_]?)?data|samples?|examples?|cases|resources)_*\//;

const REPORT_NAME = /\.(?:xml|json|info|lcov|dat)$|(?:^|\/)(?:lcov|\.coverage(?:\.[^/]+)?)$/;
/** A runner creates its report when it starts, so one with such a name may still be empty. */
const USUAL_REPORT_NAME = /(?:^|\/)(?:lcov\.info|junit\.xml|coverage\.(?:xml|json|lcov))$/;
const START_BYTES = 2048;
const REPORT_START = anyOf(
  // JUnit, Cobertura and Clover, after any declaration, document type and comments.
  /^(?:<[?!][^<>]*>\s*)*<(?:testsuites?|coverage)[\s/>]/,
  /^(?:TN:.*\s+)?SF:/,
  // coverage.py's data file and its JSON.
  /^SQLite format 3/,
  /^\{\s*"meta":\s*\{[^{}]*"branch_coverage"/,
  // Istanbul's JSON, and the `--json` of jest and vitest.
  /^\{\s*"[^"]+":\s*\{\s*"path":[^{}]*"statementMap"/,
  /^\{\s*"num(?:Failed|Total)TestSuites"/,
  // Our own report, which is also the plan of the shards.
  /^\{\s*"schema_version":\s*\d+,\s*"commits":\s*\{\s*"base"/,
);

const COVERAGE_FOLDER = /(?:^|\/)(?:coverage|htmlcov)$/;
/** Files that show a folder to be the output of Istanbul's or coverage.py's HTML reporter, or of c8. */
const COVERAGE_FOLDER_SIGN = /\/(?:sorter\.js|coverage_html\w*\.js|tmp\/coverage-[\d-]+\.json)$/;
const COVERAGE_FOLDER_FILE =
  /\.(?:html|css|png|json|xml|info|txt)$|\/(?:sorter|prettify|block-navigation|coverage_html\w*)\.js$/;

/** The untracked files that no test runner or coverage tool wrote. A tracked file is never taken for output. */
export function withoutRunnerOutput(disk: Disk, untracked: readonly string[], tracked: readonly string[]): string[] {
  const candidates = untracked.filter((path) => !DATA_FOLDER.test(path));
  const reports = new Set(candidates.filter((path) => isReport(disk, path)));
  const signs = candidates.filter((path) => reports.has(path) || COVERAGE_FOLDER_SIGN.test(path));
  // A folder called `coverage` that has tracked files is source code, unless they are such as `.gitkeep`.
  const isTracked = (folder: string): boolean =>
    tracked.some((path) => path.startsWith(`${folder}/`) && !posix.basename(path).startsWith('.'));
  const folders = [...new Set(signs.flatMap(foldersAbove))].filter(
    (folder) => COVERAGE_FOLDER.test(folder) && !isTracked(folder),
  );
  const isInCoverageFolder = (path: string): boolean =>
    COVERAGE_FOLDER_FILE.test(path) && folders.some((folder) => path.startsWith(`${folder}/`));
  return untracked.filter((path) => !CACHE_FOLDER.test(path) && !reports.has(path) && !isInCoverageFolder(path));
}

function isReport(disk: Disk, path: string): boolean {
  const start = REPORT_NAME.test(path) ? disk.readStart(path, START_BYTES)?.toString().trimStart() : undefined;
  if (start === undefined) return false;
  return start === '' ? USUAL_REPORT_NAME.test(path) : REPORT_START.test(start);
}
