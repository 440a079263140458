// Adds up what one or many records say of a file.
import { ensure } from '../../support/collections.ts';
import type { Branches, MeasuredFile } from './types.ts';

export interface Tally {
  lines: Map<number, number>;
  functions: Map<number, number>;
  /** For each line, the accounts of its branches that cannot be matched to one another. Nearly always one. */
  branches: Map<number, BranchAccount[]>;
}

interface BranchAccount {
  /** The report's labels for the branches, as one comparable string. */
  labels: string;
  taken: boolean[];
}

/** Where a format's reader puts what it reads. */
export interface Collector {
  /** A folder that the report's relative paths start from. */
  addRoot(path: string): void;
  /** The tally for a path as the report spells it, or null if its lines are not needed. */
  open(path: string): Tally | null;
}

export function emptyTally(): Tally {
  return { lines: new Map(), functions: new Map(), branches: new Map() };
}

/** Tools write line 0 for code with no place, and a negative count after a counter overflows. Neither is evidence. */
export function addHits(counts: Map<number, number>, line: number, hits: number): void {
  if (line >= 1) counts.set(line, (counts.get(line) ?? 0) + Math.max(hits || 0, 0));
}

/** Adds one record's account of all branches of a line: whether each was taken, by label. */
export function addBranches(tally: Tally, line: number, outcomes: ReadonlyMap<string, boolean>): void {
  if (!(line >= 1) || outcomes.size === 0) return;
  const labels = [...outcomes.keys()].sort();
  addAccount(tally, line, { labels: labels.join('\n'), taken: labels.map((label) => outcomes.get(label) === true) });
}

export function addTally(tally: Tally, other: Tally): void {
  for (const [line, hits] of other.lines) addHits(tally.lines, line, hits);
  for (const [line, hits] of other.functions) addHits(tally.functions, line, hits);
  for (const [line, accounts] of other.branches) for (const account of accounts) addAccount(tally, line, account);
}

function addAccount(tally: Tally, line: number, account: BranchAccount): void {
  const accounts = ensure(tally.branches, line, () => []);
  const known = accounts.find(({ labels }) => labels === account.labels);
  if (known) known.taken = known.taken.map((taken, index) => taken || account.taken[index] === true);
  else accounts.push({ ...account });
}

export function finishTally({ lines, functions, branches }: Tally): MeasuredFile {
  return { lines, functions, branches: new Map([...branches].map(([line, accounts]) => [line, bestOf(accounts)])) };
}

/** Adding accounts with different labels would count a branch twice, so the one that saw the most stands alone. */
function bestOf(accounts: readonly BranchAccount[]): Branches {
  return accounts
    .map(({ taken }) => ({ taken: taken.filter(Boolean).length, total: taken.length }))
    .reduce((best, next) => ((next.taken - best.taken || next.total - best.total) > 0 ? next : best));
}
