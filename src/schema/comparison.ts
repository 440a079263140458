// The comparison of a change with the base report of an earlier commit.
import * as v from 'valibot';
import { CodeLocation, Count, described, Line, Path, Percent, Sha } from './common.ts';

/** Which tests the user says that a run's coverage is of. With `auto`, the results decide. */
export const TESTS_RUN = ['auto', 'all', 'affected'] as const;
export type TestsRun = (typeof TESTS_RUN)[number];

export const TrendPoint = v.object({ commit: Sha, coverage: v.pipe(v.number(), v.minValue(0), v.maxValue(100)) });
export type TrendPoint = v.InferOutput<typeof TrendPoint>;

export const MAX_TREND_POINTS = 30;
export const Trend = v.pipe(v.array(TrendPoint), v.maxLength(MAX_TREND_POINTS));

export const CoverageChange = v.object({
  base_coverage: Percent,
  head_coverage: Percent,
  coverage_change: described(v.nullable(v.number()), 'In percentage points. Null unless both sides have a figure.'),
});
export type CoverageChange = v.InferOutput<typeof CoverageChange>;

export const LossCause = v.object({
  kind: v.picklist(['deleted_test', 'skipped_test', 'removed_call', 'deleted_file']),
  ...CodeLocation.entries,
  callee: described(
    v.nullable(v.string()),
    'What it called on the way. Null if it is only known to have loaded the file.',
  ),
});
export type LossCause = v.InferOutput<typeof LossCause>;

export const LostFunction = v.object({
  name: described(v.nullable(v.string()), 'Null for lines outside any function.'),
  lines: v.array(Line),
  causes: described(v.array(LossCause), 'The tests or callers, located in the base commit. Empty if none was found.'),
  omitted_causes: described(v.nullish(Count, 0), 'How many more there are than those listed.'),
});
export type LostFunction = v.InferOutput<typeof LostFunction>;

export const IndirectLoss = v.object({
  file: Path,
  lines: described(v.array(Line), 'Lines that the change does not touch, which ran on the base and no longer do.'),
  functions: v.array(LostFunction),
});
export type IndirectLoss = v.InferOutput<typeof IndirectLoss>;

export const Comparison = v.object({
  status: described(
    v.picklist(['compared', 'carried_forward', 'missing_data', 'no_base']),
    'With "carried_forward", only some tests ran, and lines that the others can run count as they did on the base. ' +
      'With "missing_data", this run lacks coverage that it should have. With "no_base", the base has none to use.',
  ),
  note: described(v.nullable(v.string()), 'Plain text: why coverage was not compared in full, and what to do.'),
  base_commit: described(v.nullable(Sha), 'The commit of the base report.'),
  commits_behind: described(v.nullable(Count), 'How far that is before the commit that the change is measured from.'),
  ...CoverageChange.entries,
  carried_forward_lines: Count,
  packages: described(v.array(v.object({ package: Path, ...CoverageChange.entries })), 'Empty if there is only one.'),
  indirect_losses: v.array(IndirectLoss),
  lost_attribution: described(
    v.array(CodeLocation),
    'Functions that had a static path from a test, and now have none.',
  ),
  gained_attribution: described(v.array(CodeLocation), 'Functions that existed with none, and now have one.'),
  trend: described(Trend, "The base branch's coverage, the oldest first."),
});
export type Comparison = v.InferOutput<typeof Comparison>;
