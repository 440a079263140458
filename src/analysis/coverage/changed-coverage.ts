// Works out from the coverage report which of the changed lines ran.
import { familyOf } from '../../languages/other-languages.ts';
import type { Change } from '../../repo/types.ts';
import type { Branches, Coverage, MeasuredFile } from '../../results/coverage/types.ts';
import type { Warning } from '../../schema/common.ts';
import type { CoverageResult, FileCoverage, PartialBranch, UnanalysedSource } from '../../schema/coverage.ts';
import { at, compareText, sum, unique } from '../../support/collections.ts';
import { percent } from '../../support/percent.ts';
import { pluralise } from '../../support/words.ts';

export interface ChangedSource {
  file: string;
  package: string;
  /** Its language, if that is one that we do not analyse. */
  unanalysed?: string;
  /** Whether it is to be expected that a report lacks the file. */
  mayLackCoverage?: boolean;
  /** In an analysed language, without comments, blank lines and inline tests. */
  changedLines: number[];
  lineCount: number;
  /** Inline test code, such as a `#[cfg(test)]` module. It is not counted. */
  testLines?: [first: number, last: number][];
}

/** A changed file that the report describes. */
interface MeasuredSource {
  source: ChangedSource;
  data: MeasuredFile;
  wholeFile: { covered: number; executable: number };
}

const NOTE =
  'Only changed lines that the report lists as executable count, weighted by line. ' +
  'Files that are missing from the report are not counted.';

export function changedCoverage(
  coverage: Coverage,
  change: Pick<Change, 'baseRef' | 'staged'>,
  sources: readonly ChangedSource[],
): CoverageResult {
  const isMeasured = measuresLanguageOf(coverage);
  const all = sources.toSorted((a, b) => compareText(a.file, b.file));
  const sorted = all.filter((source) => !source.unanalysed || isMeasured(source.file));
  const needsData = (source: ChangedSource): boolean => source.changedLines.length > 0 && !source.mayLackCoverage;
  const measured = sorted.flatMap((source): MeasuredSource[] => {
    const data = coverage.files.get(source.file);
    return data ? [{ source, data, wholeFile: countWholeFile(source, data) }] : [];
  });
  const missing = sorted.filter((source) => needsData(source) && !coverage.files.has(source.file));
  const files = measured.map(fileCoverageOf);
  return {
    artifact_path: at(coverage.reports, 0),
    artifact_paths: coverage.reports,
    source_root: coverage.sourceRoot,
    base_ref: change.baseRef,
    staged: change.staged,
    changed_source: sorted.map((source) => source.file),
    ...totalsOf(
      sum(files.map((file) => file.covered_changed_lines)),
      sum(files.map((file) => file.missed_changed_lines)),
      files.map((file) => ({ taken: file.covered_changed_branches, total: file.changed_branches })),
    ),
    changed_source_file_coverage: percent(
      sum(measured.map(({ wholeFile }) => wholeFile.covered)),
      sum(measured.map(({ wholeFile }) => wholeFile.executable)),
    ),
    matched_file_count: files.length,
    files,
    missing_from_report: missing.map((source) => source.file),
    unanalysed_source: all.flatMap((source): UnanalysedSource[] => {
      const { file, unanalysed: language, package: folder } = source;
      const isListed = isMeasured(file) || (needsData(source) && !familyOf(file)?.isScript);
      return language && isListed ? [{ file, language, package: folder, is_language_measured: isMeasured(file) }] : [];
    }),
    note: NOTE,
    warnings: [...coverage.warnings, ...measured.flatMap(staleWarning)],
  };
}

/**
 * A C++ file is not missing from a report of Python's tests. A report that matches no file at all may be of any
 * language, and must not let a gate pass.
 */
function measuresLanguageOf({ described }: Coverage): (file: string) => boolean {
  const families = new Set([...described].map(familyOf));
  return (file) => families.has(familyOf(file)) || (described.size === 0 && !familyOf(file)?.isScript);
}

function fileCoverageOf({ source, data, wholeFile }: MeasuredSource): FileCoverage {
  const changed = unique(source.changedLines).sort((a, b) => a - b);
  const ran = (line: number) => (data.lines.get(line) ?? 0) > 0;
  const covered = changed.filter(ran);
  const missed = changed.filter((line) => data.lines.get(line) === 0);
  const branches = changed.flatMap((line): PartialBranch[] => {
    const found = data.branches.get(line);
    return found ? [{ line, ...found }] : [];
  });
  // The second line of a multi-line statement can have branches but no hit count. It ran if a branch was taken.
  const isPartial = ({ line, taken, total }: PartialBranch) =>
    taken < total && (data.lines.has(line) ? ran(line) : taken > 0);
  return {
    file: source.file,
    package: source.package,
    ...totalsOf(covered.length, missed.length, branches),
    covered_lines: covered,
    missed_lines: missed,
    partial_branches: branches.filter(isPartial),
    file_coverage: percent(wholeFile.covered, wholeFile.executable),
  };
}

function totalsOf(covered: number, missed: number, branches: readonly Branches[]) {
  const taken = sum(branches.map((branch) => branch.taken));
  const total = sum(branches.map((branch) => branch.total));
  return {
    executable_changed_lines: covered + missed,
    covered_changed_lines: covered,
    missed_changed_lines: missed,
    changed_line_coverage: percent(covered, covered + missed),
    changed_branches: total,
    covered_changed_branches: taken,
    changed_branch_coverage: percent(taken, total),
  };
}

function countWholeFile({ testLines = [] }: ChangedSource, data: MeasuredFile): MeasuredSource['wholeFile'] {
  const inTests = new Set<number>();
  for (const [first, last] of testLines) for (let line = first; line <= last; line++) inTests.add(line);
  const lines = [...data.lines].filter(([line]) => !inTests.has(line));
  return { covered: lines.filter(([, hits]) => hits > 0).length, executable: lines.length };
}

/** A report that lists a line past the end of the file was written for another version of it. */
function staleWarning({ source: { file, lineCount }, data }: MeasuredSource): Warning[] {
  const last = [...data.lines.keys()].reduce((most, line) => Math.max(most, line), 0);
  // Some tools list line 1 of an empty file.
  if (last <= Math.max(lineCount, 1)) return [];
  const evidence = `it lists line ${last} of ${file}, which has ${pluralise(lineCount, 'line')}`;
  const message = `The coverage report looks stale: ${evidence}. Run the tests again on this version of the code.`;
  return [{ id: 'coverage-stale', message, file }];
}
