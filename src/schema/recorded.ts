// What the results say of a recording. It is kept apart from static attribution.
import * as v from 'valibot';
import { CodeLocation, Count, described, Path, Sha } from './common.ts';

const RecordedCommit = described(Sha, 'The commit at which the recording was made.');

export const RecordedSelection = v.object({
  commit: RecordedCommit,
  by_recording: described(Count, 'The affected test files that ran, loaded or read what changed.'),
  by_analysis: described(Count, 'The other affected test files, for which the static analysis decided.'),
  left_out: described(Count, 'The test files that the static analysis alone would also have selected.'),
  out_of_date: described(Count, 'Those of by_analysis that use something else that has changed since the commit.'),
  cases: described(
    v.array(v.object({ file: Path, names: v.array(v.string()), total: Count })),
    'The affected files of which run-changed runs only some test cases.',
  ),
});
export type RecordedSelection = v.InferOutput<typeof RecordedSelection>;

export const RecordedTest = v.object({
  commit: RecordedCommit,
  ran: described(v.array(CodeLocation), 'The changed functions that the file ran at that commit.'),
});
export type RecordedTest = v.InferOutput<typeof RecordedTest>;

export const RecordedFunction = v.object({
  commit: RecordedCommit,
  test_files: described(Count, 'How many test files ran the function at that commit, themselves or in shared code.'),
});
export type RecordedFunction = v.InferOutput<typeof RecordedFunction>;

export const RecordedRun = v.object({
  file: Path,
  cases: described(v.array(v.string()), 'Empty if the runner is recorded by file, or if it ran for the whole file.'),
});
export type RecordedRun = v.InferOutput<typeof RecordedRun>;
