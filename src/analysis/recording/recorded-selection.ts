// Narrows the static selection with a recording. A test is left out if it passed, and if it ran, loaded and read nothing
// that differs between the recorded commit and the analysed files.
import type { TestFile } from '../../graph/types.ts';
import { activitiesOf } from '../../results/recording/types.ts';
import type { RecordedSelection } from '../../schema/recorded.ts';
import { pluralise } from '../../support/words.ts';
import type { Impact } from '../change/impact.ts';
import type { ProjectChange } from '../project-files/project-change.ts';
import type { Affected, RecordedRules } from '../selection/affected-tests.ts';
import { findRecordedImpact } from './recorded-impact.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import { casesToRun } from './single-cases.ts';
import { TestParts } from './test-parts.ts';

/** What differs between two versions of the repository. */
export interface Differences {
  impacts: readonly Impact[];
  project: ProjectChange;
}

export type Select = (differences: Differences, recorded?: RecordedRules) => Affected;

/** `sinceRecording` is null if the recording is of the change's base. */
export function selectWithRecording(
  runs: RecordedRuns,
  select: Select,
  change: Differences,
  sinceRecording: Differences | null,
): { affected: Affected; summary: RecordedSelection } {
  const { seen, cached, all: meeting, staticTests } = testsMeeting(runs, select, change);
  const incomplete = incompleteTests(runs);
  const outOfDate = sinceRecording ? testsMeeting(runs, select, sinceRecording).all : new TestParts();
  const parts = new TestParts();
  parts.addAll(meeting);
  for (const doubted of [incomplete, outOfDate]) parts.addAll(doubted, (test) => staticTests.has(test));

  const { commit } = runs.recording;
  const name = `the recording of commit ${commit.slice(0, 7)}`;
  const affected = select(change, {
    selected: [
      [seen.files, `ran, loaded or read what changed, in ${name}`],
      [cached.files, 'may use a result of the changed code that another test left in a cache or a variable'],
    ],
    mayBeAffected: (test) => parts.has(test),
    loadersOf: ({ file }) => runs.testsOf(runs.using(file.path), () => 0n).files,
  });
  const selected = new Set(affected.tests);
  const count = (counts: (test: TestFile) => boolean): number => runs.graph.tests.filter(counts).length;
  const doubted = (test: TestFile): boolean => parts.has(test) && !meeting.has(test);
  const summary: RecordedSelection = {
    commit,
    by_recording: seen.files.length,
    by_analysis: selected.size - seen.files.length,
    left_out: count((test) => staticTests.has(test) && !selected.has(test)),
    out_of_date: count((test) => doubted(test) && !incomplete.has(test)),
    cases: affected.tests.flatMap((test) => casesRow(runs, test, parts)),
  };
  const notes = notesOn(
    summary,
    count((test) => doubted(test) && incomplete.has(test)),
    name,
  );
  // With no test selected, the static analysis has a sentence that would say that none can run the change.
  const reasons = [
    ...(selected.size === 0 && summary.left_out > 0 && affected.scripts.length === 0 ? [] : affected.reasons),
    ...notes,
  ];
  return { affected: { ...affected, reasons }, summary };
}

/** `all` are the tests that may behave differently because of these differences, if their records are complete. */
function testsMeeting(
  runs: RecordedRuns,
  select: Select,
  differences: Differences,
): { seen: TestParts; cached: TestParts; all: TestParts; staticTests: Set<TestFile> } {
  const { impacts, project } = differences;
  const { seen, cached, inferred, remaining, narrowedData } = findRecordedImpact(runs, impacts);
  const staticTests = new Set(select(differences).tests);
  const all = new TestParts();
  all.addAll(seen);
  all.addAll(cached);
  all.addAll(inferred, (test) => staticTests.has(test));
  const described = new Set([...project.described, ...narrowedData]);
  for (const test of select({ impacts: remaining, project: { ...project, described } }).tests)
    if (staticTests.has(test)) all.add(test);
  return { seen, cached, all, staticTests };
}

/** The tests with no record, and those that failed, were skipped or cut short, or ran code that was not followed. */
function incompleteTests(runs: RecordedRuns): TestParts {
  const parts = runs.testsOf(activitiesOf(runs.recording).filter(({ unfollowed }) => unfollowed));
  for (const test of runs.graph.tests) {
    const record = runs.recordOf(test);
    if (record?.outcome === 'passed') continue;
    if (!record?.byCase) parts.add(test);
    else for (const testCase of record.cases) if (testCase.outcome !== 'passed') parts.add(test, testCase);
  }
  return parts;
}

function casesRow(runs: RecordedRuns, test: TestFile, parts: TestParts): RecordedSelection['cases'] {
  const wanted = parts.casesOf(test);
  const cases = wanted && casesToRun(runs, test, wanted);
  const total = runs.recordOf(test)?.cases.length ?? 0;
  return cases ? [{ file: test.file.path, names: cases.map(({ name }) => name), total }] : [];
}

function notesOn(
  { left_out: leftOut, out_of_date: outOfDate }: RecordedSelection,
  incomplete: number,
  name: string,
): string[] {
  const files = (count: number): string => pluralise(count, 'test file');
  return [
    leftOut > 0 && `${files(leftOut)} left out: nothing that changed was run, loaded or read, in ${name}.`,
    incomplete > 0 &&
      `${files(incomplete)} not narrowed: the record is missing, or has a failure, a skip or a process that was not followed.`,
    outOfDate > 0 &&
      `${files(outOfDate)} not narrowed: the record is out of date, because of other changes since that commit.`,
  ].filter((note) => note !== false);
}
