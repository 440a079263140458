// Changed functions and their tests: the result of `changed`.
import * as v from 'valibot';
import { Asserted } from './assertions.ts';
import { CodeLocation, Count, described, LanguageName, Line, Path, Percent, Warning } from './common.ts';
import { PartialBranch } from './coverage.ts';
import { RecordedSelection, RecordedTest } from './recorded.ts';
import { CallPath, RiskRow } from './risk.ts';

export const FileRole = v.picklist(['source', 'test', 'generated', 'excluded', 'prose', 'other']);
export type FileRole = v.InferOutput<typeof FileRole>;

export const FileStatus = v.picklist(['added', 'modified', 'renamed', 'deleted']);
export type FileStatus = v.InferOutput<typeof FileStatus>;

const ChangedFile = v.object({
  file: Path,
  previous_file: described(v.nullable(Path), 'The name before a rename.'),
  status: FileStatus,
  role: FileRole,
  package: Path,
});

const UnanalysedFile = v.object({
  file: Path,
  language: LanguageName,
  role: described(FileRole, 'By the conventions of its language.'),
});

export const ChangedFunction = v.object({
  ...RiskRow.entries,
  package: Path,
  status: v.picklist(['added', 'modified']),
  assertions: described(v.nullable(Asserted), 'Null when no test has a path to it.'),
  long_call_path: described(
    v.optional(CallPath, []),
    'For a function with no attribution, the shortest path of resolved calls from a test, which is longer than 3.',
  ),
  may_run: described(
    v.optional(v.boolean(), false),
    'Whether a test has a path to it, resolved or inferred, of any length.',
  ),
  changed_test: described(
    v.nullish(v.picklist(['reaches', 'may_reach', 'not_ruled_out']), null),
    'Whether a test that the change adds or edits has a path of resolved calls to it, an inferred path, or only one ' +
      'such as using its class or module.',
  ),
  coverage: described(
    v.nullable(
      v.object({ executable_changed_lines: Count, covered_changed_lines: Count, missed_lines: v.array(Line) }),
    ),
    'Of its changed lines, excluding those of nested functions. Null when the file has no data.',
  ),
});
export type ChangedFunction = v.InferOutput<typeof ChangedFunction>;

export const Confidence = v.picklist(['high', 'medium', 'low']);
export type Confidence = v.InferOutput<typeof Confidence>;

export const LikelyCase = v.object({
  line: Line,
  name: v.string(),
  call_path: CallPath,
  inferred: described(v.boolean(), 'Whether some step of the path is a guess rather than a resolved call.'),
});
export type LikelyCase = v.InferOutput<typeof LikelyCase>;

export const LikelyTest = v.object({
  file: Path,
  package: Path,
  confidence: Confidence,
  reasons: described(v.array(v.string()), 'Plain text, the strongest first.'),
  reaches: described(v.array(CodeLocation), 'The changed functions that the file has a path to.'),
  cases: described(v.array(LikelyCase), 'The test cases with the strongest paths, best first.'),
  omitted_cases: Count,
  recorded: described(v.nullish(RecordedTest, null), 'Null unless a recording shows that it ran a changed function.'),
  command: described(
    v.nullable(v.string()),
    'For a POSIX shell at the repository root. Null if no runner runs the file.',
  ),
});
export type LikelyTest = v.InferOutput<typeof LikelyTest>;

export const SuggestedAction = v.object({
  kind: v.picklist(['never_ran', 'add_test', 'cover_lines', 'kill_mutant', 'cover_branch', 'assert_effect']),
  file: Path,
  line: Line,
  end_line: Line,
  name: described(v.nullable(v.string()), 'The function that contains the line, if any.'),
  test_file: described(v.nullable(Path), 'The test file to extend or create. Null if there are no tests to go by.'),
  message: described(v.string(), 'Plain text.'),
});
export type SuggestedAction = v.InferOutput<typeof SuggestedAction>;

export const ChangedTestCounts = v.object({
  total: described(Count, 'The test cases that the change adds or edits, with those whose helpers or data it edits.'),
  reach: described(
    Count,
    'Those with a path of resolved calls to a changed function or, if there is none, a changed constant.',
  ),
  may_reach: described(Count, 'The others that are in a file which may reach one.'),
});
export type ChangedTestCounts = v.InferOutput<typeof ChangedTestCounts>;

export const WholeSuiteCause = v.object({
  file: described(Path, 'The changed file that selects the most tests.'),
  remedy: described(
    v.nullable(v.object({ condition: described(v.string(), 'Plain text.'), line: v.string() })),
    'A line for the configuration that would select fewer, and when it is right. Null if the tests are known to use the file.',
  ),
});
export type WholeSuiteCause = v.InferOutput<typeof WholeSuiteCause>;

export const ChangedResult = v.object({
  base_ref: v.string(),
  staged: v.boolean(),
  changed_files: v.array(ChangedFile),
  changed_source: v.array(Path),
  unanalysed_files: described(
    v.optional(v.array(UnanalysedFile), []),
    'Changed code in languages whose functions and tests are not analysed. In changed_files, its role is "other".',
  ),
  changed_functions: described(v.array(ChangedFunction), 'Highest risk first.'),
  removed_functions: described(v.array(CodeLocation), 'With their locations in the base commit.'),
  source_without_test_changes: described(v.array(Path), 'Files whose functions changed while none of their tests did.'),
  changed_tests: described(
    v.nullish(ChangedTestCounts, null),
    'Null in a report from a release that did not count them.',
  ),
  likely_tests: described(v.array(LikelyTest), 'Best first.'),
  quick_check: described(
    v.nullable(v.object({ files: v.array(Path), command: v.string() })),
    "A few of the likeliest tests, preferring unit tests of the change's own package.",
  ),
  affected_tests: described(v.array(Path), 'Every test file that the change could break.'),
  total_test_files: Count,
  unanalysed_test_languages: described(
    v.optional(v.array(LanguageName), []),
    'The languages of tests that are not analysed, and so are never selected or counted.',
  ),
  selection: described(
    v.picklist(['none', 'some', 'all']),
    'Of the analysed tests. If the repository has only others, it is "all" unless just prose changed.',
  ),
  selection_reasons: described(v.array(v.string()), 'Plain text.'),
  recording: described(v.nullish(RecordedSelection, null), 'Null if no recording was used.'),
  recording_may_help: described(
    v.optional(v.boolean(), false),
    'No recording was used, and edits to functions select a large part of a suite that could be recorded.',
  ),
  whole_suite_cause: described(
    v.nullish(WholeSuiteCause, null),
    'Null unless there are several tests and all are affected.',
  ),
  test_command: described(v.string(), 'Runs the whole affected set, and does nothing when that is empty.'),
  suite_command: described(
    v.nullish(v.string(), null),
    "If every test is affected, the project's own command for its whole suite. Otherwise null.",
  ),
  coverage: v.object({
    changed_source_file_coverage: Percent,
    changed_line_coverage: Percent,
    branch_coverage_gaps: v.nullable(v.array(v.object({ file: Path, ...PartialBranch.entries }))),
  }),
  suggested_actions: described(v.array(SuggestedAction), 'Most important first.'),
  warnings: v.array(Warning),
});
export type ChangedResult = v.InferOutput<typeof ChangedResult>;
