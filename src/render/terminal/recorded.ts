// What a recording shows of functions, for the terminal.
import type { RecordedRun } from '../../schema/recorded.ts';
import type { RiskRow } from '../../schema/risk.ts';
import { shortList } from '../../support/words.ts';
import { RECORDED_TITLE, recordedCell, recordedText } from '../recorded.ts';
import { omittedLine, type Paragraph, section } from './layout.ts';
import type { Column } from './table.ts';

const SHOWN_FILES = 10;
const SHOWN_CASES = 3;

/** A column for a table of `rows`, or none if no recording shows that any of them ran. */
export function recordedColumns(rows: readonly RiskRow[]): Column<RiskRow>[] {
  if (!rows.some(({ recorded }) => recorded)) return [];
  return [{ title: RECORDED_TITLE, cell: (row) => recordedCell(row, rows) }];
}

/** The test files that ran a function, each with its first cases. */
export function recordedRuns(row: RiskRow, runs: readonly RecordedRun[]): Paragraph {
  const lines = runs
    .slice(0, SHOWN_FILES)
    .map(({ file, cases }) => (cases.length > 0 ? `${file}: ${shortList(cases, SHOWN_CASES)}` : file));
  return section(`${RECORDED_TITLE}: ${recordedText(row)}`, [...lines, ...omittedLine(runs.length - SHOWN_FILES)]);
}
