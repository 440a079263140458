// What the results say of the tests that a recording shows to have run a function.
import { type Graph, isSourceFunction, type Node, type TestFile } from '../../graph/types.ts';
import { RECORDED_RUNNERS } from '../../languages/runner.ts';
import type { RecordedFunction, RecordedRun } from '../../schema/recorded.ts';
import { append, compareText } from '../../support/collections.ts';
import type { Impact } from '../change/impact.ts';
import type { RecordedRuns } from './recorded-runs.ts';

/** Null if no test ran it, which does not show that none can. */
export function recordedFunction(runs: RecordedRuns | null, node: Node): RecordedFunction | null {
  const count = runs?.testsOf(runs.ranNode(node)).files.length ?? 0;
  return runs && count > 0 ? { commit: runs.recording.commit, test_files: count } : null;
}

export function recordedRuns(runs: RecordedRuns | null, node: Node): RecordedRun[] {
  const parts = runs?.testsOf(runs.ranNode(node));
  const rows = parts?.files.map((test) => ({
    file: test.file.path,
    cases: (parts.casesOf(test) ?? []).map(({ name }) => name).sort(compareText),
  }));
  return rows?.sort((a, b) => compareText(a.file, b.file)) ?? [];
}

/** For each test file, the changed functions that it ran. */
export function changedFunctionsRun(runs: RecordedRuns | null, impacts: readonly Impact[]): Map<TestFile, Node[]> {
  const byTest = new Map<TestFile, Node[]>();
  for (const node of impacts.flatMap(({ bodies }) => bodies).filter(isSourceFunction))
    for (const test of runs?.testsThatRan(node).files ?? []) append(byTest, test, node);
  return byTest;
}

/** A recording pays only if it can leave out many tests. */
const POOR_SELECTION = { files: 10, share: 0.5 };

/** Whether edits inside functions alone select so much of the suite that a recording would probably select less. */
export function recordingMayHelp(
  { tests }: Graph,
  impacts: readonly Impact[],
  affected: readonly TestFile[],
  select: (impacts: Impact[]) => readonly TestFile[],
): boolean {
  const recordable = affected.filter(({ file }) => file.test?.runners.some(({ name }) => RECORDED_RUNNERS.has(name)));
  const isPoor = (count: number): boolean =>
    count >= POOR_SELECTION.files && count >= POOR_SELECTION.share * tests.length;
  if (!isPoor(recordable.length)) return false;
  const others = select(
    impacts.map((impact) =>
      impact.edit.role === 'source' ? { ...impact, bodies: [], users: [], rebound: [] } : impact,
    ),
  );
  return isPoor(recordable.length - others.length);
}
