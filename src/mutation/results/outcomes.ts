// Counts mutants, and scores them by one formula whichever tool ran.
import { type MutationStats, type Outcome, Outcomes } from '../../schema/mutation.ts';
import { sum } from '../../support/collections.ts';
import { percent } from '../../support/percent.ts';

const OUTCOMES = Object.keys(Outcomes.entries) as Outcome[];

export function outcomesBy(count: (outcome: Outcome) => number): Outcomes {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as Outcomes;
}

export function tally(outcomes: readonly Outcome[]): Outcomes {
  return outcomesBy((wanted) => outcomes.filter((outcome) => outcome === wanted).length);
}

export function addUp(parts: readonly Outcomes[]): Outcomes {
  return outcomesBy((outcome) => sum(parts.map((part) => part[outcome])));
}

/** A timeout counts as detected, as it does in mutmut's and Stryker's own scores. */
export function statsOf(outcomes: Outcomes): MutationStats {
  const { killed, timeout, survived, no_tests, suspicious, segfault } = outcomes;
  const scored = killed + timeout + survived + no_tests + suspicious + segfault;
  return { ...outcomes, total: sum(Object.values(outcomes)), scored, score: percent(killed + timeout, scored) };
}
