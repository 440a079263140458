// Maps paths and line numbers of the analysed commit to those of the pull request's head. CI analyses a merge of the
// pull request into its base, but GitHub displays the head, where the same line may have another number.
import type { HeadLines } from '../schema/report.ts';
import { type Translation, translate } from '../support/hunks.ts';
import { type LineRange, rangesOf } from './ranges.ts';

export interface HeadLineMap {
  file(file: string): string;
  /** Null if the head does not have the line. */
  line(file: string, line: number): number | null;
  /** Like `line`, but if the head does not have the line, it gives the start of the hunk that replaces it. */
  nearestLine(file: string, line: number): number;
  /** `nearestLine` for both ends of a range. */
  nearestRange(file: string, line: number, endLine?: number): LineRange;
  /** Maps `lines` and joins them into ranges. Lines that the head does not have are left out. */
  ranges(file: string, lines: readonly number[]): LineRange[];
}

export function createHeadLineMap(headLines: readonly HeadLines[]): HeadLineMap {
  const byFile = new Map(headLines.map((entry) => [entry.file, entry]));
  const locate = (file: string, line: number): Translation => translate(byFile.get(file)?.hunks ?? [], line);
  const exactLine = (file: string, line: number): number | null => {
    const found = locate(file, line);
    return found.isExact ? found.line : null;
  };
  return {
    file: (file) => byFile.get(file)?.head_file ?? file,
    line: exactLine,
    nearestLine: (file, line) => locate(file, line).line,
    nearestRange(file, line, endLine = line) {
      const start = locate(file, line).line;
      return { start, end: Math.max(locate(file, endLine).line, start) };
    },
    ranges: (file, lines) => rangesOf(lines.flatMap((line) => exactLine(file, line) ?? [])),
  };
}
