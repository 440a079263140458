// The report as a workflow artifact: uploaded by the run that makes it, and read by a later run that posts it.
import { randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError, messageOf } from '../support/errors.ts';
import type { GitHub } from './client.ts';

export const REPORT_FILE = 'report.json';

/** The limit for both the archive and the report in it. A change of a thousand functions takes about a megabyte. */
const MAX_MEBIBYTES = 32;
const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;

const COLLISION_SUFFIX = /\.[0-9a-f]{8}$/;

/** Returns the name that was used. It has a random suffix if another job of the run already uploaded `name`. */
export async function uploadReport(name: string, path: string): Promise<string> {
  // Imported on first use, because the client is most of the bundle and is slow to load.
  const { default: client } = await import('@actions/artifact');
  const upload = async (as: string): Promise<string> => {
    await client.uploadArtifact(as, [path], dirname(path));
    return as;
  };
  return upload(name).catch((error: unknown) => {
    if (!messageOf(error).includes('(409)')) throw error;
    return upload(`${name}.${randomBytes(4).toString('hex')}`);
  });
}

/** The text of a run's report, or null if it has none. The run is not trusted, so nothing is unpacked to disk. */
export async function downloadReport(
  { api, repo, retry }: GitHub,
  runId: number,
  name: string,
): Promise<string | null> {
  const { listWorkflowRunArtifacts, downloadArtifact } = api.rest.actions;
  const all = await retry(() => api.paginate(listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
  // A re-run job leaves its old artifact beside the new one. Ids do not always increase, so the time decides.
  const [newest] = all
    .filter(
      (artifact) => !artifact.expired && [artifact.name, artifact.name.replace(COLLISION_SUFFIX, '')].includes(name),
    )
    .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? '') || b.id - a.id);
  if (!newest) return null;
  checkSize(newest.size_in_bytes);
  const { data } = await retry(() => downloadArtifact({ ...repo, artifact_id: newest.id, archive_format: 'zip' }));
  return new TextDecoder().decode(unzipReport(new Uint8Array(data as ArrayBuffer)));
}

function unzipReport(archive: Uint8Array): Uint8Array {
  let unpackedBytes = 0;
  const { [REPORT_FILE]: report } = unzipSync(archive, {
    // fflate unpacks no more than the size that an entry declares. Sizes are added up because an archive can list the
    // same name many times.
    filter: ({ name, originalSize }) => {
      if (name !== REPORT_FILE) return false;
      unpackedBytes += originalSize;
      checkSize(unpackedBytes);
      return true;
    },
  });
  if (!report) throw new InputError(`It has no ${REPORT_FILE}. Check that "artifact-name" names testreach's artifact.`);
  return report;
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throw new InputError(
    `It is larger than the limit of ${MAX_MEBIBYTES} MiB. Read the first run's job summary instead.`,
  );
}
