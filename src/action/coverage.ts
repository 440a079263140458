// Reads the coverage reports. A problem with them never costs the rest of the report.
import type { Repository } from '../repo/repository.ts';
import { loadCoverage } from '../results/coverage/load.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { fromRoot, type Inputs } from './inputs.ts';

/** A report that was asked for by name is a requirement, so a problem fails a gate. Otherwise it is a warning. */
export interface CoverageOutcome {
  coverage: Coverage | null;
  gates: Gate[];
  warnings: Warning[];
}

const NOTHING: CoverageOutcome = { coverage: null, gates: [], warnings: [] };

export async function readCoverage(
  repository: Repository,
  files: readonly string[],
  inputs: Inputs,
): Promise<CoverageOutcome> {
  const patterns = inputs.coverage.map((pattern) => fromRoot(repository.prefix, pattern));
  const sourceRoot = inputs['source-root'] ? fromRoot(repository.prefix, inputs['source-root']) : null;
  try {
    return { ...NOTHING, coverage: await loadCoverage({ root: repository.root, files, patterns, sourceRoot }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (patterns.length > 0) return unmet(error.message);
    return { ...NOTHING, warnings: [{ id: 'coverage-unusable', message: error.message, file: null }] };
  }
}

/** Another commit's coverage would land on the wrong lines, and look no different from a true result. */
export function refuseCoverage(inputs: Inputs): CoverageOutcome {
  if (inputs.coverage.length === 0) return NOTHING;
  return unmet(
    'The coverage report was not read, because the commit that is checked out is not the change. ' +
      'Use the pull_request event and the default checkout.',
  );
}

function unmet(message: string): CoverageOutcome {
  return { ...NOTHING, gates: [{ name: 'coverage', passed: false, message }] };
}
