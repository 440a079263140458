// Sums the hits that one or more records give for a file.
import { type BranchRecord, countBranches } from './branches.ts';
import { LineCounts } from './line-counts.ts';
import type { Branches, MeasuredFile } from './types.ts';

/** Where a format's reader puts what it reads. */
export interface Collector {
  /** A folder that the report's relative paths start from. */
  addRoot(path: string): void;
  /** The tally for a path as it is written in the report, or null if its lines are not needed. */
  open(path: string): Tally | null;
}

export class Tally implements MeasuredFile {
  readonly lines = new LineCounts();
  readonly functions = new LineCounts();
  readonly #branchRecords: BranchRecord[] = [];
  #branches: Map<number, Branches> | null = null;

  get branches(): ReadonlyMap<number, Branches> {
    this.#branches ??= countBranches(this.#branchRecords);
    return this.#branches;
  }

  addBranches(record: BranchRecord): void {
    this.#branchRecords.push(record);
    this.#branches = null;
  }

  add(other: Tally): void {
    for (const [line, hits] of other.lines) this.lines.add(line, hits);
    for (const [line, hits] of other.functions) this.functions.add(line, hits);
    for (const record of other.#branchRecords) this.addBranches(record);
  }
}
