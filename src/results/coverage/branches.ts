// Counts the branches of each line, merging records that may label them differently.
import { getOrCreate } from '../../support/collections.ts';
import type { Branches } from './types.ts';

export interface BranchOutcome {
  line: number;
  /** The report's identifier for this branch of the line: `0,1` in `BRDA:7,0,1,3`. */
  label: string;
  taken: boolean;
}

/** One record's branches. It is a function so that they are parsed only if needed, which is for changed files. */
export type BranchRecord = () => Iterable<BranchOutcome>;

/**
 * Records that give a line the same labels are merged: a branch is taken if any of them took it. Records with different
 * labels cannot be, because one branch might be counted twice. Of those, the set of labels with the most branches taken
 * is used.
 */
export function countBranches(records: readonly BranchRecord[]): Map<number, Branches> {
  const labelSetsByLine = new Map<number, Map<string, { taken: Set<string>; total: number }>>();
  for (const record of records) {
    for (const [line, outcomes] of outcomesByLine(record())) {
      const labelSets = getOrCreate(labelSetsByLine, line, () => new Map());
      const labels = [...outcomes.keys()].sort().join('\n');
      const labelSet = getOrCreate(labelSets, labels, () => ({ taken: new Set(), total: outcomes.size }));
      for (const [label, taken] of outcomes) if (taken) labelSet.taken.add(label);
    }
  }
  return new Map(
    [...labelSetsByLine].map(([line, labelSets]) => [
      line,
      [...labelSets.values()].map(({ taken, total }) => ({ taken: taken.size, total })).reduce(moreTaken),
    ]),
  );
}

/** For each line, whether each label was taken. Outcomes with no valid line number are dropped. */
function outcomesByLine(outcomes: Iterable<BranchOutcome>): Map<number, Map<string, boolean>> {
  const lines = new Map<number, Map<string, boolean>>();
  for (const { line, label, taken } of outcomes) {
    if (!(line >= 1)) continue;
    const known = getOrCreate(lines, line, () => new Map<string, boolean>());
    known.set(label, taken || known.get(label) === true);
  }
  return lines;
}

/** On a tie, the one with more branches in total. */
function moreTaken(a: Branches, b: Branches): Branches {
  return (b.taken - a.taken || b.total - a.total) > 0 ? b : a;
}
