// The coverage of each changed file, lines outside functions included, and the files that have no coverage data.
import { type CoverageResult, type FileCoverage, filesWithoutData } from '../../../schema/coverage.ts';
import { pluralise } from '../../../support/words.ts';
import { worstFilesFirst } from '../../order.ts';
import { branchesText, coveredLinesText, percentText } from '../../wording.ts';
import { blocks, collapsed, collapsedTable, list, type Table, table } from '../blocks.ts';
import { fileLink, lineLinks, type View } from '../view.ts';
import { packageLabel } from './packages.ts';

const MISSING_FILES_IN_A_LINE = 3;

const FILES: Table<FileCoverage> = {
  noun: 'file',
  columns: [
    { title: 'File', cell: (row, view) => fileLink(view, row.file) },
    { title: 'Changed lines covered', cell: coveredLinesText },
    { title: 'Missed lines', cell: (row, view) => lineLinks(view, row.file, row.missed_lines) },
    { title: 'Partly taken branches', cell: partialBranchesCell },
    { title: 'Whole file', cell: (row) => percentText(row.file_coverage) },
  ],
  groupOf: (row) => packageLabel(row.package),
};

/** These files have no rows in the table of functions, so theirs is not folded. */
export function unanalysedCoverage(view: View): string {
  const { coverage } = view.report;
  if (!coverage) return '';
  const files = unfoldedFiles(coverage);
  const hasBranches = files.length === coverage.files.length && coverage.changed_branches > 0;
  return blocks(table(view, FILES, worstFilesFirst(files)), hasBranches ? `${branchesText(coverage)}.` : '');
}

export function coverageByFile(view: View): string {
  const { coverage } = view.report;
  if (!coverage || unfoldedFiles(coverage).length === coverage.files.length) return '';
  const branches = coverage.changed_branches > 0 ? ` · ${branchesText(coverage)}` : '';
  const summary = `Coverage of ${pluralise(coverage.files.length, 'changed file')}${branches}`;
  return collapsedTable(view, summary, FILES, worstFilesFirst(coverage.files));
}

function unfoldedFiles({ files, unanalysed_source: others }: CoverageResult): FileCoverage[] {
  const paths = new Set(others.map(({ file }) => file));
  return files.filter((row) => paths.has(row.file) && row.executable_changed_lines > 0);
}

export function coverageGaps(view: View): string {
  const { coverage } = view.report;
  if (!coverage) return '';
  const missing = filesWithoutData(coverage);
  if (missing.length === 0) return '';
  if (missing.length <= Math.min(MISSING_FILES_IN_A_LINE, view.limits.rows))
    return `Not in the coverage report: ${missing.map((file) => fileLink(view, file)).join(', ')}`;
  const body = list(view, 'file', missing, (file) => fileLink(view, file));
  return collapsed(`Not in the coverage report: ${pluralise(missing.length, 'changed file')}`, body);
}

function partialBranchesCell({ file, partial_branches }: FileCoverage, view: View): string {
  const lines = partial_branches.map(({ line }) => line);
  return lineLinks(view, file, lines);
}
