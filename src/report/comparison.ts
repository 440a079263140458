// The comparison of a change with a base report.
import { compareAttribution } from '../analysis/comparison/attribution.ts';
import { findCauses, type Removals } from '../analysis/comparison/causes.ts';
import { type CoverageComparison, compareCoverage, notCompared } from '../analysis/comparison/compare-coverage.ts';
import type { RunEvidence } from '../analysis/comparison/extent.ts';
import { compareLines, type KeptFile, keptFiles } from '../analysis/comparison/lines.ts';
import { findRemovedCalls } from '../analysis/comparison/removed-calls.ts';
import { findUnrunCode } from '../analysis/comparison/unrun-code.ts';
import { languageOf } from '../languages/index.ts';
import type { Change } from '../repo/types.ts';
import type { BaseReport } from '../schema/base-report.ts';
import type { Comparison } from '../schema/comparison.ts';
import { readVersions } from './edits.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

/** A base report, or why there is none. */
export type Base = FoundBase | { note: string };

export interface FoundBase {
  report: BaseReport;
  /** From the report's commit to the analysed files. It holds more than the change if the report is of an older commit. */
  changeSince: Change;
  commitsBehind: number;
}

/** `run` is null with no coverage report. */
export async function buildComparison(
  analysis: RepositoryAnalysis,
  run: RunEvidence | null,
  base: Base,
): Promise<Comparison> {
  if (!('report' in base)) {
    const nothing = {
      base_commit: null,
      commits_behind: null,
      lost_attribution: [],
      gained_attribution: [],
      trend: [],
    };
    return { ...notCompared('no_base', base.note), ...nothing };
  }
  const { changeSince, commitsBehind } = base;
  // An earlier release kept the tests of other languages, which this run leaves out.
  const { roles } = analysis.graph.workspace;
  const report = { ...base.report, files: base.report.files.filter(({ file }) => !roles.isUnanalysedTest(file)) };
  const files = keptFiles(report.files, changeSince.files);
  return {
    ...(await coverageComparison(analysis, run, { ...base, report }, files)),
    base_commit: report.commit,
    commits_behind: commitsBehind,
    ...compareAttribution(analysis.graph, analysis.evidence.attribute(analysis.graph.nodes), files),
    trend: report.trend,
  };
}

async function coverageComparison(
  analysis: RepositoryAnalysis,
  run: RunEvidence | null,
  base: FoundBase,
  kept: readonly KeptFile[],
): Promise<CoverageComparison> {
  const { report, changeSince } = base;
  if (!report.files.some(({ lines }) => lines))
    return notCompared('no_base', 'The base report has no coverage. Measure coverage on the base branch too.');
  if (!report.whole_suite)
    return notCompared(
      'no_base',
      'The base report is of only some tests. Run the whole suite on the base branch, or if it does run there, set "tests-run" to "all".',
    );
  if (!run) return notCompared('missing_data', 'This run has no coverage report. Run the tests with coverage first.');
  const files = compareLines(kept, run.coverage);
  const unrun = findUnrunCode(run.graph, files, run.coverage);
  const removals = await readRemovals(analysis, unrun.length > 0 ? changeSince : { ...changeSince, files: [] });
  const recorded = report.timings.filter(({ is_earlier }) => !is_earlier);
  return compareCoverage(run, {
    report,
    files,
    unrun,
    recorded: new Set(timingsSince(recorded, changeSince).keys()),
    changedFiles: new Set(changeSince.files.map(({ file }) => file)),
    addedFiles: new Set(changeSince.files.flatMap(({ file, status }) => (status === 'added' ? file : []))),
    causesOf: findCauses(run.graph, removals),
  });
}

/** The seconds that each test file took on the base, by its path today. */
export function timingsSince(timings: BaseReport['timings'], changeSince: Change): Map<string, number> {
  const renamed = new Map(changeSince.files.map(({ file, previousFile }) => [previousFile, file]));
  return new Map(timings.map(({ file, seconds }) => [renamed.get(file) ?? file, seconds]));
}

async function readRemovals({ graph }: RepositoryAnalysis, change: Change): Promise<Removals> {
  const { roles, files } = graph.workspace;
  const edited = change.files.filter(
    ({ file, status }) => status !== 'added' && languageOf(file) && !roles.isSkipped(file),
  );
  const newPaths = new Map(edited.map(({ file, previousFile }) => [previousFile ?? file, file]));
  const versions = await readVersions(change.before, [...newPaths.keys()], { roles, files: new Map() });
  const old = [...newPaths].flatMap(([path, file]) => {
    const [before, after] = [versions.get(path)?.facts, files.get(file)?.facts];
    return before && !after?.problem ? { path, before, after } : [];
  });
  return {
    calls: old.flatMap(({ path, before, after }) => findRemovedCalls(path, before, after)),
    formerImports: new Map(old.map(({ path, before }) => [path, before.imports])),
  };
}
