// An attempt's row in the result of a sweep.
import type { Graph } from '../../graph/types.ts';
import { pathInside } from '../../repo/disk.ts';
import type { MutationStats } from '../../schema/mutation.ts';
import type { CandidateResult } from '../../schema/sweep.ts';
import { statsOf } from '../results/outcomes.ts';
import { survivorsOf } from '../results/report.ts';
import type { Attempt } from './run-candidate.ts';
import type { Stop, StopRules } from './stop.ts';

export interface ResultContext {
  graph: Graph;
  root: string;
  rules: StopRules;
  signal: AbortSignal;
}

export function resultOf(
  attempt: Attempt,
  { graph, root, rules, signal }: ResultContext,
): Omit<CandidateResult, 'candidate' | 'index' | 'duration_seconds'> {
  const status = statusOf(attempt, signal.reason);
  const stats = attempt.run && statsOf(attempt.run.outcomes);
  return {
    status,
    run_returncode: attempt.exitStatus,
    promotion_ready: status === 'passed' && stats !== null && isClean(stats, rules.survivorThreshold),
    stats,
    survivors: attempt.run ? survivorsOf(graph, [attempt.run]) : [],
    run_log: displayPath(root, attempt.log),
    stats_path: attempt.report && displayPath(root, attempt.report),
    worktree_path: attempt.copy,
    error: attempt.error,
  };
}

export function displayPath(root: string, path: string): string {
  return pathInside(root, path) ?? path;
}

function statusOf({ stopped, error }: Attempt, stop: Stop | undefined): CandidateResult['status'] {
  if (stopped) return stop === 'time_budget' ? 'timed_out' : 'interrupted';
  return error === null ? 'passed' : 'failed';
}

/** A mutant that no test runs would survive too. */
function isClean(
  { killed, survived, no_tests, suspicious, segfault, timeout }: MutationStats,
  threshold: number,
): boolean {
  return killed > 0 && survived + no_tests <= threshold && suspicious + segfault + timeout === 0;
}
