// What is kept of one commit, for later changes to be compared with. Users store it, so its format has a version.
import * as v from 'valibot';
import { Path, Sha } from './common.ts';
import { Trend } from './comparison.ts';

export const BASE_REPORT_VERSION = 1;

/** No source file that we read has more lines. A damaged report could otherwise ask for a set that fills the memory. */
export const MAX_LINE = 2 ** 21;

/** A set of line numbers. See `support/line-sets.ts`. A character holds six lines. */
const LineSet = v.pipe(v.string(), v.maxLength(Math.ceil(MAX_LINE / 6)), v.regex(/^[\w-]*$/));

const BaseFile = v.object({
  file: Path,
  package: Path,
  /** Absent if the coverage report has no data for the file. */
  lines: v.optional(v.object({ ran: LineSet, missed: LineSet })),
  /** The names of its functions, by whether a test has a static path to them. */
  attributed: v.array(v.string()),
  unattributed: v.array(v.string()),
});
export type BaseFile = v.InferOutput<typeof BaseFile>;

const Timing = v.object({
  file: Path,
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
  /** The time is from an earlier run, so it does not show that the file ran for this commit. */
  is_earlier: v.optional(v.literal(true)),
});

export const BaseReport = v.object({
  base_report_version: v.literal(BASE_REPORT_VERSION),
  commit: Sha,
  /** If false, its lines are those of only some tests, and are not compared. */
  whole_suite: v.boolean(),
  files: v.array(BaseFile),
  timings: v.array(Timing),
  /** The oldest first. The last is this commit, if it has a figure. */
  trend: Trend,
});
export type BaseReport = v.InferOutput<typeof BaseReport>;
