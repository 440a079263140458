import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ChangedResult,
  Comparison,
  Count,
  CoverageResult,
  Line,
  Path,
  Percent,
  RiskResult,
  Sha,
  Shard,
  TestResults,
  TimeEstimate,
  Warning,
  described
} from "./chunk-Z7IUYIXN.js";
import {
  array,
  boolean,
  literal,
  nullable,
  nullish,
  object,
  optional,
  picklist,
  string
} from "./chunk-MTOUDO3T.js";

// src/schema/mutation.ts
var MutationTool = picklist(["mutmut", "stryker", "cargo-mutants"]);
var Outcomes = object({
  killed: Count,
  survived: Count,
  no_tests: described(Count, "No test runs the mutated code."),
  timeout: Count,
  suspicious: described(Count, "The tests ended in a way that is neither a pass nor a failure."),
  segfault: Count,
  skipped: described(Count, "Ignored on request, or did not compile. Not in the score."),
  check_was_interrupted_by_user: described(Count, "Not in the score."),
  not_run: described(Count, "Generated, but never tested. Not in the score.")
});
var MutationStats = object({
  ...Outcomes.entries,
  total: Count,
  scored: described(Count, "The denominator of the score."),
  score: Percent
});
var Survivor = object({
  file: Path,
  line: Line,
  end_line: Line,
  name: described(nullable(string()), "The function that contains it, if any."),
  description: described(string(), "The mutation that no test detected, in plain text.")
});
var MutationSource = object({
  kind: described(picklist(["live", "run-artifact"]), "A tool's own output, or a retained run."),
  path: Path,
  tools: array(MutationTool),
  commit: described(nullable(string()), "HEAD at the time of a sweep. The tools themselves record none.")
});
var MutationResults = object({
  ...MutationStats.entries,
  survivors: described(
    array(Survivor),
    "Sorted by file and line. Those in a file that changed since the run are left out."
  ),
  mutated_files: described(nullable(array(Path)), "Null if some of the results name no files."),
  stale: described(boolean(), "Whether the results are known to be out of date."),
  source: described(nullable(MutationSource), "The first of sources."),
  sources: array(MutationSource),
  warnings: array(Warning)
});

// src/schema/report.ts
var SCHEMA_VERSION = 1;
var Hunk = object({ old_start: Count, old_count: Count, new_start: Count, new_count: Count });
var HeadLines = object({ file: Path, head_file: Path, hunks: array(Hunk) });
var Gate = object({
  name: string(),
  passed: boolean(),
  message: described(string(), "Plain text.")
});
var MutationSummary = object({
  score: described(Percent, "Of all the mutants in the results."),
  stale: boolean(),
  survivors: described(array(Survivor), "The surviving mutants in changed lines."),
  other_survivors: Count,
  no_tests: described(optional(Count, 0), "The mutants that no test ran, in changed lines or not."),
  unmutated_files: described(optional(array(Path), []), "Source with changed code and no mutant in the results.")
});
var Report = object({
  schema_version: literal(SCHEMA_VERSION),
  commits: object({
    base: described(nullable(Sha), "What the change is measured from. Null if there is no earlier commit."),
    analysed: described(nullable(Sha), "The commit that line numbers refer to. Null for uncommitted work."),
    head: described(nullable(Sha), "The pull request's head. It differs from analysed when CI tests a merge.")
  }),
  head_lines: described(array(HeadLines), "The diff from analysed to head, for each changed file that differs."),
  changed: ChangedResult,
  coverage: described(nullable(CoverageResult), "Null with no coverage report."),
  comparison: described(nullish(Comparison, null), "Null unless a comparison with the base was asked for."),
  risk: described(RiskResult, "The summary is of the whole repository; the rows are its riskiest functions."),
  shards: described(
    nullish(array(Shard), null),
    "The affected tests, divided between jobs. Null unless asked for."
  ),
  time_estimate: described(nullish(TimeEstimate, null), "Null unless nearly every test file has a timing."),
  test_results: described(nullish(TestResults, null), "Null with no JUnit report."),
  mutation: described(nullish(MutationSummary, null), "Null with no mutation results."),
  gates: described(array(Gate), "The opt-in gates that were asked for."),
  warnings: described(array(Warning), "All warnings of all parts.")
});

export {
  MutationTool,
  Outcomes,
  SCHEMA_VERSION,
  Report
};
