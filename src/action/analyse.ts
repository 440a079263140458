// Builds the report for an event: finds the commits, reads the change and the results, and runs the analysis.
import type { ChangeEvent, Run } from '../github/event.ts';
import { readCommitChange } from '../repo/change.ts';
import { type Config, loadConfig } from '../repo/config.ts';
import type { Repository } from '../repo/repository.ts';
import { buildReport, type FullReport } from '../report/full.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import { InputError } from '../support/errors.ts';
import { openCheckout } from './checkout.ts';
import { resolveCommits } from './commits.ts';
import { findBase } from './find-base.ts';
import { type ChosenIndex, chooseIndex } from './index-file.ts';
import { type Inputs, toRepositoryPath } from './inputs.ts';
import { chooseRecording } from './recording.ts';
import { readResults } from './results.ts';

export interface Analysis extends FullReport {
  /** The head commit. */
  commit: string;
  /** The warnings about how the workflow is set up. They are in the report, and also become workflow warnings. */
  setupWarnings: Warning[];
  /** The usable recording that an earlier step wrote, if any. */
  localRecording: Recording | null;
  index: ChosenIndex;
}

export async function analyse(inputs: Inputs, run: Run, event: ChangeEvent): Promise<Analysis> {
  const repository = await openCheckout(inputs, run);
  const config = await readConfig(repository, inputs);
  const commits = await resolveCommits(repository, event, inputs['base-ref']);
  const { base, baseRef, analysed, head, warning } = commits;
  const change = await readCommitChange(repository, { base, head: analysed, baseRef });
  const checkout = { repository, files: change.after.files, isChangeCheckedOut: commits.isCheckedOut };
  const results = await readResults(checkout, inputs);
  const gates = [...results.gates];
  const search = { repository, change, inputs, run, event, hasCoverage: results.found.coverage !== null };
  // As with the other files that inputs name, an unusable one fails the step after the report is posted.
  const baseReport = await findBase(search).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    gates.push({ name: 'base-report', passed: false, message: error.message });
    return undefined;
  });
  const { recording, isLocal, ...chosen } = await chooseRecording({ repository, inputs, run, event, base });
  gates.push(...chosen.gates);
  const setupWarnings = [...(warning ? [warning] : []), ...results.warnings, ...chosen.warnings];
  const index = await chooseIndex({ repository, inputs, run, event, base, snapshot: change.after }, analysed);
  const { report, ...kept } = await buildReport({
    repository,
    config,
    change,
    ...results.found,
    recording,
    cache: index.cache,
    headCommit: head,
    gates: {
      minChangedLineCoverage: inputs['min-changed-line-coverage'] ?? null,
      failOnMissingCoverage: inputs['fail-on-missing-coverage'],
    },
    requireTestChanges: inputs['require-test-changes'],
    base: baseReport,
    testsRun: inputs['tests-run'],
    maxCoverageDrop: inputs['max-coverage-drop'],
    warnings: setupWarnings,
  });
  return {
    ...kept,
    report: { ...report, gates: [...gates, ...report.gates] },
    commit: head,
    setupWarnings,
    localRecording: isLocal ? recording : null,
    index,
  };
}

async function readConfig(repository: Repository, inputs: Inputs): Promise<Config> {
  const config = await loadConfig(repository, inputs.config && toRepositoryPath(repository.prefix, inputs.config));
  return { ...config, detect_spawns: inputs['detect-spawns'] ?? config.detect_spawns };
}
