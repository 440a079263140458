// Reads what the test harness printed.
import type { Outcome } from '../../../schema/recording.ts';
import { sum } from '../../../support/collections.ts';
import type { StepResult } from '../../run-tests.ts';

export interface Summary {
  outcome: Outcome;
  /** How many tests passed. Null for a target with `harness = false` that prints no summary. */
  passed: number | null;
  /** How many of those were only compiled, as an example with `no_run` is. */
  compiled: number;
}

const START = /^running \d+ tests?$/gm;
const END = /^test result: .* (\d+) passed; \d+ failed; (\d+) ignored;/gm;
const ONLY_COMPILED = /^test .* \(line \d+\) - compile(?: fail)? \.\.\. .*ok/gm;

export function summaryOf({ status, stdout }: StepResult, isForDoctests: boolean): Summary {
  const ends = [...stdout.matchAll(END)];
  const total = (group: number): number => sum(ends.map((end) => Number(end[group])));
  const count = (pattern: RegExp): number => stdout.match(pattern)?.length ?? 0;
  const outcomeOf = (): Outcome => {
    if (status !== 0) return 'failed';
    // A test that calls `exit(0)` ends the others too.
    if (count(START) > ends.length) return 'partial';
    // An example that is marked `ignore` is text, and not a test that was put off.
    return total(2) > 0 && !isForDoctests ? 'skipped' : 'passed';
  };
  return { outcome: outcomeOf(), passed: ends.length > 0 ? total(1) : null, compiled: count(ONLY_COMPILED) };
}
