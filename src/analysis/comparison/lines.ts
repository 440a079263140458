// Compares each file's lines with the base report's, through renames and shifted lines.
import type { FileChange } from '../../repo/types.ts';
import type { Coverage, MeasuredFile } from '../../results/coverage/types.ts';
import type { BaseFile } from '../../schema/base-report.ts';
import { decodeLines } from '../../support/line-sets.ts';

export interface LineCounts {
  covered: number;
  executable: number;
}

/** A file of the base report that still exists. Its line numbers are today's. */
export interface KeptFile {
  file: string;
  base: BaseFile;
  change: FileChange | undefined;
}

export interface FileLines {
  file: string;
  /** Whether this run's coverage report describes the file. */
  isMeasured: boolean;
  /** The untouched lines that ran on the base, and that this run does not show to have run. */
  unrun: number[];
  /** The number of untouched lines that were executable on the base. */
  executable: number;
}

export function keptFiles(files: readonly BaseFile[], changes: readonly FileChange[]): KeptFile[] {
  const byOldPath = new Map(
    changes.flatMap((change) => (change.status === 'added' ? [] : [[change.previousFile ?? change.file, change]])),
  );
  return files.flatMap((base) => {
    const change = byOldPath.get(base.file);
    return change?.status === 'deleted' ? [] : { file: change?.file ?? base.file, base, change };
  });
}

export function compareLines(files: readonly KeptFile[], coverage: Coverage): FileLines[] {
  return files.flatMap(({ file, base: { lines }, change }) => {
    // The lines of a file that is too large to compare cannot be followed.
    if (!lines || change?.isText === false) return [];
    const [ran = [], missed = []] = [lines.ran, lines.missed].map((set) => untouched(decodeLines(set), change));
    const hits = coverage.files.get(file)?.lines;
    const unrun = hits ? ran.filter((line) => hits.get(line) === 0) : ran;
    return { file, isMeasured: hits !== undefined, unrun, executable: ran.length + missed.length };
  });
}

/** Lines and hunks are both in ascending order, so one pass over each is enough. */
function untouched(lines: number[], change: FileChange | undefined): number[] {
  if (!change) return lines;
  const { hunks } = change;
  let [next, shift] = [0, 0];
  return lines.flatMap((line) => {
    for (let hunk = hunks[next]; hunk; hunk = hunks[++next]) {
      // An insertion has a count of 0, and follows its `old_start`.
      if (line < hunk.old_start + Math.max(hunk.old_count, 1))
        return hunk.old_count > 0 && line >= hunk.old_start ? [] : line + shift;
      shift += hunk.new_count - hunk.old_count;
    }
    return line + shift;
  });
}

export function countBase({ lines }: BaseFile): LineCounts {
  const [covered = 0, missed = 0] = [lines?.ran, lines?.missed].map((set) => decodeLines(set ?? '').length);
  return { covered, executable: covered + missed };
}

export function countMeasured({ lines }: MeasuredFile): LineCounts {
  let covered = 0;
  for (const hits of lines.values()) if (hits > 0) covered++;
  return { covered, executable: lines.size };
}
