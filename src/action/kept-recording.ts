// Keeps a push's recording as an artifact, and finds it again for a later change. It is not in the base report's
// artifact, so that its size cannot make that unreadable, and a push that records nothing hides no earlier recording.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explainFailure } from '../github/advice.ts';
import { downloadFile, explainUploadFailure, RECORDING_FILE, uploadFile } from '../github/artifact.ts';
import { type BaseArtifact, listBaseArtifacts, supportsArtifacts } from '../github/base-artifacts.ts';
import { connect, type GitHub } from '../github/client.ts';
import type { ChangeEvent, Run } from '../github/event.ts';
import { ensureCommits } from '../repo/fetch.ts';
import type { Repository } from '../repo/repository.ts';
import { makeTempFolder } from '../repo/temp-folder.ts';
import { checkRecording, type FoundRecording, unusableRecordingWarning } from '../report/find-recording.ts';
import { MAX_RECORDING_BYTES, parseRecording, serialiseRecording } from '../results/recording/file.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { type Inputs, recordingArtifactName } from './inputs.ts';
import { baseBranchOf, PUSH_AGAIN, readKept } from './kept-artifacts.ts';
import { log } from './log.ts';

const RECORD_LESS = 'Record fewer tests in each job, and give each its own "comment-key".';
const LIMITS = { maxBytes: MAX_RECORDING_BYTES, missing: PUSH_AGAIN, tooLarge: RECORD_LESS };

export interface RecordingSearch {
  repository: Repository;
  inputs: Pick<Inputs, 'github-token' | 'comment-key'>;
  run: Run;
  event: ChangeEvent;
  /** The commit that the change is measured from. */
  base: string;
}

export interface KeptRecording extends FoundRecording {
  /** Why the artifacts could not be listed. It is no warning, since a repository may never have kept a recording. */
  notSearched?: string;
}

const NONE: KeptRecording = { recording: null, warnings: [] };

/** The recording of the base, or else of its nearest ancestor that has one. */
export async function findKeptRecording(search: RecordingSearch): Promise<KeptRecording> {
  const { inputs, run, event, base } = search;
  if (!supportsArtifacts(run.serverUrl))
    return { ...NONE, notSearched: 'Enterprise Server cannot keep a recording as an artifact. Store it yourself.' };
  const token = inputs['github-token'];
  let artifacts: BaseArtifact[] | undefined;
  try {
    const github = connect(token, run.repo);
    artifacts = await listBaseArtifacts(github, recordingArtifactName(inputs), baseBranchOf(event), base);
    return { recording: await nearestRecording(github, search, artifacts), warnings: [] };
  } catch (error) {
    const why = await explainFailure(error, 'actions: read', token, run.repo);
    if (!artifacts) return { ...NONE, notSearched: `Cannot look for a kept recording. ${why}` };
    return { ...NONE, warnings: [unusableRecordingWarning(`Cannot use the kept recording. ${why}`)] };
  }
}

async function nearestRecording(
  github: GitHub,
  { repository, event, base }: RecordingSearch,
  artifacts: readonly BaseArtifact[],
): Promise<Recording | null> {
  const download = async (artifact: BaseArtifact): Promise<Recording> =>
    parseRecording(await downloadFile(github, artifact, RECORDING_FILE, LIMITS));
  let hasExpired = false;
  for await (const recording of readKept({ github, repository, artifacts, base, download })) {
    if (recording) return fetchAndCheck(repository, recording).then(() => recording);
    hasExpired = true;
  }
  if (hasExpired) log(`The recording of ${baseBranchOf(event)} has expired. ${PUSH_AGAIN}`);
  return null;
}

/** A default checkout has only one commit, so the recorded one is fetched before it is looked for. */
export async function fetchAndCheck(repository: Repository, recording: Recording): Promise<void> {
  await ensureCommits(repository, [recording.commit]).catch((error: unknown) => {
    throw new InputError(
      `The recording is of commit ${recording.commit.slice(0, 7)}, which the checkout does not have. If it is from ` +
        `another repository, record this one. Otherwise: ${messageOf(error).replace(/\.?$/, '.')}`,
    );
  });
  await checkRecording(repository, recording);
}

/** Only a recording of the pushed commit is kept, since `readKept` rejects any other. */
export async function keepRecording(inputs: Inputs, event: ChangeEvent, recording: Recording): Promise<Warning[]> {
  if (event.kind !== 'push' || event.branch === null || !inputs.artifact) return [];
  if (recording.commit !== event.head) {
    log(`Did not keep the recording, because it is of commit ${recording.commit.slice(0, 7)}, not of the pushed one.`);
    return [];
  }
  const notKept = (why: string): Warning[] => [
    { id: 'recording-not-written', message: `Cannot upload the recording. ${why}`, file: null },
  ];
  const text = serialiseRecording(recording);
  if (Buffer.byteLength(text) > MAX_RECORDING_BYTES)
    return notKept(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. ${RECORD_LESS}`);
  try {
    const path = join(makeTempFolder('testreach-', process.env.RUNNER_TEMP), RECORDING_FILE);
    writeFileSync(path, text);
    log(`Uploaded the recording as the artifact ${await uploadFile(recordingArtifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    return notKept(explainUploadFailure(error));
  }
}
