// Divides test files between jobs, so that the jobs take about the same time.
import type { Graph, TestFile } from '../../graph/types.ts';
import type { JunitReport } from '../../results/junit/load.ts';
import type { Shard } from '../../schema/runs.ts';
import { groupBy, sum } from '../../support/collections.ts';
import { commandLine } from './commands.ts';
import { TestLocator } from './test-locator.ts';

/** The seconds that each test file took. */
export type Timings = ReadonlyMap<TestFile, number>;

/** The least weight of a file. Without it, all the files with a recorded time of 0 would go into one shard. */
const MIN_SECONDS = 0.01;

/** `tests` are in the order to run them. No shard is empty, except that no tests give one empty shard. */
export function planShards(tests: readonly TestFile[], maxShards: number, timings: Timings): Shard[] {
  const weightOf = durationEstimator(timings);
  const groups = groupByCommand(tests);
  const bins = balance(groups, maxShards, (group) => sum(group.map(weightOf)));
  return bins.map((bin, index) => {
    const inShard = new Set(bin.flat());
    const files = tests.filter((test) => inShard.has(test)).map(({ file }) => file);
    return {
      shard: index + 1,
      files: files.map(({ path }) => path),
      estimated_seconds: timings.size > 0 ? Math.round(sum([...inShard].map(weightOf)) * 100) / 100 : null,
      command: commandLine(files),
    };
  });
}

/** Greedy partition: takes the items heaviest first, and puts each in the lightest bin. Weights must be above 0. */
export function balance<Item>(items: readonly Item[], maxBins: number, weightOf: (item: Item) => number): Item[][] {
  const count = Math.max(Math.min(maxBins, items.length), 1);
  const bins = Array.from({ length: count }, () => ({ items: [] as Item[], weight: 0 }));
  const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = bins.reduce((best, bin) => (bin.weight < best.weight ? bin : best));
    lightest.items.push(item);
    lightest.weight += weight;
  }
  return bins.map((bin) => bin.items);
}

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
function durationEstimator(timings: Timings): (test: TestFile) => number {
  const caseCount = ({ cases }: TestFile): number => Math.max(cases.length, 1);
  const perCase = timings.size > 0 ? sum(timings.values()) / sum([...timings.keys()].map(caseCount)) : 1;
  return (test) => Math.max(timings.get(test) ?? caseCount(test) * perCase, MIN_SECONDS);
}

/** Files with the same command, such as `npm test`, must share a shard: each job that had one would run them all. */
function groupByCommand(tests: readonly TestFile[]): TestFile[][] {
  return [...groupBy(tests, ({ file }) => commandLine([file])).values()];
}
