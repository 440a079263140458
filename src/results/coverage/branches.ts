// Counts the branches of each line, over records that may not agree on what the branches are.
import { getOrCreate } from '../../support/collections.ts';
import type { Branches } from './types.ts';

export interface BranchOutcome {
  line: number;
  /** What the report calls this branch of the line. */
  label: string;
  taken: boolean;
}

/** One record's branches. It is a function because only changed files are ever asked for theirs. */
export type BranchRecord = () => Iterable<BranchOutcome>;

/**
 * Records that give a line the same labels unite. Adding those with different labels would count a branch twice, so
 * among them, the account that saw the most stands alone.
 */
export function countBranches(records: readonly BranchRecord[]): Map<number, Branches> {
  const accountsByLine = new Map<number, Map<string, { taken: Set<string>; total: number }>>();
  for (const record of records) {
    for (const [line, outcomes] of byLine(record())) {
      const accounts = getOrCreate(accountsByLine, line, () => new Map());
      const labels = [...outcomes.keys()].sort().join('\n');
      const account = getOrCreate(accounts, labels, () => ({ taken: new Set(), total: outcomes.size }));
      for (const [label, taken] of outcomes) if (taken) account.taken.add(label);
    }
  }
  return new Map(
    [...accountsByLine].map(([line, accounts]) => [
      line,
      [...accounts.values()].map(({ taken, total }) => ({ taken: taken.size, total })).reduce(better),
    ]),
  );
}

function byLine(outcomes: Iterable<BranchOutcome>): Map<number, Map<string, boolean>> {
  const lines = new Map<number, Map<string, boolean>>();
  for (const { line, label, taken } of outcomes) {
    if (!(line >= 1)) continue;
    const known = getOrCreate(lines, line, () => new Map<string, boolean>());
    known.set(label, taken || known.get(label) === true);
  }
  return lines;
}

function better(a: Branches, b: Branches): Branches {
  return (b.taken - a.taken || b.total - a.total) > 0 ? b : a;
}
