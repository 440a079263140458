// Turns the run of one file into its row in the sweep's JSON result.
import type { Graph } from '../../graph/types.ts';
import { pathInside } from '../../repo/disk.ts';
import type { MutationStats } from '../../schema/mutation.ts';
import type { CandidateResult } from '../../schema/sweep.ts';
import { statsOf } from '../results/outcomes.ts';
import { survivorsOf } from '../results/report.ts';
import type { CandidateRun } from './run-candidate.ts';
import type { AbortReason, StopRules } from './stop.ts';

export interface ResultContext {
  graph: Graph;
  root: string;
  rules: StopRules;
  signal: AbortSignal;
}

export function resultOf(
  candidateRun: CandidateRun,
  { graph, root, rules, signal }: ResultContext,
): Omit<CandidateResult, 'candidate' | 'index' | 'duration_seconds'> {
  const status = statusOf(candidateRun, signal.reason);
  const stats = candidateRun.run && statsOf(candidateRun.run.outcomes);
  return {
    status,
    run_returncode: candidateRun.exitStatus,
    promotion_ready: status === 'passed' && stats !== null && isPromotionReady(stats, rules.survivorThreshold),
    stats,
    survivors: candidateRun.run ? survivorsOf(graph, [candidateRun.run]) : [],
    run_log: displayPath(root, candidateRun.log),
    stats_path: candidateRun.report && displayPath(root, candidateRun.report),
    worktree_path: candidateRun.copy,
    error: candidateRun.error,
  };
}

export function displayPath(root: string, path: string): string {
  return pathInside(root, path) ?? path;
}

function statusOf({ stopped, error }: CandidateRun, stop: AbortReason | undefined): CandidateResult['status'] {
  if (stopped) return stop === 'time_budget' ? 'timed_out' : 'interrupted';
  return error === null ? 'passed' : 'failed';
}

/** Mutants that no test runs count towards the threshold, because they are undetected too. */
function isPromotionReady(
  { killed, survived, no_tests, suspicious, segfault, timeout }: MutationStats,
  threshold: number,
): boolean {
  return killed > 0 && survived + no_tests <= threshold && suspicious + segfault + timeout === 0;
}
