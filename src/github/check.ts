// The check run and its annotations.
import { randomUUID } from 'node:crypto';
import type { Annotation } from '../render/annotations.ts';
import type { CheckText } from '../render/check.ts';
import type { GitHub } from './client.ts';

export interface Check extends CheckText {
  commit: string;
  annotations: readonly Annotation[];
}

const ANNOTATIONS_A_REQUEST = 50;

/**
 * Always a new run, because annotations can be added to an old one but never removed.
 * It is complete from the first request on, so that a later failure cannot leave it pending.
 * Before each later request, `onSent` hears how many annotations GitHub has so far.
 */
export async function postCheck(github: GitHub, check: Check, onSent: (annotations: number) => void): Promise<void> {
  const id = await createRun(github, check);
  for (let sent = ANNOTATIONS_A_REQUEST; sent < check.annotations.length; sent += ANNOTATIONS_A_REQUEST) {
    onSent(sent);
    await appendAnnotations(github, id, check, sent);
  }
}

async function createRun({ api, repo, retry }: GitHub, check: Check): Promise<number> {
  const { name, commit, conclusion } = check;
  const externalId = randomUUID();
  const run = { ...repo, name, head_sha: commit, external_id: externalId, conclusion, output: outputFrom(check, 0) };
  const query = { ...repo, ref: commit, check_name: name, filter: 'all', per_page: 100 } as const;
  return retry(
    async () => (await api.rest.checks.create(run)).data.id,
    async () => {
      const runs = await api.paginate(api.rest.checks.listForRef, query);
      return runs.find(({ external_id }) => external_id === externalId)?.id ?? null;
    },
  );
}

async function appendAnnotations({ api, repo, retry }: GitHub, id: number, check: Check, sent: number): Promise<void> {
  const run = { ...repo, check_run_id: id };
  await retry(
    async () => (await api.rest.checks.update({ ...run, output: outputFrom(check, sent) })).data,
    async () => {
      const { data } = await api.rest.checks.get(run);
      return data.output.annotations_count > sent ? data : null;
    },
  );
}

/** An update replaces the whole output, so each batch of annotations carries the text again. */
function outputFrom({ output, annotations }: Check, first: number) {
  const batch = annotations.slice(first, first + ANNOTATIONS_A_REQUEST);
  return {
    ...output,
    annotations: batch.map(({ file, start, end, level, title, message }) => ({
      path: file,
      start_line: start,
      end_line: end,
      annotation_level: level,
      title,
      message,
    })),
  };
}
