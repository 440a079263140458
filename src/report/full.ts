// The whole report for one change: what the Action posts, and `report` prints.

import { testChangesGate } from '../analysis/advice/unchanged-tests.ts';
import { coverageGates, type GateSettings } from '../analysis/coverage/gates.ts';
import { testResults } from '../analysis/runs/failures.ts';
import { estimateTime, timingsOf } from '../analysis/runs/timings.ts';
import type { Graph } from '../graph/types.ts';
import { diffCommits } from '../repo/change.ts';
import type { Repository } from '../repo/repository.ts';
import type { Change } from '../repo/types.ts';
import type { JunitReport } from '../results/junit/load.ts';
import type { MutationResults } from '../schema/mutation.ts';
import { type HeadLines, type Report, SCHEMA_VERSION } from '../schema/report.ts';
import { buildChanged } from './changed.ts';
import { type AnalysisRequest, analyseRepository } from './repository-analysis.ts';
import { buildRisk } from './risk.ts';
import { buildShards, runOrder } from './runs.ts';
import { selectTests } from './selection.ts';
import { mergeWarnings } from './warnings.ts';

export interface ReportRequest extends AnalysisRequest {
  change: Change;
  /** The pull request's head, if a merge of it is what is analysed. */
  headCommit?: string;
  gates: GateSettings;
  /** The results of a run of the tests on this change. */
  junit?: readonly JunitReport[];
  maxShards?: number;
  /** The results of an earlier run, for the time that each test file takes. */
  timings?: readonly JunitReport[];
  /** Gives a mutation tool's results. It takes the graph in order to name the function that each mutant is in. */
  mutationResults?(graph: Graph): MutationResults;
  requireTestChanges?: boolean;
}

const TOP_RISKS = 10;

export async function buildReport(request: ReportRequest): Promise<Report> {
  const {
    repository,
    change,
    gates,
    junit = [],
    maxShards,
    timings = [],
    mutationResults,
    requireTestChanges,
  } = request;
  const analysis = await analyseRepository(request, change.after);
  const mutants = mutationResults?.(analysis.graph) ?? null;
  const selection = await selectTests(analysis, change);
  const { changed, coverage, survivors, mutableFiles } = buildChanged(analysis, selection, mutants?.survivors);
  const head = request.headCommit ?? change.analysedCommit;
  const order = runOrder(changed.likely_tests, changed.affected_tests);
  const plan = maxShards === undefined ? null : buildShards(analysis.graph, order, { maxShards, timings });
  return {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage,
    risk: buildRisk(analysis, { includeTested: false, limit: TOP_RISKS }),
    shards: plan?.shards ?? null,
    time_estimate: estimateTime(analysis.graph, selection.affected.tests, timingsOf(analysis.graph, timings)),
    test_results: junit.length > 0 ? testResults(analysis.graph, junit, changed.changed_functions) : null,
    mutation: mutants && {
      score: mutants.score,
      stale: mutants.stale,
      survivors,
      other_survivors: Math.max(mutants.survived, mutants.survivors.length) - survivors.length,
      no_tests: mutants.no_tests,
      unmutated_files: mutableFiles.filter((file) => mutants.mutated_files?.includes(file) === false),
    },
    gates: [
      ...coverageGates(coverage, gates),
      ...(requireTestChanges ? [testChangesGate(changed.source_without_test_changes)] : []),
    ],
    warnings: mergeWarnings(changed.warnings, plan?.warnings ?? [], mutants?.warnings ?? []),
  };
}

/** How the changed files differ between the analysed merge commit and the head, for placing annotations on the head. */
async function headLines(
  repository: Repository,
  { analysedCommit, files }: Change,
  head: string | null,
): Promise<HeadLines[]> {
  if (analysedCommit === null || head === null || head === analysedCommit) return [];
  const changed = new Set(files.map(({ file }) => file));
  return (await diffCommits(repository, analysedCommit, head))
    .map(({ file, previousFile, hunks }) => ({ file: previousFile ?? file, head_file: file, hunks }))
    .filter(({ file }) => changed.has(file));
}
