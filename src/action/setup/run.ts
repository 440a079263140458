// The setup action: provides the `testreach` command, and on a pull request what `run-changed` needs.
import { rmSync } from 'node:fs';
import { exportVariable, setOutput } from '@actions/core';
import { type MergeGroupEvent, type PullRequestEvent, type Run, readRun } from '../../github/event.ts';
import { fetchMergeBase } from '../../repo/fetch.ts';
import type { Repository } from '../../repo/repository.ts';
import { makeTempFolder } from '../../repo/temp-folder.ts';
import { defaultRecordingPath, writeRecording } from '../../results/recording/file.ts';
import { InputError } from '../../support/errors.ts';
import { isCacheFolderShared } from '../cache-folder.ts';
import { openCheckout } from '../checkout.ts';
import { resolveCommits } from '../commits.ts';
import { readSetupInputs, type SetupInputs } from '../inputs.ts';
import { findKeptRecording, type RecordingSearch } from '../kept-recording.ts';
import { log, warn } from '../log.ts';
import { installCommand } from './command.ts';

type MergeEvent = PullRequestEvent | MergeGroupEvent;

export async function runSetup(): Promise<void> {
  const inputs = readSetupInputs();
  installCommand();
  log('Put the testreach command on PATH.');
  if (isCacheFolderShared())
    exportVariable('TESTREACH_CACHE_DIR', makeTempFolder('testreach-cache-', process.env.RUNNER_TEMP));
  const run = readRun();
  const { event } = run;
  const isChange = event.kind === 'pull-request' || event.kind === 'merge-group';
  const search = isChange ? await findChange(inputs, run, event) : null;
  setOutput('base', search?.base ?? '');
  if (search && inputs.recording === 'auto') await restoreRecording(search);
}

/**
 * Null, with a warning, if there is no base. The step does not fail, since the job may want only the command, and
 * `run-changed` rejects an empty base.
 */
async function findChange(inputs: SetupInputs, run: Run, event: MergeEvent): Promise<RecordingSearch | null> {
  try {
    const repository = await openCheckout(inputs, run);
    return { repository, inputs, run, event, base: await fetchBase(repository, event, inputs['base-ref']) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `The output "base" is empty, and no recording was restored. ${error.message}`;
    warn({ id: 'base-not-found', message, file: null });
    return null;
  }
}

async function fetchBase(repository: Repository, event: MergeEvent, baseRef: string | undefined): Promise<string> {
  const { base, analysed, isCheckedOut } = await resolveCommits(repository, event, baseRef);
  // On `pull_request_target` the default branch is checked out, so `run-changed` would find no change, and pass.
  if (!isCheckedOut)
    throw new InputError(
      'The checkout does not contain the change. Use the pull_request event and the default checkout.',
    );
  // The command line tool measures from the merge base, which git finds only if the history between is present.
  if (base && (await fetchMergeBase(repository, base, analysed)) === base) return base;
  throw new InputError('HEAD does not descend from the base. Put this step before any that amends a commit.');
}

async function restoreRecording(search: RecordingSearch): Promise<void> {
  const path = defaultRecordingPath(search.repository);
  // A self-hosted runner keeps git's folder between jobs, so a file there may be from another pull request.
  rmSync(path, { force: true });
  const { recording, warnings, notSearched } = await findKeptRecording(search);
  warnings.forEach(warn);
  if (notSearched) warn({ id: 'recording-not-searched', message: notSearched, file: null });
  if (!recording) return log('No recording was restored, so the static analysis will select the tests.');
  writeRecording(path, recording);
  log(`Restored the recording of commit ${recording.commit.slice(0, 7)}.`);
}
