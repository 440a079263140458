// Static attribution: the results of `risk` and `map`.
import * as v from 'valibot';
import { CodeLocation, Count, described, Line, Path, Percent, Warning } from './common.ts';
import { RecordedFunction, RecordedRun } from './recorded.ts';

export const Bucket = v.picklist(['attributed', 'reachable_unattributed', 'orphan_entry']);
export type Bucket = v.InferOutput<typeof Bucket>;

export const AttributionMethod = v.picklist([
  'direct_unit',
  'closure',
  'trait_resolved',
  'public_api',
  'cli_entry',
  'none',
]);
export type AttributionMethod = v.InferOutput<typeof AttributionMethod>;

export const CallPath = described(
  v.array(CodeLocation),
  'The source functions on the way from the test; the target is last.',
);

export const Execution = described(
  v.nullable(v.picklist(['ran', 'never_ran'])),
  "What the coverage report says of the function's body. Null with no data.",
);
export type Execution = v.InferOutput<typeof Execution>;

export const RiskRow = v.object({
  id: v.string(),
  ...CodeLocation.entries,
  end_line: Line,
  bucket: Bucket,
  has_test: described(v.boolean(), 'Whether the bucket is "attributed".'),
  attribution_method: AttributionMethod,
  attribution_depth: v.nullable(Count),
  test: described(v.nullable(CodeLocation), 'The test at the start of call_path.'),
  call_path: CallPath,
  execution: Execution,
  recorded: described(v.nullish(RecordedFunction, null), 'Null unless a recording shows that a test ran it.'),
  complexity: described(Count, 'Branches + loops + returns + deepest nesting.'),
  fan_in: Count,
  churn: described(
    v.nullable(Count),
    "Commits to the file in the 90 days before HEAD's date. Null in a shallow clone.",
  ),
  risk: v.number(),
});
export type RiskRow = v.InferOutput<typeof RiskRow>;

export const RiskSummary = v.object({
  total_functions: Count,
  skipped: described(Count, 'Functions marked skip-test-coverage. They are in no bucket.'),
  coverage_pct: described(Percent, 'The share of functions statically attributed to tests; not line coverage.'),
  top_risk_untested: described(v.nullable(v.string()), 'The same as top_risk_unattributed.'),
  top_risk_unattributed: described(v.nullable(v.string()), 'The riskiest function with no static test attribution.'),
  attribution: v.object({
    depth: Count,
    direct_unit_attributed: Count,
    closure_attributed: Count,
    trait_resolved_attributed: Count,
    public_api_attributed: Count,
    cli_entry_attributed: Count,
    total_attributed: Count,
  }),
  buckets: v.object({ attributed: Count, reachable_unattributed: Count, orphan_entry: Count, excluded: Count }),
  confidence: v.literal('static_lower_bound'),
  confidence_note: v.string(),
  known_undercount: v.array(v.object({ category: v.string(), count: Count })),
});
export type RiskSummary = v.InferOutput<typeof RiskSummary>;

export const RiskResult = v.object({
  risks: described(
    v.array(RiskRow),
    'Highest risk first. With a coverage report, functions that never ran come before the others.',
  ),
  omitted: described(Count, 'The number of rows left out because of the limit.'),
  summary: RiskSummary,
  warnings: v.array(Warning),
});
export type RiskResult = v.InferOutput<typeof RiskResult>;

export const MappedTest = v.object({
  ...CodeLocation.entries,
  depth: Count,
  attribution_method: AttributionMethod,
  call_path: CallPath,
});
export type MappedTest = v.InferOutput<typeof MappedTest>;

export const MapResult = v.object({
  file: Path,
  functions: v.array(
    v.object({
      ...RiskRow.entries,
      tests: described(v.array(MappedTest), 'Tests with a resolved call path.'),
      recorded_tests: described(v.array(RecordedRun), 'The test files that ran it in the recording.'),
    }),
  ),
  inferred: described(
    v.array(v.object({ ...CodeLocation.entries, confidence: v.literal('inferred'), test: MappedTest })),
    'Functions that a test reaches only by a heuristic, a row for each function and test.',
  ),
  test_files: v.array(Path),
  warnings: v.array(Warning),
});
export type MapResult = v.InferOutput<typeof MapResult>;
