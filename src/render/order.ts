// The order in which a reviewer should meet things: worst first.
import type { ChangedFunction } from '../schema/changed.ts';
import type { FileCoverage } from '../schema/coverage.ts';

/** Equals keep the report's order, which is by risk. */
export function worstFunctionsFirst(functions: readonly ChangedFunction[]): ChangedFunction[] {
  return functions.toSorted((a, b) => concern(b) - concern(a) || missedCount(b) - missedCount(a));
}

export function worstFilesFirst(files: readonly FileCoverage[]): FileCoverage[] {
  return files.toSorted(
    (a, b) => b.missed_changed_lines - a.missed_changed_lines || b.partial_branches.length - a.partial_branches.length,
  );
}

/** Whether neither the call graph nor the coverage report shows a test reaching the function. */
export function lacksEvidence(row: ChangedFunction): boolean {
  return !row.has_test && row.execution !== 'ran';
}

function concern(row: ChangedFunction): number {
  if (row.execution === 'never_ran') return 4;
  if (lacksEvidence(row)) return 3;
  if (missedCount(row) > 0) return 2;
  return row.coverage === null ? 1 : 0;
}

function missedCount(row: ChangedFunction): number {
  return row.coverage?.missed_lines.length ?? 0;
}
