// Reads the output of `coverage json`. It says whether a line ran but not how often, so a hit counts as 1.
import * as v from 'valibot';
import { isObject, type JsonObject, parseEntry } from '../json.ts';
import type { BranchOutcome } from './branches.ts';
import type { Collector, Tally } from './tally.ts';

const Lines = v.array(v.number());
const Arcs = v.optional(v.array(v.tuple([v.number(), v.number()])), []);
const Region = v.object({ executed_lines: Lines, missing_lines: Lines, start_line: v.optional(v.number()) });

const Entry = v.object({
  executed_lines: Lines,
  missing_lines: Lines,
  excluded_lines: v.optional(Lines, []),
  executed_branches: Arcs,
  missing_branches: Arcs,
  functions: v.optional(v.record(v.string(), Region), {}),
});
type Entry = v.InferOutput<typeof Entry>;

export function isCoveragePy(report: JsonObject): report is { files: JsonObject } {
  return isObject(report.meta) && isObject(report.files);
}

export function readCoveragePy(report: { files: JsonObject }, collector: Collector): void {
  for (const [path, entry] of Object.entries(report.files)) {
    const tally = collector.open(path);
    if (tally) readEntry(tally, parseEntry(Entry, path, entry));
  }
}

function readEntry(tally: Tally, entry: Entry): void {
  // Some versions list an excluded line that ran as executed too.
  const excluded = new Set(entry.excluded_lines);
  for (const line of entry.executed_lines) if (!excluded.has(line)) tally.lines.add(line, 1);
  for (const line of entry.missing_lines) tally.lines.add(line, 0);

  for (const [name, { start_line, executed_lines, missing_lines }] of Object.entries(entry.functions)) {
    // The region with no name is the module's top level.
    if (name === '' || !start_line || executed_lines.length + missing_lines.length === 0) continue;
    tally.functions.add(start_line, Math.min(executed_lines.length, 1));
  }
  tally.addBranches(() => [...outcomesOf(entry.executed_branches, true), ...outcomesOf(entry.missing_branches, false)]);
}

function outcomesOf(arcs: readonly [from: number, to: number][], taken: boolean): BranchOutcome[] {
  return arcs.map(([from, to]) => ({ line: from, label: `${to}`, taken }));
}
