// Sorts functions and files for display, with those that most need a test first.
import type { ChangedFunction } from '../schema/changed.ts';
import type { FileCoverage } from '../schema/coverage.ts';

/** Ties keep the report's order, which is by risk. */
export function worstFunctionsFirst(functions: readonly ChangedFunction[]): ChangedFunction[] {
  return functions.toSorted((a, b) => severity(b) - severity(a) || missedCount(b) - missedCount(a));
}

export function worstFilesFirst(files: readonly FileCoverage[]): FileCoverage[] {
  return files.toSorted(
    (a, b) => b.missed_changed_lines - a.missed_changed_lines || b.partial_branches.length - a.partial_branches.length,
  );
}

/** Whether nothing shows a test reaching the function. Coverage of this change outranks a recording of an earlier one. */
export function hasNoTestEvidence(row: ChangedFunction): boolean {
  if (row.has_test) return false;
  return row.execution === null ? !row.may_run && !row.recorded : row.execution !== 'ran';
}

/** From 4 down: never ran, no sign of a test, some changed lines missed, no coverage data, fully covered. */
function severity(row: ChangedFunction): number {
  if (row.execution === 'never_ran') return 4;
  if (hasNoTestEvidence(row)) return 3;
  if (missedCount(row) > 0) return 2;
  return row.coverage === null ? 1 : 0;
}

function missedCount(row: ChangedFunction): number {
  return row.coverage?.missed_lines.length ?? 0;
}
