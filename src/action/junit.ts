// Reads the JUnit reports. A problem with them never costs the rest of the report.
import type { Repository } from '../repo/repository.ts';
import { timingsWarning } from '../report/runs.ts';
import { type JunitReport, loadJunit } from '../results/junit/load.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { fromRoot, type Inputs } from './inputs.ts';

/** Results that were asked for and are missing fail a gate, since a comment with no failures would read as a pass. */
export function readResults(repository: Repository, { junit }: Inputs): { reports: JunitReport[]; gates: Gate[] } {
  const { reports, problem } = tryToLoad(repository, junit);
  return { reports, gates: problem === null ? [] : [{ name: 'junit', passed: false, message: problem }] };
}

/** Timings only improve the balance, and a first run has none. */
export function readTimings(
  repository: Repository,
  { timings }: Inputs,
): { reports: JunitReport[]; warnings: Warning[] } {
  const { reports, problem } = tryToLoad(repository, timings);
  return { reports, warnings: problem === null ? [] : [timingsWarning(problem)] };
}

function tryToLoad(
  { root, prefix }: Repository,
  patterns: string[],
): { reports: JunitReport[]; problem: string | null } {
  try {
    return {
      reports: loadJunit(
        root,
        patterns.map((pattern) => fromRoot(prefix, pattern)),
      ),
      problem: null,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { reports: [], problem: error.message };
  }
}
