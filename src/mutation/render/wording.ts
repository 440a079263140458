// The words for mutation results that the terminal and a sweep's summary share.

import { percentText } from '../../render/wording.ts';
import type { MutationStats, Outcome } from '../../schema/mutation.ts';
import type { CandidateResult, StopReason } from '../../schema/sweep.ts';
import { pluralise } from '../../support/words.ts';

const SCORED: [Outcome, string][] = [
  ['killed', 'killed'],
  ['timeout', 'timed out'],
  ['survived', 'survived'],
  ['no_tests', 'run by no test'],
  ['suspicious', 'suspicious'],
  ['segfault', 'crashed'],
];
const UNSCORED: [Outcome, string][] = [
  ['skipped', 'skipped or not viable'],
  ['check_was_interrupted_by_user', 'interrupted'],
  ['not_run', 'not run'],
];

export const STOP_REASONS: Record<StopReason, string> = {
  completed: 'No candidate with a likely test is left.',
  candidate_limit: 'Stopped at --candidate-limit.',
  no_new_findings: 'Stopped at a file with no new findings. Add --continue-on-no-new-findings to continue.',
  time_budget: 'Stopped at --time-budget-minutes, so the last results are incomplete.',
  fail_fast: 'Stopped at the first failure.',
  interrupted: 'Interrupted, so the last results are incomplete.',
};

export function scoreText(stats: MutationStats | null): string {
  if (!stats || stats.score === null) return 'no data, as no mutant was tested';
  return `${percentText(stats.score)} of ${pluralise(stats.scored, 'mutant')} detected (${countsText(stats, SCORED)})`;
}

/** Empty if every mutant is in the score. */
export function unscoredText(stats: MutationStats): string {
  return countsText(stats, UNSCORED);
}

export function candidateResultText({ status, stats, error }: CandidateResult): string {
  if (status === 'failed') return `failed: ${error}`;
  return status === 'passed' ? scoreText(stats) : `stopped early; ${scoreText(stats)}`;
}

function countsText(stats: MutationStats, labels: [Outcome, string][]): string {
  return labels.flatMap(([outcome, label]) => (stats[outcome] > 0 ? `${stats[outcome]} ${label}` : [])).join(', ');
}
