// Reports as workflow artifacts: uploaded by the run that makes them, and read by a later run.
import { randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError, messageOf } from '../support/errors.ts';
import type { GitHub } from './client.ts';

export const REPORT_FILE = 'report.json';
export const BASE_REPORT_FILE = 'base-report.json';
export const RECORDING_FILE = 'recording.json';
export const INDEX_FILE = 'index';

/** The limit for both the archive and the report in it. A change of a thousand functions takes about a megabyte. */
const MAX_REPORT_BYTES = 32 * 2 ** 20;

const COLLISION_SUFFIX = /\.[0-9a-f]{8}$/;

/** Returns the name that was used. It has a random suffix if another job of the run already uploaded `name`. */
export function uploadReport(name: string, path: string): Promise<string> {
  return uploadFile(name, path).catch((error: unknown) => {
    if (!isNameTaken(error)) throw error;
    return uploadFile(`${name}.${randomBytes(4).toString('hex')}`, path);
  });
}

export async function uploadFile(name: string, path: string): Promise<string> {
  // Imported on first use, because the client is most of the bundle and is slow to load.
  const { default: client } = await import('@actions/artifact');
  await client.uploadArtifact(name, [path], dirname(path));
  return name;
}

/**
 * For a file that the run can do without. It is kept for `days`, or the repository's retention period if that is
 * shorter. The client's public method is not used, because it reports every failure as a workflow warning.
 */
export async function uploadQuietly(name: string, path: string, days: number): Promise<void> {
  const { uploadArtifact } = await import(
    '../../node_modules/@actions/artifact/lib/internal/upload/upload-artifact.js'
  );
  const retentionDays = Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || days);
  await uploadArtifact(name, [path], dirname(path), { retentionDays });
}

/** Why `uploadFile` failed and what to do, for an artifact of which a run has only one. */
export function explainUploadFailure(error: unknown): string {
  return isNameTaken(error)
    ? 'Another job of this run has uploaded one. Give each job its own "comment-key".'
    : `${messageOf(error).replace(/\.$/, '')}. Run the job again.`;
}

export function isNameTaken(error: unknown): boolean {
  return messageOf(error).includes('(409)');
}

/** The text of a run's report, or null if it has none. */
export async function downloadReport(github: GitHub, runId: number, name: string): Promise<string | null> {
  const { api, repo, retry } = github;
  const { listWorkflowRunArtifacts } = api.rest.actions;
  const all = await retry(() => api.paginate(listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
  // A re-run job leaves its old artifact beside the new one. Ids do not always increase, so the time decides.
  const [newest] = all
    .filter(
      (artifact) => !artifact.expired && [artifact.name, artifact.name.replace(COLLISION_SUFFIX, '')].includes(name),
    )
    .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? '') || b.id - a.id);
  const cures = {
    missing: 'Check that "artifact-name" names testreach\'s artifact.',
    tooLarge: "Read the first run's job summary instead.",
  };
  return newest ? downloadFile(github, newest, REPORT_FILE, cures) : null;
}

interface Artifact {
  id: number;
  size_in_bytes: number;
}

/** The size that an artifact may have, and what to tell the user to do about each problem with it. */
interface Limits {
  /** By default, that of a report. */
  maxBytes?: number;
  missing: string;
  tooLarge: string;
}

export async function downloadFile(github: GitHub, artifact: Artifact, file: string, limits: Limits): Promise<string> {
  return new TextDecoder().decode(await downloadBytes(github, artifact, file, limits));
}

/**
 * The content of one file in an artifact. Nothing is unpacked to disk, since the run may not be trusted. GitHub redirects
 * to a signed URL on another host, to which `fetch` does not send the token.
 */
export async function downloadBytes(
  { api, repo, retry }: GitHub,
  artifact: Artifact,
  file: string,
  limits: Limits,
): Promise<Uint8Array> {
  checkSize(artifact.size_in_bytes, limits);
  const request = { ...repo, artifact_id: artifact.id, archive_format: 'zip' };
  const { data } = await retry(() => api.rest.actions.downloadArtifact(request));
  return unzipFile(new Uint8Array(data as ArrayBuffer), file, limits);
}

function unzipFile(archive: Uint8Array, file: string, limits: Limits): Uint8Array {
  let unpackedBytes = 0;
  const { [file]: content } = unzipSync(archive, {
    // fflate unpacks no more than the size that an entry declares. Sizes are added up because an archive can list the
    // same name many times.
    filter: ({ name, originalSize }) => {
      if (name !== file) return false;
      unpackedBytes += originalSize;
      checkSize(unpackedBytes, limits);
      return true;
    },
  });
  if (!content) throw new InputError(`It has no ${file}. ${limits.missing}`);
  return content;
}

function checkSize(bytes: number, { maxBytes = MAX_REPORT_BYTES, tooLarge }: Limits): void {
  if (bytes > maxBytes) throw new InputError(`It is larger than the limit of ${maxBytes / 2 ** 20} MiB. ${tooLarge}`);
}
