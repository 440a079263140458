// Works out which tests a run left out. Coverage of some tests must not be compared with that of all.
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { findReachingTests, testsIn } from '../../graph/search/reachability.ts';
import { type Edge, type Graph, isSourceFunction, type Node, type TestFile } from '../../graph/types.ts';
import type { Coverage } from '../../results/coverage/types.ts';
import type { TestsRun } from '../../schema/comparison.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { hasRun, type UnrunCode } from './unrun-code.ts';

export interface RunEvidence {
  graph: Graph;
  coverage: Coverage;
  declared: TestsRun;
  affected: ReadonlySet<TestFile>;
  /** The test files that this run's JUnit reports have a record of. Null with no report. */
  recorded: ReadonlySet<TestFile> | null;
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
  // An edited test may have stopped calling the function in a way that we do not see, such as a conditional skip.
  const callsLostCode = (test: TestFile): boolean =>
    !base.changedFiles.has(test.file.path) && certainCallees(graph, test).some((callee) => lostSet.has(callee));
  const skipped = graph.tests.filter(
    (test) =>
      isRunnable(test.file) &&
      !recorded?.has(test) &&
      ((recorded && base.recorded.has(test.file.path)) || callsLostCode(test)),
  );
  const missing = skipped.filter((test) => declared === 'all' || affected.has(test));
  if (declared !== 'auto') return { missing, isPartial: declared === 'affected' && affected.size < graph.tests.length };
  return { missing, isPartial: skipped.length > missing.length || (!recorded && hasUnexplainedLoss(run, base, lost)) };
}

/** Whether a whole function stopped running although nothing in the change can have stopped it. */
function hasUnexplainedLoss({ graph, affected }: RunEvidence, base: BaseEvidence, lost: readonly Node[]): boolean {
  const tests = [...affected];
  const reaching = findReachingTests(tests, lost, isDefiniteOrPossible, graph.loadedBy);
  const isUnexplained = (node: Node): boolean =>
    testsIn(tests, [node], reaching).length === 0 && !base.isExplained(node);
  return affected.size < graph.tests.length && lost.some(isUnexplained);
}

/**
 * For a run with no base to go by. Some tests never run in CI, such as those for another platform, so a run counts as
 * partial only if most of the tests that the change does not affect seem not to have run.
 */
export function seemsWhole({ graph, coverage, declared, affected, recorded }: RunEvidence): boolean {
  if (declared !== 'auto') return declared === 'all' || affected.size === graph.tests.length;
  const outcomes = graph.tests
    .filter((test) => isRunnable(test.file) && !affected.has(test))
    .flatMap((test) => {
      const callees = certainCallees(graph, test);
      if (recorded?.has(test)) return true;
      // The project may leave some files out of its report, so those count only if the test calls nothing else.
      const measured = callees.filter(({ file }) => coverage.files.has(file.path));
      return callees.length > 0 ? measured.length > 0 && measured.every((callee) => hasRun(callee, coverage)) : [];
    });
  return outcomes.filter(Boolean).length * 2 >= outcomes.length;
}

/** The functions that the file's tests call outside any condition, and do not mock. */
function certainCallees({ mocked }: Graph, { cases }: TestFile): Node[] {
  const isCertain = ({ kind, weight, to }: Edge): boolean =>
    kind === 'call' && weight >= CERTAIN_CALL && isSourceFunction(to);
  return cases.flatMap((each) =>
    each.outgoing.filter(isCertain).flatMap(({ to }) => (mocked.get(each)?.has(to) ? [] : to)),
  );
}
