// The check run and its annotations.
import { randomUUID } from 'node:crypto';
import type { Annotation } from '../render/annotations.ts';
import type { CheckText } from '../render/check.ts';
import type { GitHub } from './client.ts';

export interface Check extends CheckText {
  commit: string;
  annotations: readonly Annotation[];
}

const ANNOTATIONS_PER_REQUEST = 50;

/**
 * Creates a check run and sends its annotations in batches. An existing run is never reused, because annotations cannot
 * be removed from it. The run is created as completed, so that a later failure cannot leave it pending. Before each
 * further batch, `onSent` is called with the number of annotations sent so far.
 */
export async function postCheck(github: GitHub, check: Check, onSent: (annotations: number) => void): Promise<void> {
  const id = await createRun(github, check);
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < check.annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    onSent(sent);
    await appendAnnotations(github, id, check, sent);
  }
}

/** Returns the run's id. The random external id lets a retry find a run that a failed request did create. */
async function createRun({ api, repo, retry }: GitHub, check: Check): Promise<number> {
  const { name, commit, conclusion } = check;
  const externalId = randomUUID();
  const run = {
    ...repo,
    name,
    head_sha: commit,
    external_id: externalId,
    conclusion,
    output: outputWithBatch(check, 0),
  };
  const query = { ...repo, ref: commit, check_name: name, filter: 'all', per_page: 100 } as const;
  return retry(
    async () => (await api.rest.checks.create(run)).data.id,
    async () => {
      const runs = await api.paginate(api.rest.checks.listForRef, query);
      return runs.find(({ external_id }) => external_id === externalId)?.id ?? null;
    },
  );
}

/** Sends the batch that starts at index `sent`. A retry first checks whether the failed request did add it. */
async function appendAnnotations({ api, repo, retry }: GitHub, id: number, check: Check, sent: number): Promise<void> {
  const run = { ...repo, check_run_id: id };
  await retry(
    async () => (await api.rest.checks.update({ ...run, output: outputWithBatch(check, sent) })).data,
    async () => {
      const { data } = await api.rest.checks.get(run);
      return data.output.annotations_count > sent ? data : null;
    },
  );
}

/** The output with the batch that starts at `first`. An update replaces the text, so every batch repeats it. */
function outputWithBatch({ output, annotations }: Check, first: number) {
  const batch = annotations.slice(first, first + ANNOTATIONS_PER_REQUEST);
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
