// What a mutation testing tool found: the result of `mutation-results`.
import * as v from 'valibot';
import { Count, described, Line, Path, Percent, Warning } from './common.ts';

export const MutationTool = v.picklist(['mutmut', 'stryker', 'cargo-mutants']);
export type MutationTool = v.InferOutput<typeof MutationTool>;

/** Each mutant has one outcome. The names are mutmut's, whichever tool ran. */
export const Outcomes = v.object({
  killed: Count,
  survived: Count,
  no_tests: described(Count, 'No test runs the mutated code.'),
  timeout: Count,
  suspicious: described(Count, 'The tests ended in a way that is neither a pass nor a failure.'),
  segfault: Count,
  skipped: described(Count, 'Ignored on request, or did not compile. Not in the score.'),
  check_was_interrupted_by_user: described(Count, 'Not in the score.'),
  not_run: described(Count, 'Generated, but never tested. Not in the score.'),
});
export type Outcomes = v.InferOutput<typeof Outcomes>;
export type Outcome = keyof Outcomes;

export const MutationStats = v.object({
  ...Outcomes.entries,
  total: Count,
  scored: described(Count, 'The denominator of the score.'),
  score: Percent,
});
export type MutationStats = v.InferOutput<typeof MutationStats>;

export const Survivor = v.object({
  file: Path,
  line: Line,
  end_line: Line,
  name: described(v.nullable(v.string()), 'The function that contains it, if any.'),
  description: described(v.string(), 'The mutation that no test detected, in plain text.'),
});
export type Survivor = v.InferOutput<typeof Survivor>;

export const MutationSource = v.object({
  kind: described(v.picklist(['live', 'run-artifact']), "A tool's own output, or a retained run."),
  path: Path,
  tools: v.array(MutationTool),
  commit: described(v.nullable(v.string()), 'HEAD at the time of a sweep. The tools themselves record none.'),
});
export type MutationSource = v.InferOutput<typeof MutationSource>;

export const MutationResults = v.object({
  ...MutationStats.entries,
  survivors: described(
    v.array(Survivor),
    'Sorted by file and line. Those in a file that changed since the run are left out.',
  ),
  mutated_files: described(v.nullable(v.array(Path)), 'Null if some of the results name no files.'),
  stale: described(v.boolean(), 'Whether the results are known to be out of date.'),
  source: described(v.nullable(MutationSource), 'The first of sources.'),
  sources: v.array(MutationSource),
  warnings: v.array(Warning),
});
export type MutationResults = v.InferOutput<typeof MutationResults>;
