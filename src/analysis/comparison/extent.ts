// Works out which tests a run left out. Coverage of some tests must not be compared with that of all.
import { testsIn } from '../../graph/search/reachability.ts';
import { type Edge, type Graph, isSourceFunction, type Node, type TestFile } from '../../graph/types.ts';
import { otherLanguageOf } from '../../languages/other-languages.ts';
import type { Coverage } from '../../results/coverage/types.ts';
import type { TestsRun } from '../../schema/comparison.ts';
import { sum, unique } from '../../support/collections.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import type { RecordedRuns } from '../recording/recorded-runs.ts';
import { hasRun, type UnrunCode } from './unrun-code.ts';

export interface RunEvidence {
  graph: Graph;
  coverage: Coverage;
  declared: TestsRun;
  affected: ReadonlySet<TestFile>;
  /** The test files that this run's JUnit reports have a record of. Null with no report. */
  recorded: ReadonlySet<TestFile> | null;
  /** The recording that chose the affected tests, if any. */
  runs: RecordedRuns | null;
}

/** What the base report adds to that. */
export interface BaseEvidence {
  unrun: readonly UnrunCode[];
  /** The test files that the base's JUnit reports had a record of, by today's paths. */
  recorded: ReadonlySet<string>;
  changedFiles: ReadonlySet<string>;
  isExplained(code: Node): boolean;
}

export interface Extent {
  /** Tests that should have run and did not, as when a shard is missing. */
  missing: TestFile[];
  /** Whether only the affected tests ran. */
  isPartial: boolean;
}

/** A call with a lower weight is inside a condition. */
const CERTAIN_CALL = 0.9;

export function findExtent(run: RunEvidence, base: BaseEvidence): Extent {
  const { graph, declared, affected, recorded } = run;
  const lost = base.unrun.flatMap(({ node, isWhole }) => (isWhole && node ? node : []));
  const lostSet = new Set(lost);
  const groupOf = ({ file }: TestFile): string => `${file.package}\0${file.language.name}`;
  const reported = new Set(graph.tests.filter(({ file }) => recorded && base.recorded.has(file.path)).map(groupOf));
  // A test that JUnit lacks on both sides, while it has those beside it, may never run in CI. It is no evidence if the
  // change explains the loss.
  const isEvidence = (test: TestFile, callee: Node): boolean =>
    lostSet.has(callee) && !(reported.has(groupOf(test)) && base.isExplained(callee));
  // An edited test may have stopped calling the function in a way that we do not see, such as a conditional skip.
  const callsLostCode = (test: TestFile): boolean =>
    !base.changedFiles.has(test.file.path) && certainCallees(graph, test).some((callee) => isEvidence(test, callee));
  const skipped = graph.tests.filter(
    (test) =>
      isRunnable(test.file) &&
      !recorded?.has(test) &&
      ((recorded && base.recorded.has(test.file.path)) || callsLostCode(test)),
  );
  const missing = skipped.filter((test) => declared === 'all' || affected.has(test));
  if (declared !== 'auto') return { missing, isPartial: declared === 'affected' && !isEverythingAffected(run) };
  return { missing, isPartial: skipped.length > missing.length || (!recorded && hasUnexplainedLoss(run, base, lost)) };
}

/** Never true if the coverage is of a language that we do not analyse, since we do not know which of its tests ran. */
function isEverythingAffected({ graph, affected, coverage }: RunEvidence): boolean {
  return affected.size === graph.tests.length && ![...coverage.files.keys()].some(otherLanguageOf);
}

/** Whether a whole function stopped running although nothing in the change can have stopped it. */
function hasUnexplainedLoss(
  { graph, affected, runs }: RunEvidence,
  base: BaseEvidence,
  lost: readonly Node[],
): boolean {
  const tests = [...affected];
  // A test that a recording left out still runs what it ran then, however much the affected tests can reach.
  const isRunByOthers = (node: Node): boolean =>
    runs?.testsThatRan(node).files.some((test) => !affected.has(test)) ?? false;
  const isUnexplained = (node: Node): boolean =>
    isRunByOthers(node) || (testsIn(tests, [node], graph.reachedBy).length === 0 && !base.isExplained(node));
  return affected.size < graph.tests.length && lost.some(isUnexplained);
}

/**
 * For a run with no base to go by. Some tests never run in CI, such as those for another platform, so a run counts as
 * partial only if half of all tests, or most of those that the change does not affect, seem not to have run.
 */
export function seemsWhole(run: RunEvidence): boolean {
  const { graph, coverage, declared, affected, recorded } = run;
  if (declared !== 'auto') return declared === 'all' || isEverythingAffected(run);
  const outcomes = graph.tests
    .filter((test) => isRunnable(test.file))
    .flatMap((test) => {
      if (recorded?.has(test)) return { test, share: 1 };
      const callees = unique(certainCallees(graph, test));
      // The project may leave some files out of its report, so those count only if the test calls nothing else.
      const measured = callees.filter(({ file }) => coverage.files.has(file.path));
      const share = measured.filter((callee) => hasRun(callee, coverage)).length / Math.max(measured.length, 1);
      return callees.length > 0 ? { test, share } : [];
    });
  const unaffected = outcomes.filter(({ test }) => !affected.has(test));
  // The first count allows for a case that is skipped at run time. The second does not, since the affected tests may
  // run much of what the others call.
  const allVotes = sum(outcomes.map(({ share }) => (share > 0.5 ? 1 : -1)));
  const unaffectedVotes = sum(unaffected.map(({ share }) => (share === 1 ? 1 : -1)));
  return outcomes.length === 0 || (allVotes > 0 && unaffectedVotes >= 0);
}

/** The functions that the file's tests call outside any condition, and do not mock. */
function certainCallees({ mocksOf }: Graph, { cases }: TestFile): Node[] {
  const isCertain = ({ kind, weight, to }: Edge): boolean =>
    kind === 'call' && weight >= CERTAIN_CALL && isSourceFunction(to);
  return cases.flatMap((each) =>
    each.outgoing.filter(isCertain).flatMap(({ to }) => (mocksOf(each)?.has(to) ? [] : to)),
  );
}
