// Reads SimpleCov's `.resultset.json`, and the `coverage.json` of its JSON formatter or of the gem simplecov-json.
import * as v from 'valibot';
import { append } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { isObject, type JsonObject, parseEntry } from '../json.ts';
import type { BranchOutcome } from './branches.ts';
import { skippedLines } from './simplecov-comments.ts';
import type { Collector, Tally } from './tally.ts';

const Hits = v.union([v.number(), v.literal('ignored')]);
/** By line. Null for one that is not executable. */
const Lines = v.array(v.nullable(Hits));
const FormattedBranch = v.object({
  type: v.string(),
  start_line: v.number(),
  report_line: v.optional(v.number()),
  coverage: Hits,
});
/** The hits of each branch of each condition. Both keys are Ruby arrays: `[:if, 0, 4, 4, 6, 7]`. */
const RawBranches = v.record(v.string(), v.record(v.string(), v.number()));

const Entry = v.object({ lines: Lines, branches: v.nullish(v.union([v.array(FormattedBranch), RawBranches]), []) });
type Entry = v.InferOutput<typeof Entry>;

type FileEntry = [path: string, entry: unknown];

export function isSimpleCov(report: JsonObject): boolean {
  return entriesOf(report) !== null;
}

export function readSimpleCov(report: JsonObject, collector: Collector): void {
  const entriesByFile = new Map<Tally, Entry[]>();
  for (const [path, entry] of entriesOf(report) ?? []) {
    if (isObject(entry) && !('lines' in entry))
      throw new InputError(`it has no line records for ${path}. Turn on SimpleCov's line coverage.`);
    const tally = collector.open(path);
    // Before version 0.18, an entry was just the lines.
    if (tally) append(entriesByFile, tally, parseEntry(Entry, path, Array.isArray(entry) ? { lines: entry } : entry));
  }
  for (const [tally, entries] of entriesByFile) tally.addFromSource((text) => addEntries(tally, entries, text));
}

/** The entries of the newest suite come first. Null if the report is not SimpleCov's. */
function entriesOf(report: JsonObject): FileEntry[] | null {
  const { meta, coverage, files } = report;
  if (isObject(meta) && 'simplecov_version' in meta && isObject(coverage)) return Object.entries(coverage);
  if ('command_name' in report && Array.isArray(files))
    return files.map((file): FileEntry => [String(file?.filename), file?.coverage]);
  const suites = Object.values(report);
  if (suites.length === 0 || !suites.every(isSuite)) return null;
  return suites.sort((a, b) => b.timestamp - a.timestamp).flatMap((suite) => Object.entries(suite.coverage));
}

function isSuite(value: unknown): value is { coverage: JsonObject; timestamp: number } {
  return isObject(value) && isObject(value.coverage) && typeof value.timestamp === 'number';
}

function addEntries(tally: Tally, entries: readonly Entry[], text: string): void {
  const skipped = skippedLines(text);
  // The file keeps the results of earlier runs. One with another number of lines is of another version of the code.
  const current = entries.filter(({ lines }) => lines.length === entries[0]?.lines.length);
  for (const index of current[0]?.lines.keys() ?? []) {
    const counts = current.map(({ lines }) => lines[index]).filter((hits) => typeof hits === 'number');
    const total = counts.reduce((a, b) => a + b, 0);
    // A suite that never loaded the file guesses that `end` is executable. One that did knows better.
    if ((total > 0 || counts.length === current.length) && !skipped.line.has(index + 1))
      tally.lines.add(index + 1, total);
  }
  for (const { branches } of current) tally.addBranches(() => outcomesOf(branches, skipped.branch));
}

function outcomesOf(branches: Entry['branches'], skipped: ReadonlySet<number>): BranchOutcome[] {
  if (Array.isArray(branches)) {
    return branches.flatMap(({ type, start_line, report_line, coverage }, index) =>
      coverage === 'ignored' ? [] : { line: report_line ?? start_line, label: `${index},${type}`, taken: coverage > 0 },
    );
  }
  return Object.entries(branches).flatMap(([condition, hits]) =>
    Object.entries(hits)
      .filter(([branch]) => !skipped.has(startLineOf(branch)))
      .map(([label, count]) => ({ line: startLineOf(condition), label, taken: count > 0 })),
  );
}

/** 4 for `[:if, 0, 4, 4, 6, 7]`, whose parts are the kind, an id, and the lines and columns of the start and the end. */
function startLineOf(key: string): number {
  return Number(key.split(',')[2]);
}
