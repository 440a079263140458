// When a sweep stops: by one of the user's rules, when its time is up, or when it is interrupted.

import { withInterruptions } from '../../execute/process.ts';
import type { CandidateResult, StopReason } from '../../schema/sweep.ts';
import { pluralise } from '../../support/words.ts';

/** `setTimeout` fires at once if it is given a longer delay. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** The `reason` of the `AbortSignal` that `withStopSignal` creates. */
export type AbortReason = 'time_budget' | NodeJS.Signals;

export interface StopRules {
  timeBudgetMinutes: number;
  candidateLimit: number;
  /** A file with at most this many undetected mutants counts as having no new findings. */
  survivorThreshold: number;
  continueOnNoNewFindings?: boolean;
  failFast?: boolean;
}

export function stopConditions(rules: StopRules): string[] {
  const { timeBudgetMinutes, candidateLimit, survivorThreshold } = rules;
  const clean = survivorThreshold === 0 ? 'no survivor' : `at most ${pluralise(survivorThreshold, 'survivor')}`;
  return [
    `after ${pluralise(timeBudgetMinutes, 'minute')}, even in the middle of a file`,
    ...(candidateLimit > 0 ? [`after ${pluralise(candidateLimit, 'file')}`] : []),
    ...(rules.continueOnNoNewFindings ? [] : [`after a file with no new findings (${clean})`]),
    ...(rules.failFast ? ['after a file on which the tool fails'] : []),
  ];
}

export function reasonToStop({ status, promotion_ready: ready }: CandidateResult, rules: StopRules): StopReason | null {
  if (status === 'failed' && rules.failFast) return 'fail_fast';
  return ready && !rules.continueOnNoNewFindings ? 'no_new_findings' : null;
}

/** Aborts `work` when the time is up or on Ctrl+C. This process keeps running, so that `work` can clean up. */
export async function withStopSignal<T>(rules: StopRules, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (reason: AbortReason): void => controller.abort(reason);
  const timer = setTimeout(stop, Math.min(rules.timeBudgetMinutes * 60_000, MAX_DELAY_MS), 'time_budget');
  return withInterruptions(stop, () => work(controller.signal)).finally(() => clearTimeout(timer));
}
