// How long test files take, from the JUnit reports of an earlier run.
import type { Graph, TestFile } from '../../graph/types.ts';
import type { JunitReport } from '../../results/junit/load.ts';
import type { TimeEstimate } from '../../schema/runs.ts';
import { sum } from '../../support/collections.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { TestLocator } from './test-locator.ts';

/** The seconds that each test file took. */
export type Timings = ReadonlyMap<TestFile, number>;

/** The least weight of a file. Without it, all the files with a recorded time of 0 would go into one shard. */
const MIN_SECONDS = 0.01;
/** With timings for fewer of the files, as after a run of only the affected tests, the total would be a guess. */
const MIN_TIMED_SHARE = 0.8;

/** Adds up the times of each test file's records. A record that matches no single file is ignored. */
export function timingsOf(graph: Graph, reports: readonly JunitReport[]): Timings {
  const timings = new Map<TestFile, number>();
  const locator = reports.length > 0 ? new TestLocator(graph) : null;
  for (const { path, records } of reports) {
    for (const record of records) {
      const test = locator?.locate(record, path)?.test;
      if (test) timings.set(test, (timings.get(test) ?? 0) + record.seconds);
    }
  }
  return timings;
}

/**
 * Returns a function that estimates a file's duration. A file with no timing, such as a new one, gets the mean time of
 * a test case for each of its cases. With no timings at all, the estimate is the number of cases.
 */
export function durationEstimator(timings: Timings): (test: TestFile) => number {
  const caseCount = ({ cases }: TestFile): number => Math.max(cases.length, 1);
  const perCase = timings.size > 0 ? sum(timings.values()) / sum([...timings.keys()].map(caseCount)) : 1;
  return (test) => Math.max(timings.get(test) ?? caseCount(test) * perCase, MIN_SECONDS);
}

export function estimateTime({ tests }: Graph, affected: readonly TestFile[], timings: Timings): TimeEstimate | null {
  const runs = ({ file }: TestFile): boolean => isRunnable(file);
  if (timings.size === 0 || timings.size < MIN_TIMED_SHARE * tests.filter(runs).length) return null;
  const durationOf = durationEstimator(timings);
  const secondsOf = (some: readonly TestFile[]): number =>
    Math.round(sum(some.filter(runs).map(durationOf)) * 100) / 100;
  return { affected_seconds: secondsOf(affected), total_seconds: secondsOf(tests) };
}

/** Fills in the files that `timings` lacks from those of an earlier run, which are by path. */
export function withEarlierTimings({ tests }: Graph, timings: Timings, earlier: ReadonlyMap<string, number>): Timings {
  return new Map(
    tests.flatMap((test) => {
      const seconds = timings.get(test) ?? earlier.get(test.file.path);
      return seconds === undefined ? [] : [[test, seconds]];
    }),
  );
}
