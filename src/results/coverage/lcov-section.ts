// The functions and branches of one LCOV record, which are spread over lines that may come in any order.
import { append } from '../../support/collections.ts';
import type { BranchOutcome, BranchRecord } from './branches.ts';
import type { Tally } from './tally.ts';

export interface Section {
  tally: Tally;
  /** A list for each name, since two methods can share one. The nth hit count belongs to the nth start line. */
  functionStarts: Map<string, number[]>;
  functionHits: Map<string, number[]>;
  branchLines: string[];
}

const FUNCTION_LINES = [
  { into: 'functionStarts', pattern: /^FN:(?<number>[^,]*),(?:\s*\d+\s*,)?(?<key>.*)/ },
  { into: 'functionHits', pattern: /^FNDA:(?<number>[^,]*),(?<key>.*)/ },
  // Since lcov 2.2, a function has an index, and a count for each of its aliases.
  { into: 'functionStarts', pattern: /^FNL:(?<key>[^,]*),(?<number>[^,]*)/ },
  { into: 'functionHits', pattern: /^FNA:(?<key>[^,]*),(?<number>[^,]*)/ },
] as const;

export function openSection(tally: Tally): Section {
  return { tally, functionStarts: new Map(), functionHits: new Map(), branchLines: [] };
}

/** Reads a branch or function line. Totals and unknown kinds of line are skipped. */
export function readBranchOrFunction(section: Section, line: string): void {
  if (line.startsWith('BRDA:')) {
    section.branchLines.push(line);
    return;
  }
  for (const { into, pattern } of FUNCTION_LINES) {
    const fields = pattern.exec(line)?.groups;
    if (!fields) continue;
    append(section[into], fields.key, Number(fields.number));
    return;
  }
}

/** Adds the collected branches and functions to the tally. */
export function closeSection({ tally, functionStarts, functionHits, branchLines }: Section): void {
  if (branchLines.length > 0) tally.addBranches(branchRecord(branchLines.join('\n')));
  for (const [key, starts] of functionStarts) {
    for (const [index, hits] of (functionHits.get(key) ?? []).entries()) {
      tally.functions.add(starts[index] ?? starts.at(-1) ?? 0, hits);
    }
  }
}

/** The `BRDA:` lines are kept as one string until they are needed, which takes less memory than parsed objects. */
function branchRecord(text: string): BranchRecord {
  return () => text.split('\n').map(parseBranch);
}

/** `BRDA:<line>,<block>,<branch>,<hits>`. The branch may hold commas, and the hits are "-" if the line never ran. */
function parseBranch(text: string): BranchOutcome {
  const fields = text.slice('BRDA:'.length).split(',');
  return { line: Number(fields[0]), label: fields.slice(1, -1).join(), taken: Number(fields.at(-1)) > 0 };
}
