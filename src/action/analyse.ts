// Makes the report for an event: finds the commits, reads the change and the coverage, and runs the engine.
import { resolve } from 'node:path';
import type { ChangeEvent, Run } from '../github/event.ts';
import { readCommitChange } from '../repo/change.ts';
import { type Config, loadConfig } from '../repo/config.ts';
import { withCredential } from '../repo/fetch.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import { buildReport } from '../report/full.ts';
import type { Warning } from '../schema/common.ts';
import type { Report } from '../schema/report.ts';
import { commitsOf } from './commits.ts';
import { readCoverage, refuseCoverage } from './coverage.ts';
import { fromRoot, type Inputs } from './inputs.ts';
import { readResults, readTimings } from './junit.ts';
import { mask } from './log.ts';
import { findMutationResults } from './mutation.ts';

export interface Analysis {
  report: Report;
  /** The head commit. */
  commit: string;
  /** Those of the report's warnings that are about how the workflow is set up. */
  cautions: Warning[];
}

export async function analyse(inputs: Inputs, run: Run, event: ChangeEvent): Promise<Analysis> {
  const repository = await openCheckout(inputs, run);
  const config = await readConfig(repository, inputs);
  const { base, baseRef, analysed, head, isCheckedOut, warning } = await commitsOf(
    repository,
    event,
    inputs['base-ref'],
  );
  const change = await readCommitChange(repository, { base, head: analysed, baseRef });
  const found = isCheckedOut ? await readCoverage(repository, change.after.files, inputs) : refuseCoverage(inputs);
  const results = readResults(repository, inputs);
  const timings = readTimings(repository, inputs);
  const mutation = findMutationResults(repository, change.after.files, inputs);
  const unmatched = found.coverage?.warnings.filter(({ id }) => id === 'coverage-no-match') ?? [];
  const cautions = [...(warning ? [warning] : []), ...found.warnings, ...unmatched, ...timings.warnings];
  const report = await buildReport({
    repository,
    config,
    change,
    coverage: found.coverage,
    cache: true,
    headCommit: head,
    gates: {
      minChangedLineCoverage: inputs['min-changed-line-coverage'] ?? null,
      failOnMissingCoverage: inputs['fail-on-missing-coverage'],
    },
    requireTestChanges: inputs['require-test-changes'],
    mutationResults: mutation.path,
    junit: results.reports,
    shards: inputs.shards
      ? { most: inputs.shards, timings: (inputs.timings.length > 0 ? timings : results).reports }
      : undefined,
    warnings: cautions,
  });
  return {
    report: { ...report, gates: [...found.gates, ...results.gates, ...mutation.gates, ...report.gates] },
    commit: head,
    cautions,
  };
}

async function openCheckout(inputs: Inputs, run: Run): Promise<Repository> {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? '.', inputs['working-directory']));
  if (!inputs['github-token']) return repository;
  const credential = Buffer.from(`x-access-token:${inputs['github-token']}`).toString('base64');
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}

async function readConfig(repository: Repository, inputs: Inputs): Promise<Config> {
  const config = await loadConfig(repository, inputs.config && fromRoot(repository.prefix, inputs.config));
  return { ...config, detect_spawns: inputs['detect-spawns'] ?? config.detect_spawns };
}
