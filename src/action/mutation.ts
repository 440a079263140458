// Checks the mutation results before the analysis, so that a problem with them never costs the rest of the report.
import type { Repository } from '../repo/repository.ts';
import { loadRuns } from '../results/mutants/load.ts';
import type { Gate } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { fromRoot, type Inputs } from './inputs.ts';

/** Results that were asked for and are missing fail a gate, since a comment with no survivors would read as a pass. */
export function findMutationResults(
  { root, prefix }: Repository,
  files: readonly string[],
  inputs: Inputs,
): { path?: string; gates: Gate[] } {
  const named = inputs['mutation-results'];
  if (named === undefined) return { gates: [] };
  const path = fromRoot(prefix, named);
  try {
    loadRuns(root, [...files], path);
    return { path, gates: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { gates: [{ name: 'mutation-results', passed: false, message: error.message }] };
  }
}
