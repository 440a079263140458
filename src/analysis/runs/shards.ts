// Divides test files between jobs, so that the slowest job ends as soon as it can.
import type { Graph, TestFile } from '../../graph/types.ts';
import type { JunitReport } from '../../results/junit/load.ts';
import type { Shard } from '../../schema/runs.ts';
import { groupBy, sum } from '../../support/collections.ts';
import { commandLine } from './commands.ts';
import { TestLocator } from './test-locator.ts';

/** The seconds that each test file took. */
export type Timings = ReadonlyMap<TestFile, number>;

/** What a file costs even if its cases took no measurable time. */
const MIN_SECONDS = 0.01;

/** `tests` are in the order to run them. No shard is empty, except the only one of an empty selection. */
export function planShards(tests: readonly TestFile[], most: number, timings: Timings): Shard[] {
  const weightOf = weigher(timings);
  const units = indivisible(tests);
  const bins = balance(units, most, (unit) => sum(unit.map(weightOf)));
  return bins.map((bin, index) => {
    const own = new Set(bin.flat());
    const files = tests.filter((test) => own.has(test)).map(({ file }) => file);
    return {
      shard: index + 1,
      files: files.map(({ path }) => path),
      estimated_seconds: timings.size > 0 ? Math.round(sum([...own].map(weightOf)) * 100) / 100 : null,
      command: commandLine(files),
    };
  });
}

/** The heaviest item first, each into the lightest bin. Weights are above 0. */
export function balance<Item>(items: readonly Item[], most: number, weightOf: (item: Item) => number): Item[][] {
  const count = Math.max(Math.min(most, items.length), 1);
  const bins = Array.from({ length: count }, () => ({ items: [] as Item[], weight: 0 }));
  const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = bins.reduce((best, bin) => (bin.weight < best.weight ? bin : best));
    lightest.items.push(item);
    lightest.weight += weight;
  }
  return bins.map((bin) => bin.items);
}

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

/** A file with no timing, as a new one, is taken to be as slow for each case as the others. */
function weigher(timings: Timings): (test: TestFile) => number {
  const casesOf = ({ cases }: TestFile): number => Math.max(cases.length, 1);
  const perCase = timings.size > 0 ? sum(timings.values()) / sum([...timings.keys()].map(casesOf)) : 1;
  return (test) => Math.max(timings.get(test) ?? casesOf(test) * perCase, MIN_SECONDS);
}

/** Files with the same command stay together, since every job that had one of them would run them all. */
function indivisible(tests: readonly TestFile[]): TestFile[][] {
  return [...groupBy(tests, ({ file }) => commandLine([file])).values()];
}
