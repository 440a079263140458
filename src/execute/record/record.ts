// Runs the whole suite under the recorders, and builds the recording.
import { isProjectFile } from '../../languages/index.ts';
import type { Command } from '../../languages/runner.ts';
import { hashesOf } from '../../repo/hashes.ts';
import { withTempFolder } from '../../repo/temp-folder.ts';
import type { Change } from '../../repo/types.ts';
import { type AnalysisRequest, readGraph } from '../../report/repository-analysis.ts';
import { buildShards } from '../../report/runs.ts';
import { changedPaths } from '../../report/selection.ts';
import { mergeTests } from '../../results/recording/merge.ts';
import { activitiesOf, type Recording, type TestRecord, worstOutcome } from '../../results/recording/types.ts';
import type { Warning } from '../../schema/common.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import type { RunnerOptions } from '../batches.ts';
import type { ShardChoice } from '../plan.ts';
import { runTests, type TestRun } from '../run-tests.ts';
import { Checkout } from './checkout.ts';
import { commandsOf, type Job, prepareJobs } from './jobs.ts';
import { runtimesOf } from './runtimes.ts';
import { readTraces, type Traced } from './traces.ts';
import { loadedOutsideTests } from './unobserved.ts';
import { recordWarnings, requireRecordable } from './warnings.ts';

export interface RecordRequest extends RunnerOptions {
  /** The uncommitted edits. */
  change: Change;
  shard?: ShardChoice;
  onStart(command: Command): void;
}

export interface RecordResult {
  run: TestRun;
  /** Null if the run was interrupted, or if no test left a record. */
  recording: Recording | null;
  warnings: Warning[];
  /** If no test left a record: what the recorders that were used need, as sentences. */
  requirements?: string[];
}

export async function recordSuite(
  context: Omit<AnalysisRequest, 'coverage'>,
  request: RecordRequest,
): Promise<RecordResult> {
  const { root } = context.repository;
  const { change, shard } = request;
  const commit = change.baseCommit;
  if (commit === null) throw new InputError('A recording belongs to a commit, and there is none yet. Commit first.');
  const graph = await readGraph(context, change.after);
  const { workspace } = graph;
  const all = [...workspace.files.values()].filter(isRunnable);
  requireRecordable(all);
  const paths = all.map(({ path }) => path);
  const inShard = shard && new Set(buildShards(graph, paths, shard.total, new Map()).shards[shard.shard - 1]?.files);
  const files = all.filter(({ path }) => inShard?.has(path) ?? true);
  // Both are read before the tests can change any file.
  const checkout = new Checkout(root, workspace, await change.after.read([...workspace.files.keys()]));
  const hashes = await hashesOf(change.after, changedPaths(change.files));

  return withTempFolder(async (scratch) => {
    const jobs = await prepareJobs(root, scratch, workspace, files, request);
    const run = await runTests(root, commandsOf(jobs), request.onStart);
    if (run.interrupted) return { run, recording: null, warnings: [] };
    const traced = await collect(jobs, run, checkout);
    if (traced.tests.length === 0 && files.length > 0) {
      const requirements = unique(jobs.flatMap(({ recorder }) => recorder?.requirement ?? []));
      return { run, recording: null, warnings: [], requirements };
    }
    const edited = await checkout.editedFiles(change.after);
    const runtimes = await runtimesOf(
      root,
      jobs.flatMap(({ recorder }) => recorder ?? []),
    );
    const recording: Recording = { commit, platform: process.platform, runtimes, uncommitted: [], ...traced };
    // We cannot tell which version of an edited file each test ran, so it gets a hash that matches none.
    for (const path of edited) hashes.set(path, '');
    recording.uncommitted = uncommittedFiles(hashes, change, recording, checkout);
    recording.unobserved = unique([...traced.unobserved, ...loadedOutsideTests(workspace, recording)]);
    return { run, recording, warnings: recordWarnings(workspace, jobs, recording) };
  });
}

async function collect(jobs: readonly Job[], run: TestRun, checkout: Checkout): Promise<Traced> {
  const parts: Traced[] = [];
  const missed = new Set<string>();
  for (const job of jobs) {
    await job.collect?.(run);
    const isBuilt = (job.runner.setup ?? []).length > 0;
    const own = job.traceFolders.map((folder) => readTraces(folder, checkout, isBuilt));
    const recorded = new Set(own.flatMap(({ tests }) => tests.map(({ file }) => file)));
    for (const { path } of job.files) if (!recorded.has(path)) missed.add(path);
    parts.push(...own);
  }
  // Two runners can share a file, and one's record says nothing of what the other makes it do.
  const withOutcome = (test: TestRecord): TestRecord =>
    missed.has(test.file) ? { ...test, byCase: false, outcome: worstOutcome([test.outcome, 'partial']) } : test;
  return {
    shared: parts.flatMap(({ shared }) => shared),
    tests: mergeTests(parts.flatMap(({ tests }) => tests)).map(withOutcome),
    unobserved: parts.flatMap(({ unobserved }) => unobserved),
  };
}

/**
 * An installed package is left out, and so is a new file that is not code and that no test read. Otherwise an
 * `install.log` of the recording job would count as deleted in every later job, and make the whole recording out of
 * date.
 */
function uncommittedFiles(
  hashes: ReadonlyMap<string, string | null>,
  change: Change,
  recording: Recording,
  { workspace, pathsOf }: Checkout,
): Recording['uncommitted'] {
  const committed = new Set([...change.before.files, ...change.before.links.keys()]);
  const used = new Set(activitiesOf(recording).flatMap(({ read, loaded }) => [...read, ...loaded]));
  const matters = (file: string): boolean =>
    committed.has(file) ||
    (pathsOf(file).length > 0 && (workspace.files.has(file) || used.has(file) || isProjectFile(file)));
  return [...hashes].flatMap(([file, hash]) => (matters(file) ? { file, hash } : []));
}
