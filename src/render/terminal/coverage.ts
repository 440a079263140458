// The result of `coverage`, for the terminal.

import { type CoverageResult, type FileCoverage, filesWithoutData } from '../../schema/coverage.ts';
import { worstFilesFirst } from '../order.ts';
import { rangesOf, rangeText } from '../ranges.ts';
import { linesVerdict } from '../verdict.ts';
import { branchesText, coveredLinesText, percentText, unanalysedText } from '../wording.ts';
import { joinParagraphs, type Paragraph, section } from './layout.ts';
import { type Column, table } from './table.ts';

const COLUMNS: Column<FileCoverage>[] = [
  { title: 'File', cell: (row) => row.file },
  { title: 'Changed lines covered', cell: coveredLinesText, align: 'right' },
  { title: 'Whole file', cell: (row) => percentText(row.file_coverage), align: 'right' },
  { title: 'Missed lines', cell: (row) => rangesOf(row.missed_lines).map(rangeText).join(', ') },
];

export function renderCoverageText(coverage: CoverageResult): string {
  const heading = `Since ${coverage.base_ref}${coverage.staged ? ', staged' : ''}: ${linesVerdict(coverage)}`;
  return joinParagraphs([[heading], ...coverageParagraphs(coverage), coverage.note ? [coverage.note] : []]);
}

export function coverageParagraphs(coverage: CoverageResult): Paragraph[] {
  const others = coverage.unanalysed_source;
  const partial = coverage.files.flatMap(({ file, partial_branches }) =>
    partial_branches.map(({ line, taken, total }) => `${file}:${line}: ${taken} of ${total} taken`),
  );
  return [
    section(`Coverage, from ${coverage.artifact_paths.join(', ')}`, table(COLUMNS, worstFilesFirst(coverage.files))),
    coverage.changed_branches > 0 ? [branchesText(coverage), ...partial.map((line) => `  ${line}`)] : [],
    section('Not in the coverage report, so not counted', filesWithoutData(coverage)),
    others.length > 0 ? [`${unanalysedText(others)}.`] : [],
  ];
}
