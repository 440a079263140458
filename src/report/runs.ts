// The order in which to run the affected tests, and their division into shards.

import { planShards } from '../analysis/runs/shards.ts';
import type { Timings } from '../analysis/runs/timings.ts';
import type { Graph } from '../graph/types.ts';
import type { JunitReport } from '../results/junit/load.ts';
import type { Warning } from '../schema/common.ts';
import type { Shard } from '../schema/runs.ts';
import { unique } from '../support/collections.ts';
import { shortList } from '../support/words.ts';
import { isRunnable } from '../workspace/workspace.ts';

export interface ShardPlan {
  shards: Shard[];
  warnings: Warning[];
}

/** The likely ones first. */
export function runOrder(likely: readonly { file: string }[], affected: readonly string[]): string[] {
  return unique([...likely.map(({ file }) => file), ...affected]);
}

/** `paths` are in the order to run them. */
export function buildShards(graph: Graph, paths: readonly string[], maxShards: number, timings: Timings): ShardPlan {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const tests = paths.flatMap((path) => byPath.get(path) ?? []);
  const leftOut = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  const warnings = leftOut.length > 0 ? [notRunWarning(leftOut)] : [];
  return {
    shards: planShards(
      tests.filter(({ file }) => isRunnable(file)),
      maxShards,
      timings,
    ),
    warnings,
  };
}

export function notRunWarning(files: readonly string[], shown = 10): Warning {
  const message =
    `Affected but not run, because no runner collects them: ${shortList(files, shown)}. ` +
    'Run them yourself, or set test_commands in .github/testreach.yml.';
  return { id: 'tests-not-run', message, file: null };
}

export function unmatchedTimingsWarnings(reports: readonly JunitReport[], timings: Timings): Warning[] {
  const sources = reports.map(({ path }) => path);
  if (sources.length === 0 || timings.size > 0) return [];
  return [timingsWarning(`No test in ${shortList(sources, 3)} matches a test file.`)];
}

export function timingsWarning(problem: string): Warning {
  return { id: 'timings-unusable', message: `${problem} The shards are balanced by test count.`, file: null };
}
