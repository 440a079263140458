// Changed-line coverage: the result of `coverage`.
import * as v from 'valibot';
import { Count, described, Line, Path, Percent, Warning } from './common.ts';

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
  note: v.string(),
  warnings: v.array(Warning),
});
export type CoverageResult = v.InferOutput<typeof CoverageResult>;
