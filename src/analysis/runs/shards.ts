// Divides test files between jobs, so that the jobs take about the same time.
import type { TestFile } from '../../graph/types.ts';
import type { Shard } from '../../schema/runs.ts';
import { groupBy, sum } from '../../support/collections.ts';
import { commandLine } from './commands.ts';
import { durationEstimator, type Timings } from './timings.ts';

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

/** Files with the same command, such as `npm test`, must share a shard: each job that had one would run them all. */
function groupByCommand(tests: readonly TestFile[]): TestFile[][] {
  return [...groupBy(tests, ({ file }) => commandLine([file])).values()];
}
