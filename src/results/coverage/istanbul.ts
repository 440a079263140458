// Reads Istanbul's coverage-final.json, as Jest, Vitest, nyc and c8 write it. Lines count as in Istanbul's own LCOV.
import * as v from 'valibot';
import { isObject, type JsonObject, parseEntry } from '../json.ts';
import type { BranchOutcome } from './branches.ts';
import type { Collector, Tally } from './tally.ts';

// Source maps leave some ranges without a line, and JSON turns a count of NaN into null.
const OptionalNumber = v.nullish(v.number());
const Range = v.optional(v.object({ start: v.object({ line: OptionalNumber }) }));

const Entry = v.object({
  statementMap: v.record(v.string(), Range),
  s: v.record(v.string(), OptionalNumber),
  fnMap: v.optional(v.record(v.string(), v.object({ decl: Range, loc: Range })), {}),
  f: v.optional(v.record(v.string(), OptionalNumber), {}),
  branchMap: v.optional(v.record(v.string(), v.object({ loc: Range, line: OptionalNumber })), {}),
  b: v.optional(v.record(v.string(), v.array(OptionalNumber)), {}),
});
type Entry = v.InferOutput<typeof Entry>;

export function isIstanbul(report: JsonObject): boolean {
  const [first] = entriesOf(report);
  return isObject(first?.[1]) && 'statementMap' in first[1];
}

export function readIstanbul(report: JsonObject, collector: Collector): void {
  for (const [key, entry] of entriesOf(report)) {
    const path = isObject(entry) && typeof entry.path === 'string' ? entry.path : key;
    const tally = collector.open(path);
    if (tally) readEntry(tally, parseEntry(Entry, path, entry));
  }
}

/** `jest --json` holds the report under `coverageMap`, and some versions of Istanbul wrap each entry in `data`. */
function entriesOf(report: JsonObject): [string, unknown][] {
  const files = isObject(report.coverageMap) ? report.coverageMap : report;
  return Object.entries(files).map(([key, entry]) => [key, isObject(entry) && entry.data ? entry.data : entry]);
}

function readEntry(tally: Tally, entry: Entry): void {
  // A statement counts only on its first line. A line with several statements gets the highest count.
  const lines = new Map<number, number>();
  for (const [id, range] of Object.entries(entry.statementMap)) {
    const line = range?.start.line ?? 0;
    lines.set(line, Math.max(lines.get(line) ?? 0, entry.s[id] ?? 0));
  }
  for (const [line, hits] of lines) tally.lines.add(line, hits);

  for (const [id, { decl, loc }] of Object.entries(entry.fnMap)) {
    tally.functions.add(decl?.start.line ?? loc?.start.line ?? 0, entry.f[id] ?? 0);
  }
  tally.addBranches(() => outcomesOf(entry));
}

/** Branches are labelled as in Istanbul's LCOV, so that shards in the two formats can be merged. */
function outcomesOf({ branchMap, b }: Entry): BranchOutcome[] {
  return Object.entries(branchMap).flatMap(([id, { loc, line }]) =>
    (b[id] ?? []).map((hits, index) => ({
      line: loc?.start.line ?? line ?? 0,
      label: `${id},${index}`,
      taken: (hits ?? 0) > 0,
    })),
  );
}
