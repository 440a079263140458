// Runs of the tests: how to divide one between jobs, and what failed in one.
import * as v from 'valibot';
import { CodeLocation, Count, described, Line, Path } from './common.ts';

/** The most jobs that GitHub runs for one matrix. */
export const MAX_SHARDS = 256;

export const Shard = v.object({
  shard: described(Count, 'Its number, from 1.'),
  files: described(v.array(Path), 'Its test files, the likeliest first.'),
  estimated_seconds: described(v.nullable(v.number()), 'Null with no timings.'),
  command: described(v.string(), 'For a POSIX shell at the repository root. Does nothing if there are no files.'),
});
export type Shard = v.InferOutput<typeof Shard>;

export const TimeEstimate = v.object({
  affected_seconds: v.number(),
  total_seconds: described(v.number(), "The sum of the tests' own times, without start-up or parallel work."),
});
export type TimeEstimate = v.InferOutput<typeof TimeEstimate>;

export const ReachedFunction = v.object({
  ...CodeLocation.entries,
  inferred: described(v.boolean(), 'Whether some step of the path is a guess rather than a resolved call.'),
  call_path: v.array(CodeLocation),
});
export type ReachedFunction = v.InferOutput<typeof ReachedFunction>;

export const FailedTest = v.object({
  file: described(v.nullable(Path), 'Null if the JUnit record does not match exactly one test file.'),
  line: described(v.nullable(Line), 'Null if it does not match exactly one test case.'),
  name: v.string(),
  message: described(v.string(), "The first line of the runner's message."),
  matched: described(
    v.picklist(['case', 'file', 'none']),
    'What the record was matched to. With "file", the paths start from any test of the file.',
  ),
  reaches: described(
    v.nullable(v.array(ReachedFunction)),
    'The changed functions it has a path to. Null if unmatched.',
  ),
});
export type FailedTest = v.InferOutput<typeof FailedTest>;

export const TestResults = v.object({
  reports: described(v.array(Path), 'The JUnit files that were read.'),
  passed: Count,
  skipped: Count,
  failures: described(v.array(FailedTest), 'Errors included.'),
});
export type TestResults = v.InferOutput<typeof TestResults>;
