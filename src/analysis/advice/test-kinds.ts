// Tells apart the files of a test suite, by what their paths and runners say of them.
import type { SourceFile } from '../../workspace/workspace.ts';

const FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|_*mocks_*)\//;
const TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|snapshots?)_*\//;
/** `test_benchmarks.py`, `benches/sort.rs` or `sort.bench.ts`. */
const BENCHMARK = /(?:^|[/._-])bench(?:es|marks?)?[/._-]/;

export function isInFixtureFolder(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

export function isInTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path) || isInFixtureFolder(path);
}

/** False for a benchmark and for a test of types. */
export function checksBehaviour({ path, test }: SourceFile): boolean {
  return !BENCHMARK.test(path) && !test?.typesOnly;
}

/** Whether its runner drives a browser. Such a test runs the application's code without importing any of it. */
export function drivesBrowser({ test }: SourceFile): boolean {
  return test?.runners.some(({ endToEnd }) => endToEnd) === true;
}
