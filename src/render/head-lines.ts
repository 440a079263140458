// Translates the analysed commit's places to the head commit's.
// CI tests a merge of the pull request into its base, but GitHub shows the head, where lines may sit elsewhere.
import type { HeadLines, Hunk } from '../schema/report.ts';
import { type LineRange, rangesOf } from './ranges.ts';

export interface Head {
  file(file: string): string;
  /** Null if the head does not have the line. */
  line(file: string, line: number): number | null;
  /** For pointing at a function: if the head does not have the line, the place of what it has instead. */
  nearestLine(file: string, line: number): number;
  /** The same for a stretch of lines. */
  nearestRange(file: string, line: number, endLine?: number): LineRange;
  /** Those of `lines` that the head has. */
  ranges(file: string, lines: readonly number[]): LineRange[];
}

export function headOf(headLines: readonly HeadLines[]): Head {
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

interface Translation {
  line: number;
  isExact: boolean;
}

function translate(hunks: readonly Hunk[], line: number): Translation {
  let shift = 0;
  for (const hunk of hunks) {
    // A hunk that only inserts starts at the line before the gap, and that line stays where it is.
    const first = hunk.old_count === 0 ? hunk.old_start + 1 : hunk.old_start;
    if (line < first) break;
    if (line < first + hunk.old_count) return { line: Math.max(hunk.new_start, 1), isExact: false };
    shift += hunk.new_count - hunk.old_count;
  }
  return { line: line + shift, isExact: true };
}
