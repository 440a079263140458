// The opt-in gate `max-coverage-drop`.
import type { Comparison } from '../../schema/comparison.ts';
import type { Gate } from '../../schema/report.ts';
import { pluralise } from '../../support/words.ts';

/**
 * It passes if there is no base to compare with, since a pull request cannot supply one. It fails if this run lacks
 * data although it had tests to run, or a broken coverage step would go unnoticed.
 */
export function coverageDropGate(comparison: Comparison, maximum: number, hasTestsToRun: boolean): Gate {
  const { status, note, coverage_change: change, base_coverage: before, head_coverage: after } = comparison;
  const name = 'max-coverage-drop';
  if (change === null)
    return {
      name,
      passed: status === 'no_base' || !hasTestsToRun,
      message: `Not checked. ${note ?? 'No line is executable.'}`,
    };
  const passed = -change <= maximum;
  const limit = `${passed ? 'within' : 'more than'} the allowed drop of ${pluralise(maximum, 'point')}`;
  return {
    name,
    passed,
    message: `Project coverage went from ${before}% to ${after}%, ${limit}.${note ? ` ${note}` : ''}`,
  };
}
