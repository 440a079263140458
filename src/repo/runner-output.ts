// Recognises what test runs leave among the untracked files. If git does not ignore a `junit.xml`, it would count as a
// changed data file and select every test of its package.
import { posix } from 'node:path';
import { memoize } from '../support/collections.ts';
import { anyOf } from '../support/name-lists.ts';
import { foldersAbove, isWithin } from '../support/paths.ts';
import type { Disk } from './disk.ts';

const CACHE_FOLDER = /(?:^|\/)(?:__pycache__|\.pytest_cache|\.hypothesis|\.nyc_output)\//;

/** A new report in one of these folders may be a test's input that has not been added to git yet. */
const DATA_FOLDER =
  /(?:^|\/)_*(?:tests?|specs?|e2e|(?:test[-_]?)?(?:fixtures?|snapshots?|data|samples?|examples?|cases|resources))_*\//;

const REPORT_NAME = /\.(?:xml|json|info|lcov|dat|out|cov)$|(?:^|\/)coverage\.txt$|(?:^|\/)lcov$/;
/** coverage.py's data file is an SQLite database, so only its name tells it from the project's own. */
const COVERAGE_DATA_NAME = /(?:^|\/)\.coverage(?:\.[^/]+)?$/;
/** A runner creates its report when it starts, so one with such a name may still be empty. */
const USUAL_REPORT_NAME = /(?:^|\/)(?:lcov\.info|junit\.xml|coverage\.(?:xml|json|lcov))$/;
const START_BYTES = 2048;
const REPORT_START = anyOf(
  // JUnit, Cobertura and Clover, after any declaration, document type and comments.
  /^(?:<[?!][^<>]*>\s*)*<(?:testsuites?|coverage)[\s/>]/,
  /^(?:<\?[^<>]*>\s*)?<!DOCTYPE report PUBLIC "-\/\/JACOCO/,
  /^mode: (?:set|count|atomic)\s/,
  // SimpleCov's results, and its JSON formatter's.
  /^\{\s*"[^"]+":\s*\{\s*"coverage":\s*\{\s*"[^"]+\.rb"/,
  /^\{[^{}]*"meta":\s*\{[^{}]*"simplecov_version"/,
  /^(?:TN:.*\s+)?SF:/,
  // coverage.py's JSON.
  /^\{\s*"meta":\s*\{[^{}]*"branch_coverage"/,
  // Istanbul's JSON, and the `--json` of jest and vitest.
  /^\{\s*"[^"]+":\s*\{\s*"path":[^{}]*"statementMap"/,
  /^\{\s*"num(?:Failed|Total)TestSuites"/,
  // Our own recording.
  /^\{\s*"recording_version":/,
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
  // Beside a tracked `src/parser/passed.xml` that is a report, a new `src/parser/failed.xml` is one more test input.
  const hasTrackedReport = memoize(
    (folder: string) =>
      folder !== '.' &&
      tracked.some((path) => path.startsWith(folder) && posix.dirname(path) === folder && isReport(disk, path)),
  );
  const reports = new Set(candidates.filter((path) => isReport(disk, path) && !hasTrackedReport(posix.dirname(path))));
  const signs = candidates.filter((path) => reports.has(path) || COVERAGE_FOLDER_SIGN.test(path));
  const folders = [...new Set(signs.flatMap(foldersAbove))].filter(
    (folder) => COVERAGE_FOLDER.test(folder) && !isProjectFolder(folder, tracked),
  );
  const isInCoverageFolder = (path: string): boolean =>
    COVERAGE_FOLDER_FILE.test(path) && folders.some((folder) => path.startsWith(`${folder}/`));
  return untracked.filter((path) => !CACHE_FOLDER.test(path) && !reports.has(path) && !isInCoverageFolder(path));
}

/** Whether a folder holds the project's own files, and so is not just a tool's output. `.gitkeep` does not count. */
export function isProjectFolder(folder: string, tracked: readonly string[]): boolean {
  return tracked.some((path) => isWithin(path, folder) && !posix.basename(path).startsWith('.'));
}

function isReport(disk: Disk, path: string): boolean {
  const isCoverageData = COVERAGE_DATA_NAME.test(path);
  if (!isCoverageData && !REPORT_NAME.test(path)) return false;
  const start = disk.readStart(path, START_BYTES)?.toString().trimStart();
  if (start === undefined) return false;
  if (isCoverageData) return start.startsWith('SQLite format 3');
  return start === '' ? USUAL_REPORT_NAME.test(path) : REPORT_START.test(start);
}
