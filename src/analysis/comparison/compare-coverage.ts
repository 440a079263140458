// Compares this run's coverage with the base report's, as far as the tests that ran allow.
import { testsIn } from '../../graph/search/reachability.ts';
import { isFunction, locationOf, type Node } from '../../graph/types.ts';
import type { BaseReport } from '../../schema/base-report.ts';
import type { Comparison, IndirectLoss, LossCause } from '../../schema/comparison.ts';
import { groupBy, sum, unique } from '../../support/collections.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { type BaseEvidence, findExtent, type RunEvidence } from './extent.ts';
import { extraTestCode } from './extra-test-code.ts';
import { figuresOf, type PackageCounts } from './figures.ts';
import { countBase, countMeasured, type FileLines } from './lines.ts';
import type { UnrunCode } from './unrun-code.ts';

export type CoverageComparison = Omit<
  Comparison,
  'base_commit' | 'commits_behind' | 'lost_attribution' | 'gained_attribution' | 'trend'
>;

export interface BaseCoverage extends Omit<BaseEvidence, 'isExplained'> {
  report: BaseReport;
  files: readonly FileLines[];
  addedFiles: ReadonlySet<string>;
  causesOf(code: Node): LossCause[];
}

/** For one function. With no limit, deleting 2,000 tests of 2,000 functions could list 4,000,000 causes. */
const MAX_CAUSES = 10;

export function compareCoverage(run: RunEvidence, base: BaseCoverage): CoverageComparison {
  const { measuredPackageOf: packageOf } = run.graph.workspace.roles;
  const absent = absentPackages(run, base);
  const unrun = base.unrun.filter(({ file }) => !absent.includes(packageOf(file)));
  const isExplained = (code: Node): boolean => base.causesOf(code).length > 0;
  const { missing, isPartial } = findExtent(run, { ...base, unrun, isExplained });
  const before = base.report.files.flatMap((file) => (file.lines ? { package: file.package, ...countBase(file) } : []));
  if (missing.length > 0) {
    const tests = shortList(
      missing.map(({ file }) => file.path),
      2,
    );
    return notCompared(
      'missing_data',
      `${tests} did not run, or stopped early. Check that every shard passed and that its report is included.`,
      before,
    );
  }
  // After a run of the affected tests, a package that has none of them is expected to have no report.
  const tested = new Set([...run.affected].map(({ file }) => file.package));
  const lacking = absent.filter((folder) => !isPartial || tested.has(folder));
  const candidates = base.unrun.filter(({ file }) => !lacking.includes(packageOf(file)));
  const carried = isPartial ? carriedForward(run, candidates) : new Set<UnrunCode>();
  const lost = candidates.filter((code) => !carried.has(code) && isLoss(run, base, code));
  const extra = extraTestCode(run, base.files, base.addedFiles);
  const after = [...measuredCounts(run, extra), ...(isPartial ? carriedCounts(run, base, carried) : [])];
  const count = sum([...carried].map(({ lines }) => lines.length));
  const { status, note } = statusOf(lacking, isPartial, count);
  return {
    status,
    note: extra.size > 0 ? `${note ?? ''} Test files are left out, as in the base's coverage.`.trim() : note,
    ...figuresOf(before, after, lacking),
    carried_forward_lines: count,
    indirect_losses: lossesOf(base, lost),
  };
}

export function notCompared(
  status: Comparison['status'],
  note: string,
  base: PackageCounts[] = [],
): CoverageComparison {
  return { status, note, ...figuresOf(base, [], []), packages: [], carried_forward_lines: 0, indirect_losses: [] };
}

export function measuredCounts(
  { graph, coverage }: Pick<RunEvidence, 'graph' | 'coverage'>,
  leftOut?: ReadonlySet<string>,
): PackageCounts[] {
  return [...coverage.files]
    .filter(([file]) => !leftOut?.has(file))
    .map(([file, data]) => ({
      package: graph.workspace.roles.measuredPackageOf(file),
      ...countMeasured(data),
    }));
}

function statusOf(lacking: string[], isPartial: boolean, carried: number): Pick<Comparison, 'status' | 'note'> {
  if (lacking.length > 0)
    return {
      status: 'missing_data',
      note: `There is no coverage report for ${shortList(lacking, 3)}, which had one on the base. Include it.`,
    };
  if (!isPartial) return { status: 'compared', note: null };
  const lines = pluralise(carried, 'line');
  return {
    status: 'carried_forward',
    note: `Only some tests ran, so the base's result stands for ${lines} that the others can run.`,
  };
}

/** The packages of which the base report has data and this run has none, although they still have tests to run. */
function absentPackages({ graph, coverage }: RunEvidence, { files }: BaseCoverage): string[] {
  const { measuredPackageOf: packageOf } = graph.workspace.roles;
  const present = new Set([...coverage.files.keys()].map(packageOf));
  const isLoaded = ({ file }: FileLines): boolean => {
    const module = graph.nodesOf.get(file)?.[0];
    return module === undefined || graph.loadedBy(module) !== 0n;
  };
  return unique(
    files.filter((each) => !present.has(packageOf(each.file)) && isLoaded(each)).map(({ file }) => packageOf(file)),
  );
}

/** The code that a test which did not run may have covered on the base. */
function carriedForward({ graph, affected, recorded }: RunEvidence, unrun: readonly UnrunCode[]): Set<UnrunCode> {
  const others = graph.tests.filter((test) => isRunnable(test.file) && !affected.has(test) && !recorded?.has(test));
  const mayRun = (node: Node): boolean =>
    testsIn(others, [node], isFunction(node) ? graph.reachedBy : graph.loadedBy).length > 0;
  return new Set(unrun.filter(({ node }) => node === undefined || node.file.role === 'test' || mayRun(node)));
}

/** A file that this run does not describe has the executable lines that it had on the base. */
function carriedCounts(
  { graph }: RunEvidence,
  { files }: BaseCoverage,
  carried: ReadonlySet<UnrunCode>,
): PackageCounts[] {
  const byFile = groupBy(carried, ({ file }) => file);
  return files.map(({ file, isMeasured, executable }) => ({
    package: graph.workspace.roles.measuredPackageOf(file),
    covered: sum((byFile.get(file) ?? []).map(({ lines }) => lines.length)),
    executable: isMeasured ? 0 : executable,
  }));
}

/**
 * Many tools report only the files that were loaded. So a file with no data is a loss if the change took away its last
 * test. Otherwise it may just have been left out of the report.
 */
function isLoss({ graph }: RunEvidence, { causesOf }: BaseCoverage, { isMeasured, node }: UnrunCode): boolean {
  if (node?.testCode) return false;
  return isMeasured || (node !== undefined && graph.definitelyLoadedBy(node) === 0n && causesOf(node).length > 0);
}

function lossesOf({ causesOf }: BaseCoverage, lost: readonly UnrunCode[]): IndirectLoss[] {
  return [...groupBy(lost, ({ file }) => file)].map(([file, parts]) => ({
    file,
    lines: parts.flatMap(({ lines }) => lines).sort((a, b) => a - b),
    functions: parts.map(({ node, lines }) => {
      const causes = node ? causesOf(node) : [];
      return {
        name: node && isFunction(node) ? locationOf(node).name : null,
        lines,
        causes: causes.slice(0, MAX_CAUSES),
        omitted_causes: Math.max(causes.length - MAX_CAUSES, 0),
      };
    }),
  }));
}
