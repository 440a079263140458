// Makes the report for an event: finds the commits, reads the change and the coverage, and runs the engine.
import { isAbsolute, resolve } from 'node:path';
import type { ChangeEvent, Run } from '../github/event.ts';
import { readCommitChange } from '../repo/change.ts';
import { type Config, loadConfig } from '../repo/config.ts';
import { withCredential } from '../repo/fetch.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import type { Change } from '../repo/types.ts';
import { buildReport } from '../report/full.ts';
import { loadCoverage } from '../results/coverage/load.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate, Report } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { joinPath } from '../support/paths.ts';
import { commitsOf } from './commits.ts';
import type { Inputs } from './inputs.ts';
import { mask } from './log.ts';

export interface Analysis {
  report: Report;
  /** The head commit. */
  commit: string;
  /** Those of the report's warnings that are about how the workflow is set up. */
  cautions: Warning[];
}

interface CoverageOutcome {
  coverage: Coverage | null;
  /** Why there is none, if there should have been. */
  problem?: string;
}

export async function analyse(inputs: Inputs, run: Run, event: ChangeEvent): Promise<Analysis> {
  const repository = await openCheckout(inputs, run);
  const config = await readConfig(repository, inputs);
  const commits = await commitsOf(repository, event, inputs['base-ref']);
  const change = await readCommitChange(repository, {
    base: commits.base,
    head: commits.analysed,
    baseRef: commits.baseRef,
  });
  const { coverage, problem } = commits.isCheckedOut
    ? await readCoverage(repository, change, inputs)
    : refuseCoverage(inputs);

  // A report that was asked for by name is a requirement. One that was merely found is not.
  const unmet: Gate[] =
    problem && inputs.coverage.length > 0 ? [{ name: 'coverage', passed: false, message: problem }] : [];
  const cautions: Warning[] = commits.warning ? [commits.warning] : [];
  if (problem && unmet.length === 0) cautions.push({ id: 'coverage-unusable-report', message: problem, file: null });

  const gates = {
    minChangedLineCoverage: inputs['min-changed-line-coverage'] ?? null,
    failOnMissingCoverage: inputs['fail-on-missing-coverage'],
  };
  const report = await buildReport({
    repository,
    config,
    change,
    coverage,
    headCommit: commits.head,
    gates,
    warnings: cautions,
  });
  return { report: { ...report, gates: [...unmet, ...report.gates] }, commit: commits.head, cautions };
}

async function openCheckout(inputs: Inputs, run: Run): Promise<Repository> {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? '.', inputs['working-directory']));
  if (!inputs['github-token']) return repository;
  const credential = Buffer.from(`x-access-token:${inputs['github-token']}`).toString('base64');
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}

async function readConfig(repository: Repository, inputs: Inputs): Promise<Config> {
  const config = await loadConfig(repository, inputs.config && fromRoot(repository, inputs.config));
  return { ...config, detect_spawns: inputs['detect-spawns'] ?? config.detect_spawns };
}

async function readCoverage(repository: Repository, change: Change, inputs: Inputs): Promise<CoverageOutcome> {
  const sourceRoot = inputs['source-root'];
  try {
    const coverage = await loadCoverage({
      root: repository.root,
      files: change.after.files,
      patterns: inputs.coverage.map((pattern) => fromRoot(repository, pattern)),
      sourceRoot: sourceRoot ? fromRoot(repository, sourceRoot) : null,
    });
    return { coverage };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { coverage: null, problem: error.message };
  }
}

/** Another commit's coverage would land on the wrong lines, and look no different from a true result. */
function refuseCoverage(inputs: Inputs): CoverageOutcome {
  const problem = 'The coverage report was not read, because the commit that is checked out is not the change.';
  return inputs.coverage.length > 0 ? { coverage: null, problem } : { coverage: null };
}

/** Paths in inputs start from the working directory. */
function fromRoot({ prefix }: Repository, path: string): string {
  return isAbsolute(path) ? path : joinPath(prefix, path);
}
