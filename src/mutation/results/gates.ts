// The opt-in ratchet on mutation results.
import type { Config } from '../../repo/config.ts';
import type { MutationResults } from '../../schema/mutation.ts';
import type { Gate } from '../../schema/report.ts';

const BUDGETS = [
  { name: 'mutmut_max_survivors', outcome: 'survived', label: 'Survivors' },
  { name: 'mutmut_max_suspicious', outcome: 'suspicious', label: 'Suspicious mutants' },
  { name: 'mutmut_max_timeouts', outcome: 'timeout', label: 'Timeouts' },
] as const;

/** Empty, unfinished or out-of-date results fail, because their low counts could otherwise meet every budget. */
export function mutationGates(results: MutationResults, config: Config): Gate[] {
  const problem = whyUnusable(results);
  if (problem)
    return [{ name: 'mutmut_result_ratchet_enabled', passed: false, message: `The ratchet cannot pass: ${problem}.` }];
  const budgets = BUDGETS.map(({ name, outcome, label }) => {
    const passed = results[outcome] <= config[name];
    return {
      name,
      passed,
      message: `${label}: ${results[outcome]}, ${passed ? 'within' : 'over'} ${name} (${config[name]}).`,
    };
  });
  return [...budgets, scoreGate(results, config.mutmut_min_score)];
}

function whyUnusable({ scored, stale, warnings }: MutationResults): string | null {
  if (scored === 0) return 'no mutant was tested. Run the mutation tool first';
  if (stale) return 'the results are out of date. Run the mutation tool again';
  return warnings.some(({ id }) => id === 'mutation-unfinished')
    ? 'the run did not finish. Let the mutation tool finish'
    : null;
}

function scoreGate({ killed, timeout, scored, score }: MutationResults, minimum: number): Gate {
  // Compares the exact score. After rounding, 2 of 3 would meet a minimum of 66.67.
  const passed = ((killed + timeout) * 100) / scored >= minimum;
  const figure = `The mutation score is ${score}% (${killed + timeout} of ${scored})`;
  return {
    name: 'mutmut_min_score',
    passed,
    message: `${figure}, ${passed ? 'meeting' : 'below'} mutmut_min_score (${minimum}).`,
  };
}
