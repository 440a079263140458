// Keeps the default branch's index as an artifact, and finds it again. It is trusted by the rules of
// `kept-artifacts.ts`, but GitHub is asked for the ancestry, since an index of any commit will do and fetching history
// would take longer than it saves. The index only saves time, so every failure is a line in the log.
import { statSync } from 'node:fs';
import { explainFailure } from '../github/advice.ts';
import { downloadBytes, INDEX_FILE, isNameTaken, uploadQuietly } from '../github/artifact.ts';
import {
  type BaseArtifact,
  isFromPush,
  isInHistoryOf,
  listBaseArtifacts,
  supportsArtifacts,
} from '../github/base-artifacts.ts';
import { connect, type GitHub } from '../github/client.ts';
import type { ChangeEvent, Run } from '../github/event.ts';
import { languageOf } from '../languages/index.ts';
import { openDisk } from '../repo/disk.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/types.ts';
import { messageOf } from '../support/errors.ts';
import { BUILD_ID } from '../workspace/extraction/build-id.ts';
import type { Inputs } from './inputs.ts';
import { log } from './log.ts';

/** Another build cannot use the index, so it need not download it. */
const ARTIFACT_NAME = `testreach-index-${BUILD_ID}`;

/** Less code than this is analysed in about the time that the requests and the transfer take. */
const MIN_CODE_BYTES = 4 * 2 ** 20;
const MAX_INDEX_BYTES = 2 ** 30;

/** With one upload a day, a repository stores at most this many indexes of a build, however often it is pushed to. */
const RETENTION_DAYS = 7;
const DAY_MS = 86_400_000;

const REPLACED = 'A push to the default branch replaces it once it is a day old.';
const LIMITS = { maxBytes: MAX_INDEX_BYTES, missing: REPLACED, tooLarge: REPLACED };

export interface IndexSearch {
  repository: Repository;
  /** The files to analyse. */
  snapshot: Snapshot;
  inputs: Inputs;
  run: Run;
  event: ChangeEvent;
  /** The commit that the change is measured from, if there is one. */
  base: string | null;
}

export interface KeptIndex {
  content: Buffer | null;
  /** Whether a new one should be kept: that pays, it can be found again, and none was uploaded in the last day. */
  isDue: boolean;
}

export async function findKeptIndex({
  repository,
  snapshot,
  inputs,
  run,
  event,
  base,
}: IndexSearch): Promise<KeptIndex> {
  const found: KeptIndex = { content: null, isDue: false };
  if (!supportsArtifacts(run.serverUrl) || !hasMuchCode(repository, snapshot)) return found;
  const token = inputs['github-token'];
  try {
    // Waiting to try again can take longer than analysing with no index.
    const github: GitHub = { ...connect(token, run.repo), retry: (request) => request() };
    const listed = await listBaseArtifacts(github, ARTIFACT_NAME, event.defaultBranch, base ?? event.head);
    const artifacts = listed.filter(({ isExpired }) => !isExpired);
    found.isDue = !artifacts.some(({ time }) => Date.now() - time < DAY_MS);
    const artifact = base && (await newestTrusted(github, artifacts, base));
    if (artifact) found.content = Buffer.from(await downloadBytes(github, artifact, INDEX_FILE, LIMITS));
    log(
      artifact
        ? `Restored the index of commit ${artifact.commit.slice(0, 7)}.`
        : `No index was found for this change. Running testreach on "push" to ${event.defaultBranch} keeps one.`,
    );
  } catch (error) {
    log(
      `Cannot get the kept index, which only saves time. ${await explainFailure(error, 'actions: read', token, run.repo)}`,
    );
  }
  return found;
}

/** The sizes are those in the checkout, because git would have to fetch the files of a partial clone to give them. */
function hasMuchCode({ root }: Repository, { files }: Snapshot): boolean {
  const disk = openDisk(root);
  let bytes = 0;
  for (const path of files) {
    if (languageOf(path)) bytes += disk.stat(path)?.size ?? 0;
    if (bytes >= MIN_CODE_BYTES) return true;
  }
  return false;
}

async function newestTrusted(
  github: GitHub,
  artifacts: readonly BaseArtifact[],
  base: string,
): Promise<BaseArtifact | null> {
  for (const artifact of artifacts.slice(0, RETENTION_DAYS))
    if ((await isFromPush(github, artifact)) && (await isInHistoryOf(github, artifact, base))) return artifact;
  return null;
}

/** The file must be named `INDEX_FILE`. */
export async function keepIndex(path: string): Promise<void> {
  try {
    if (statSync(path).size > MAX_INDEX_BYTES)
      return log(`Did not keep the index, because it is larger than ${MAX_INDEX_BYTES / 2 ** 20} MiB.`);
    await uploadQuietly(ARTIFACT_NAME, path, RETENTION_DAYS);
    log(`Uploaded the index as the artifact ${ARTIFACT_NAME}.`);
  } catch (error) {
    log(
      isNameTaken(error)
        ? 'Another job of this run has kept the index.'
        : `Cannot keep the index, which only saves time. ${messageOf(error)}`,
    );
  }
}
