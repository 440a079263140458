// The whole report for one change: what the Action posts, and `report` prints.

import { testChangesGate } from '../analysis/advice/unchanged-tests.ts';
import { measuredCounts } from '../analysis/comparison/compare-coverage.ts';
import { type RunEvidence, seemsWhole } from '../analysis/comparison/extent.ts';
import { percentOf } from '../analysis/comparison/figures.ts';
import { coverageDropGate } from '../analysis/comparison/gate.ts';
import { coverageGates, type GateSettings } from '../analysis/coverage/gates.ts';
import { testResults } from '../analysis/runs/failures.ts';
import { estimateTime, timingsOf, withEarlierTimings } from '../analysis/runs/timings.ts';
import type { Graph } from '../graph/types.ts';
import { diffCommits } from '../repo/change.ts';
import type { Repository } from '../repo/repository.ts';
import type { Change } from '../repo/types.ts';
import type { JunitReport } from '../results/junit/load.ts';
import type { BaseReport } from '../schema/base-report.ts';
import type { Comparison, TestsRun } from '../schema/comparison.ts';
import type { MutationResults } from '../schema/mutation.ts';
import { type Gate, type HeadLines, type MutationSummary, type Report, SCHEMA_VERSION } from '../schema/report.ts';
import { buildBaseReport, type RunSummary } from './base-report.ts';
import { buildChanged, type ChangeResults } from './changed.ts';
import { type Base, buildComparison, timingsSince } from './comparison.ts';
import { type AnalysisRequest, analyseRepository, type RepositoryAnalysis } from './repository-analysis.ts';
import { buildRisk } from './risk.ts';
import { buildShards, runOrder, unmatchedTimingsWarnings } from './runs.ts';
import { selectTests } from './selection.ts';
import { mergeWarnings } from './warnings.ts';

export interface ReportRequest extends AnalysisRequest {
  change: Change;
  /** The pull request's head, if a merge of it is what is analysed. */
  headCommit?: string;
  gates: GateSettings;
  /** The results of a run of the tests on this change. */
  junit?: readonly JunitReport[];
  testsRun?: TestsRun;
  maxShards?: number;
  /** The results of an earlier run, for the time that each test file takes. */
  timings?: readonly JunitReport[];
  /** Gives a mutation tool's results. It takes the graph in order to name the function that each mutant is in. */
  mutationResults?(graph: Graph): MutationResults;
  requireTestChanges?: boolean;
  /** Undefined if no comparison is wanted. */
  base?: Base;
  /** In percentage points. */
  maxCoverageDrop?: number;
}

export interface FullReport {
  report: Report;
  /** Null if only a part of the suite is known to have run, and nothing could be carried forward. */
  projectCoverage: number | null;
  /** Builds what later changes are compared with. `commit` is the analysed one. */
  baseReportFor(commit: string): BaseReport;
}

const TOP_RISKS = 10;
const NO_BASE: Base = { note: 'No base report was given.' };

export async function buildReport(request: ReportRequest): Promise<FullReport> {
  const { repository, change, junit = [], maxShards, timings: earlier = [], testsRun = 'auto' } = request;
  const analysis = await analyseRepository(request, change.after);
  const { graph } = analysis;
  const { coverage } = analysis.evidence;
  const mutants = request.mutationResults?.(graph) ?? null;
  const selection = await selectTests(analysis, change);
  const results = buildChanged(analysis, selection, mutants?.survivors);
  const { changed } = results;

  const measured = timingsOf(graph, junit);
  const recorded = junit.length > 0 ? new Set(measured.keys()) : null;
  const run = coverage && {
    graph,
    coverage,
    declared: testsRun,
    affected: new Set(selection.affected.tests),
    recorded,
    runs: analysis.evidence.runs,
  };
  const base = request.base ?? (request.maxCoverageDrop === undefined ? undefined : NO_BASE);
  const comparison = base ? await buildComparison(analysis, run, base) : null;

  const given = timingsOf(graph, earlier);
  const ofBase = base && 'report' in base ? timingsSince(base.report.timings, base.changeSince) : [];
  const ofRecording = request.recording?.tests.map(({ file, seconds }) => [file, seconds] as const) ?? [];
  const timings = withEarlierTimings(graph, given, new Map([...ofRecording, ...ofBase]));
  const order = runOrder(changed.likely_tests, changed.affected_tests);
  const plan = maxShards === undefined ? null : buildShards(graph, order, maxShards, timings);
  const head = request.headCommit ?? change.analysedCommit;
  const report: Report = {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage: results.coverage,
    comparison,
    risk: buildRisk(analysis, { includeTested: false, limit: TOP_RISKS }),
    shards: plan?.shards ?? null,
    time_estimate: estimateTime(graph, selection.affected.tests, timings),
    test_results: junit.length > 0 ? testResults(graph, junit, changed.changed_functions) : null,
    mutation: mutants && mutationSummary(mutants, results),
    gates: gatesOf(request, results, comparison),
    warnings: mergeWarnings(
      changed.warnings,
      plan ? [...plan.warnings, ...unmatchedTimingsWarnings(earlier, timings)] : [],
      mutants?.warnings ?? [],
    ),
  };
  return { report, ...whatToKeep(analysis, run, comparison, { timings: measured, earlierTimings: timings }) };
}

function whatToKeep(
  analysis: RepositoryAnalysis,
  run: RunEvidence | null,
  comparison: Comparison | null,
  times: Pick<RunSummary, 'timings' | 'earlierTimings'>,
): Omit<FullReport, 'report'> {
  const status = comparison?.status ?? 'no_base';
  const isWhole = run !== null && (status === 'no_base' ? seemsWhole(run) : status === 'compared');
  const coverage = isWhole ? percentOf(measuredCounts(run)) : (comparison?.head_coverage ?? null);
  const earlierTrend = comparison?.trend ?? [];
  return {
    projectCoverage: coverage,
    baseReportFor: (commit) => buildBaseReport(analysis, { commit, isWhole, coverage, ...times, earlierTrend }),
  };
}

function gatesOf(request: ReportRequest, { changed, coverage }: ChangeResults, comparison: Comparison | null): Gate[] {
  const { gates, requireTestChanges, maxCoverageDrop } = request;
  const hasTestsToRun = changed.selection !== 'none' || coverage !== null;
  return [
    ...coverageGates(coverage, gates),
    ...(requireTestChanges ? [testChangesGate(changed)] : []),
    ...(comparison && maxCoverageDrop !== undefined
      ? [coverageDropGate(comparison, maxCoverageDrop, hasTestsToRun)]
      : []),
  ];
}

function mutationSummary(mutants: MutationResults, { survivors, mutableFiles }: ChangeResults): MutationSummary {
  return {
    score: mutants.score,
    stale: mutants.stale,
    survivors,
    other_survivors: Math.max(mutants.survived, mutants.survivors.length) - survivors.length,
    no_tests: mutants.no_tests,
    unmutated_files: mutableFiles.filter((file) => mutants.mutated_files?.includes(file) === false),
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
