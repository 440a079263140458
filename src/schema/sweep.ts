// The results of `mutation-sweep`: its plan, and with `--execute` its run.
import * as v from 'valibot';
import { Ranking } from './candidates.ts';
import { CodeLocation, Count, described, Path, Percent, Warning } from './common.ts';
import { MutationStats, MutationTool, Survivor } from './mutation.ts';

export const SweepCandidate = v.object({
  file: Path,
  tool: MutationTool,
  score: Count,
  target_count: Count,
  max_complexity: Count,
  churn: v.nullable(Count),
  changed: v.boolean(),
  coverage_percent: Percent,
  likely_tests: described(v.array(Path), 'The test files that a sweep runs on its mutants.'),
  targets: described(v.array(CodeLocation), 'The functions to mutate.'),
  reasons: v.array(v.string()),
  suggested_only_mutate: described(v.string(), "The file as the tool's own configuration would name it."),
  suggested_command: v.string(),
});
export type SweepCandidate = v.InferOutput<typeof SweepCandidate>;

export const SweepPlan = v.object({
  ...Ranking.entries,
  candidates: v.array(SweepCandidate),
  stop_conditions: v.array(v.string()),
});
export type SweepPlan = v.InferOutput<typeof SweepPlan>;

const Location = described(v.string(), 'Relative to the repository root if it is inside, and otherwise absolute.');

export const CandidateResult = v.object({
  candidate: SweepCandidate,
  index: described(Count, 'From 1.'),
  status: described(
    v.picklist(['passed', 'failed', 'timed_out', 'interrupted']),
    '"passed" means that the tool completed, with or without survivors.',
  ),
  duration_seconds: v.number(),
  run_returncode: v.nullable(Count),
  promotion_ready: described(
    v.boolean(),
    'The tool completed, a mutant was killed, at most --survivor-threshold went undetected, ' +
      'and none timed out, crashed or was suspicious.',
  ),
  stats: v.nullable(MutationStats),
  survivors: v.array(Survivor),
  run_log: Location,
  stats_path: described(v.nullable(Location), "The tool's own report."),
  worktree_path: described(v.nullable(v.string()), 'The copy, if it was kept.'),
  error: v.nullable(v.string()),
});
export type CandidateResult = v.InferOutput<typeof CandidateResult>;

export const StopReason = v.picklist([
  'completed',
  'candidate_limit',
  'no_new_findings',
  'time_budget',
  'fail_fast',
  'interrupted',
]);
export type StopReason = v.InferOutput<typeof StopReason>;

export const SweepRun = v.object({
  run_id: v.string(),
  artifact_dir: Location,
  results_path: described(v.nullable(Location), 'What mutation-results and the Action read. Null if no file was run.'),
  stopped_reason: StopReason,
  has_failures: v.boolean(),
  results: v.array(CandidateResult),
  warnings: v.array(Warning),
});
export type SweepRun = v.InferOutput<typeof SweepRun>;
