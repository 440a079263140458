// The document from which every output is rendered. It is also the Action's artifact.
import * as v from 'valibot';
import { ChangedResult } from './changed.ts';
import { Count, described, Path, Percent, Sha, Warning } from './common.ts';
import { Comparison } from './comparison.ts';
import { CoverageResult } from './coverage.ts';
import { Survivor } from './mutation.ts';
import { RiskResult } from './risk.ts';
import { Shard, TestResults, TimeEstimate } from './runs.ts';

export const SCHEMA_VERSION = 1;

/** A hunk of a diff with no context. As in git, an empty side starts at the line before the gap. */
export const Hunk = v.object({ old_start: Count, old_count: Count, new_start: Count, new_count: Count });
export type Hunk = v.InferOutput<typeof Hunk>;

export const HeadLines = v.object({ file: Path, head_file: Path, hunks: v.array(Hunk) });
export type HeadLines = v.InferOutput<typeof HeadLines>;

export const Gate = v.object({
  name: v.string(),
  passed: v.boolean(),
  message: described(v.string(), 'Plain text.'),
});
export type Gate = v.InferOutput<typeof Gate>;

export const MutationSummary = v.object({
  score: described(Percent, 'Of all the mutants in the results.'),
  stale: v.boolean(),
  survivors: described(v.array(Survivor), 'The surviving mutants in changed lines.'),
  other_survivors: Count,
  no_tests: described(v.optional(Count, 0), 'The mutants that no test ran, in changed lines or not.'),
  unmutated_files: described(v.optional(v.array(Path), []), 'Source with changed code and no mutant in the results.'),
});
export type MutationSummary = v.InferOutput<typeof MutationSummary>;

export const Report = v.object({
  schema_version: v.literal(SCHEMA_VERSION),
  commits: v.object({
    base: described(v.nullable(Sha), 'What the change is measured from. Null if there is no earlier commit.'),
    analysed: described(v.nullable(Sha), 'The commit that line numbers refer to. Null for uncommitted work.'),
    head: described(v.nullable(Sha), "The pull request's head. It differs from analysed when CI tests a merge."),
  }),
  head_lines: described(v.array(HeadLines), 'The diff from analysed to head, for each changed file that differs.'),
  changed: ChangedResult,
  coverage: described(v.nullable(CoverageResult), 'Null with no coverage report.'),
  comparison: described(v.nullish(Comparison, null), 'Null unless a comparison with the base was asked for.'),
  risk: described(RiskResult, 'The summary is of the whole repository; the rows are its riskiest functions.'),
  shards: described(
    v.nullish(v.array(Shard), null),
    'The affected tests, divided between jobs. Null unless asked for.',
  ),
  time_estimate: described(v.nullish(TimeEstimate, null), 'Null unless nearly every test file has a timing.'),
  test_results: described(v.nullish(TestResults, null), 'Null with no JUnit report.'),
  mutation: described(v.nullish(MutationSummary, null), 'Null with no mutation results.'),
  gates: described(v.array(Gate), 'The opt-in gates that were asked for.'),
  warnings: described(v.array(Warning), 'All warnings of all parts.'),
});
export type Report = v.InferOutput<typeof Report>;
