// Changed-line coverage: the result of `coverage`.
import * as v from 'valibot';
import { Count, described, LanguageName, Line, Path, Percent, Warning } from './common.ts';

const totals = {
  executable_changed_lines: Count,
  covered_changed_lines: Count,
  missed_changed_lines: Count,
  changed_line_coverage: Percent,
  changed_branches: Count,
  covered_changed_branches: Count,
  changed_branch_coverage: Percent,
};

export const PartialBranch = v.object({ line: Line, taken: Count, total: Count });
export type PartialBranch = v.InferOutput<typeof PartialBranch>;

export const FileCoverage = v.object({
  file: Path,
  package: described(Path, 'The folder of the package that holds the file.'),
  ...totals,
  covered_lines: described(v.array(Line), 'Changed lines that ran.'),
  missed_lines: described(v.array(Line), 'Changed, executable lines that did not run.'),
  partial_branches: described(v.array(PartialBranch), 'Changed lines that ran, with a branch that was never taken.'),
  file_coverage: described(Percent, 'Line coverage of the whole file.'),
});
export type FileCoverage = v.InferOutput<typeof FileCoverage>;

export const UnanalysedSource = v.object({
  file: Path,
  language: LanguageName,
  package: Path,
  is_language_measured: described(
    v.boolean(),
    'False if no report has any file of its language. It is then not counted, and not in missing_from_report.',
  ),
});
export type UnanalysedSource = v.InferOutput<typeof UnanalysedSource>;

export const CoverageResult = v.object({
  artifact_path: described(Path, 'The first of artifact_paths.'),
  artifact_paths: described(v.array(Path), 'The reports that were read.'),
  source_root: v.nullable(Path),
  base_ref: v.string(),
  staged: v.boolean(),
  changed_source: v.array(Path),
  ...totals,
  changed_source_file_coverage: described(Percent, 'Coverage of all lines of the changed files, weighted by line.'),
  matched_file_count: Count,
  files: v.array(FileCoverage),
  missing_from_report: described(v.array(Path), 'Changed source files with no data. They are not counted.'),
  unanalysed_source: described(
    v.optional(v.array(UnanalysedSource), []),
    'Changed source files in languages whose functions and tests are not analysed.',
  ),
  note: v.string(),
  warnings: v.array(Warning),
});
export type CoverageResult = v.InferOutput<typeof CoverageResult>;

/** The changed source files that the figures leave out for lack of data. */
export function filesWithoutData({
  missing_from_report: missing,
  unanalysed_source: others,
}: CoverageResult): string[] {
  return [...missing, ...others.filter((row) => !row.is_language_measured).map(({ file }) => file)];
}
