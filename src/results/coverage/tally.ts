// Sums the hits that one or more records give for a file.
import { type BranchRecord, countBranches } from './branches.ts';
import { LineCounts } from './line-counts.ts';
import type { Branches, MeasuredFile } from './types.ts';

/** Where a format's reader puts what it reads. */
export interface Collector {
  /** A folder that the report's relative paths start from. */
  addRoot(path: string): void;
  /**
   * The tally for a path as it is written in the report, or null if its lines are not needed. `group` is the module that
   * the report lists it under, since two modules can have the same path.
   */
  open(path: string, group?: string): Tally | null;
}

/** Far above any real line, and keeps a corrupt count from filling memory. */
const MAX_BRANCHES_PER_LINE = 10_000;

export class Tally implements MeasuredFile {
  readonly lines = new LineCounts();
  readonly functions = new LineCounts();
  readonly #branchRecords: BranchRecord[] = [];
  #branches: Map<number, Branches> | null = null;
  #fromSource: ((text: string) => void) | null = null;

  get branches(): ReadonlyMap<number, Branches> {
    this.#branches ??= countBranches(this.#branchRecords);
    return this.#branches;
  }

  addBranches(record: BranchRecord): void {
    this.#branchRecords.push(record);
    this.#branches = null;
  }

  /**
   * For a format that says how many branches were taken but not which. They are labelled as the first ones, so that
   * merging two shards gives the larger count, which is a lower bound.
   */
  addBranchCounts(line: number, taken: number, total: number): void {
    if (!(total > 0 && total <= MAX_BRANCHES_PER_LINE)) return;
    this.addBranches(() =>
      Array.from({ length: total }, (_, index) => ({ line, label: `#${index}`, taken: index < taken })),
    );
  }

  /** For a format whose records cannot be turned into lines without the file's text. `add` runs in `readSource`. */
  addFromSource(add: (text: string) => void): void {
    this.#fromSource = add;
  }

  /** Called once the record is matched to a file. Returns false if its text is needed and there is none. */
  readSource(read: () => string | null): boolean {
    if (!this.#fromSource) return true;
    const text = read();
    if (text !== null) this.#fromSource(text);
    this.#fromSource = null;
    return text !== null;
  }

  add(other: Tally): void {
    for (const [line, hits] of other.lines) this.lines.add(line, hits);
    for (const [line, hits] of other.functions) this.functions.add(line, hits);
    for (const record of other.#branchRecords) this.addBranches(record);
  }
}
