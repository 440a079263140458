import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  MAX_RECORDING_BYTES,
  checkRecording,
  ensureCommits,
  fetchFirstParents,
  parseRecording,
  serialiseRecording,
  unusableRecordingWarning
} from "./chunk-LDZG5FKA.js";
import {
  RECORDING_FILE,
  connect,
  downloadFile,
  explainFailure,
  explainUploadFailure,
  isHttpError,
  log,
  recordingArtifactName,
  uploadFile
} from "./chunk-5BRL5EIE.js";
import {
  makeTempFolder
} from "./chunk-QV2YYZNC.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";

// src/action/kept-recording.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";

// src/github/base-artifacts.ts
var MAX_PAGES = 10;
async function listBaseArtifacts({ api, repo, retry }, name, branch, wantedCommit) {
  const found = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data, headers } = await retry(
      () => api.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100, page })
    );
    for (const { id, size_in_bytes, expired, created_at, workflow_run: run } of data.artifacts) {
      if (!run?.id || !run.head_sha || run.head_branch !== branch || run.head_repository_id !== run.repository_id)
        continue;
      const time = Date.parse(created_at ?? "");
      found.push({ id, runId: run.id, commit: run.head_sha, size_in_bytes, isExpired: expired, time });
    }
    const isFound = found.some(({ commit, isExpired }) => commit === wantedCommit && !isExpired);
    if (isFound || !headers.link?.includes('rel="next"')) break;
  }
  return found.sort((a, b) => b.time - a.time || b.id - a.id);
}
async function isFromPush({ api, repo, retry }, { runId }) {
  const { data } = await retry(() => api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
  return data.event === "push";
}
function supportsArtifacts(serverUrl) {
  return /^github\.com$|\.(?:ghe\.com|localhost)$/i.test(new URL(serverUrl).hostname);
}

// src/action/kept-artifacts.ts
var MAX_COMMITS_BEHIND = 100;
var PUSH_AGAIN = "Push to the base branch again.";
var GONE = 410;
function baseBranchOf(event) {
  if (event.kind === "pull-request" || event.kind === "merge-group") return event.base.branch;
  const continuesBranch = event.kind === "push" && event.before !== null && !event.isForced;
  return continuesBranch && event.branch || event.defaultBranch;
}
async function* readKept(search) {
  for await (const artifact of nearestFirst(search)) {
    if (artifact.isExpired) yield null;
    else if (await isFromPush(search.github, artifact)) yield await read(search, artifact);
  }
}
async function* nearestFirst({ repository, artifacts, base }) {
  yield* artifacts.filter(({ commit }) => commit === base);
  if (artifacts.every(({ commit }) => commit === base)) return;
  for (const ancestor of await fetchFirstParents(repository, base, MAX_COMMITS_BEHIND))
    yield* artifacts.filter(({ commit }) => commit === ancestor);
}
async function read({ download }, artifact) {
  try {
    const content = await download(artifact);
    if (content.commit !== artifact.commit)
      throw new InputError(`It describes another commit than its run. ${PUSH_AGAIN}`);
    return content;
  } catch (error) {
    if (isHttpError(error) && error.status === GONE) return null;
    throw isHttpError(error) || error instanceof InputError ? error : new InputError(`Its archive is damaged (${messageOf(error)}). ${PUSH_AGAIN}`);
  }
}

// src/action/kept-recording.ts
var RECORD_LESS = 'Record fewer tests in each job, and give each its own "comment-key".';
var LIMITS = { maxBytes: MAX_RECORDING_BYTES, missing: PUSH_AGAIN, tooLarge: RECORD_LESS };
var NONE = { recording: null, warnings: [] };
async function findKeptRecording(search) {
  const { inputs, run, event, base } = search;
  if (!supportsArtifacts(run.serverUrl))
    return { ...NONE, notSearched: "Enterprise Server cannot keep a recording as an artifact. Store it yourself." };
  const token = inputs["github-token"];
  let artifacts;
  try {
    const github = connect(token, run.repo);
    artifacts = await listBaseArtifacts(github, recordingArtifactName(inputs), baseBranchOf(event), base);
    return { recording: await nearestRecording(github, search, artifacts), warnings: [] };
  } catch (error) {
    const why = await explainFailure(error, "actions: read", token, run.repo);
    if (!artifacts) return { ...NONE, notSearched: `Cannot look for a kept recording. ${why}` };
    return { ...NONE, warnings: [unusableRecordingWarning(`Cannot use the kept recording. ${why}`)] };
  }
}
async function nearestRecording(github, { repository, event, base }, artifacts) {
  const download = async (artifact) => parseRecording(await downloadFile(github, artifact, RECORDING_FILE, LIMITS));
  let hasExpired = false;
  for await (const recording of readKept({ github, repository, artifacts, base, download })) {
    if (recording) return fetchAndCheck(repository, recording).then(() => recording);
    hasExpired = true;
  }
  if (hasExpired) log(`The recording of ${baseBranchOf(event)} has expired. ${PUSH_AGAIN}`);
  return null;
}
async function fetchAndCheck(repository, recording) {
  await ensureCommits(repository, [recording.commit]).catch((error) => {
    throw new InputError(
      `The recording is of commit ${recording.commit.slice(0, 7)}, which the checkout does not have. If it is from another repository, record this one. Otherwise: ${messageOf(error).replace(/\.?$/, ".")}`
    );
  });
  await checkRecording(repository, recording);
}
async function keepRecording(inputs, event, recording) {
  if (event.kind !== "push" || event.branch === null || !inputs.artifact) return [];
  if (recording.commit !== event.head) {
    log(`Did not keep the recording, because it is of commit ${recording.commit.slice(0, 7)}, not of the pushed one.`);
    return [];
  }
  const notKept = (why) => [
    { id: "recording-not-written", message: `Cannot upload the recording. ${why}`, file: null }
  ];
  const text = serialiseRecording(recording);
  if (Buffer.byteLength(text) > MAX_RECORDING_BYTES)
    return notKept(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. ${RECORD_LESS}`);
  try {
    const path = join(makeTempFolder("testreach-", process.env.RUNNER_TEMP), RECORDING_FILE);
    writeFileSync(path, text);
    log(`Uploaded the recording as the artifact ${await uploadFile(recordingArtifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    return notKept(explainUploadFailure(error));
  }
}

export {
  listBaseArtifacts,
  supportsArtifacts,
  MAX_COMMITS_BEHIND,
  PUSH_AGAIN,
  baseBranchOf,
  readKept,
  findKeptRecording,
  fetchAndCheck,
  keepRecording
};
