// Reads the coverage, JUnit and mutation results that the inputs name. The report is built without an unusable one.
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
import { type Inputs, toRepositoryPath } from './inputs.ts';

export interface Checkout {
  repository: Repository;
  /** The files of the analysed commit. */
  files: readonly string[];
  /** Whether that commit is the one that is checked out. */
  isChangeCheckedOut: boolean;
}

export interface Results {
  found: Pick<ReportRequest, 'coverage' | 'junit' | 'maxShards' | 'timings' | 'mutationResults'>;
  gates: Gate[];
  warnings: Warning[];
}

interface Attempt<T> {
  value?: T;
  problem?: string;
}

/**
 * A result file that an input names and that is missing or unusable fails a gate, because a comment that lists no
 * failed tests or surviving mutants would look like a pass. Unusable timings only give a warning: they just balance the
 * shards and estimate the time saved, and a first run has none.
 */
export async function readResults(checkout: Checkout, inputs: Inputs): Promise<Results> {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => mutationResultsReader(checkout, inputs['mutation-results']));
  const isCoverageNamed = inputs.coverage.length > 0;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      maxShards: inputs.shards || undefined,
      timings: (inputs.timings.length > 0 ? timings : junit).value,
      mutationResults: mutation.value,
    },
    gates: [
      ...(isCoverageNamed ? failedGate('coverage', coverage) : []),
      ...failedGate('junit', junit),
      ...failedGate('mutation-results', mutation),
    ],
    warnings: [
      ...(coverage.problem && !isCoverageNamed ? [unusableCoverageWarning(coverage.problem)] : []),
      ...(coverage.value?.warnings.filter(({ id }) => id === 'coverage-no-match') ?? []),
      ...(timings.problem ? [timingsWarning(timings.problem)] : []),
    ],
  };
}

/** Calls `read`, and returns the message of an InputError instead of throwing it. */
async function attempt<T>(read: () => T | Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}

async function readCoverage(
  { repository, files, isChangeCheckedOut }: Checkout,
  inputs: Inputs,
): Promise<Coverage | null> {
  const { root, prefix } = repository;
  const patterns = inputs.coverage.map((pattern) => toRepositoryPath(prefix, pattern));
  const sourceRoot = inputs['source-root'] ? toRepositoryPath(prefix, inputs['source-root']) : null;
  if (isChangeCheckedOut) return loadCoverage({ root, files, patterns, sourceRoot });
  // Coverage of another commit would be matched to the wrong lines, and the result would still look valid.
  if (patterns.length === 0) return null;
  throw new InputError(
    'The coverage report was not read, because the checked-out commit is not the one that is analysed. ' +
      'Use the pull_request event and the default checkout.',
  );
}

function readJunit({ repository }: Checkout, named: string[]): JunitReport[] {
  const patterns = named.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  return loadJunit(repository.root, patterns);
}

/**
 * Returns the function that the analysis calls to read the mutation results. They are loaded once here first, so that
 * an unusable file fails a gate instead of aborting the analysis.
 */
function mutationResultsReader(
  { repository, files }: Checkout,
  named: string | undefined,
): ReportRequest['mutationResults'] {
  if (named === undefined) return undefined;
  const path = toRepositoryPath(repository.prefix, named);
  loadRuns(repository.root, files, path);
  return (graph) => buildMutationResults(graph, repository.root, path);
}

/** A failed gate if the attempt had a problem, otherwise none. */
function failedGate(name: string, { problem }: Attempt<unknown>): Gate[] {
  return problem ? [{ name, passed: false, message: problem }] : [];
}

function unusableCoverageWarning(message: string): Warning {
  return { id: 'coverage-unusable', message, file: null };
}
