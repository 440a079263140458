// Reads the other tools' output that the inputs name. A problem with it never costs the rest of the report.

import { loadRuns } from '../mutation/results/load.ts';
import { buildMutationResults } from '../mutation/results/report.ts';
import type { Repository } from '../repo/repository.ts';
import type { ReportRequest } from '../report/full.ts';
import { timingsWarning } from '../report/runs.ts';
import { loadCoverage } from '../results/coverage/load.ts';
import type { Coverage } from '../results/coverage/types.ts';
import { type JunitReport, loadJunit } from '../results/junit/load.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { fromRoot, type Inputs } from './inputs.ts';

export interface Checkout {
  repository: Repository;
  /** The files of the change's commit. */
  files: readonly string[];
  /** Whether that commit is the one on disk. */
  holdsChange: boolean;
}

export interface Results {
  found: Pick<ReportRequest, 'coverage' | 'junit' | 'shards' | 'mutationResults'>;
  gates: Gate[];
  warnings: Warning[];
}

interface Attempt<T> {
  value?: T;
  problem?: string;
}

/**
 * What was asked for by name and is missing fails a gate, since a comment with no failures or survivors would read as
 * a pass. Timings are the exception: they only improve the balance, and a first run has none.
 */
export async function readResults(checkout: Checkout, inputs: Inputs): Promise<Results> {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => checkMutationResults(checkout, inputs['mutation-results']));
  const isCoverageNamed = inputs.coverage.length > 0;
  const balanceBy = inputs.timings.length > 0 ? timings : junit;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      shards: inputs.shards ? { most: inputs.shards, timings: balanceBy.value ?? [] } : undefined,
      mutationResults: mutation.value,
    },
    gates: [
      ...(isCoverageNamed ? unmet('coverage', coverage) : []),
      ...unmet('junit', junit),
      ...unmet('mutation-results', mutation),
    ],
    warnings: [
      ...(coverage.problem && !isCoverageNamed ? [unusableCoverage(coverage.problem)] : []),
      ...(coverage.value?.warnings.filter(({ id }) => id === 'coverage-no-match') ?? []),
      ...(timings.problem ? [timingsWarning(timings.problem)] : []),
    ],
  };
}

async function attempt<T>(read: () => T | Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}

async function readCoverage({ repository, files, holdsChange }: Checkout, inputs: Inputs): Promise<Coverage | null> {
  const { root, prefix } = repository;
  const patterns = inputs.coverage.map((pattern) => fromRoot(prefix, pattern));
  const sourceRoot = inputs['source-root'] ? fromRoot(prefix, inputs['source-root']) : null;
  if (holdsChange) return loadCoverage({ root, files, patterns, sourceRoot });
  // Another commit's coverage would land on the wrong lines, and look no different from a true result.
  if (patterns.length === 0) return null;
  throw new InputError(
    'The coverage report was not read, because the commit that is checked out is not the change. ' +
      'Use the pull_request event and the default checkout.',
  );
}

function readJunit({ repository }: Checkout, named: string[]): JunitReport[] {
  const patterns = named.map((pattern) => fromRoot(repository.prefix, pattern));
  return loadJunit(repository.root, patterns);
}

/** Gives the path for the analysis to read, once it is known that doing so will not fail. */
function checkMutationResults(
  { repository, files }: Checkout,
  named: string | undefined,
): ReportRequest['mutationResults'] {
  if (named === undefined) return undefined;
  const path = fromRoot(repository.prefix, named);
  loadRuns(repository.root, files, path);
  return (graph) => buildMutationResults(graph, repository.root, path);
}

function unmet(name: string, { problem }: Attempt<unknown>): Gate[] {
  return problem ? [{ name, passed: false, message: problem }] : [];
}

function unusableCoverage(message: string): Warning {
  return { id: 'coverage-unusable', message, file: null };
}
