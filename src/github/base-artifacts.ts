// Finds the base reports, recordings and indexes that pushes to a branch have uploaded. Any run can upload an artifact of
// any name, a fork's included, so only what GitHub says of the run decides whether one is trusted.
import type { GitHub } from './client.ts';

export interface BaseArtifact {
  id: number;
  runId: number;
  commit: string;
  size_in_bytes: number;
  isExpired: boolean;
  /** When it was uploaded, in milliseconds since 1970. */
  time: number;
}

/** Each page has 100 artifacts of the name, of all branches. */
const MAX_PAGES = 10;

/** The newest first. The search stops at the page that has an unexpired one for `wantedCommit`. */
export async function listBaseArtifacts(
  { api, repo, retry }: GitHub,
  name: string,
  branch: string,
  wantedCommit: string,
): Promise<BaseArtifact[]> {
  const found: BaseArtifact[] = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data, headers } = await retry(() =>
      api.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100, page }),
    );
    for (const { id, size_in_bytes, expired, created_at, workflow_run: run } of data.artifacts) {
      if (!run?.id || !run.head_sha || run.head_branch !== branch || run.head_repository_id !== run.repository_id)
        continue;
      const time = Date.parse(created_at ?? '');
      found.push({ id, runId: run.id, commit: run.head_sha, size_in_bytes, isExpired: expired, time });
    }
    const isFound = found.some(({ commit, isExpired }) => commit === wantedCommit && !isExpired);
    if (isFound || !headers.link?.includes('rel="next"')) break;
  }
  // Ids do not always increase, so the time decides.
  return found.sort((a, b) => b.time - a.time || b.id - a.id);
}

/** A pull request from `main` into another branch also has `main` as its head, but runs the code of its merge. */
export async function isFromPush({ api, repo, retry }: GitHub, { runId }: BaseArtifact): Promise<boolean> {
  const { data } = await retry(() => api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
  return data.event === 'push';
}

/** Whether its run was for `base` or an ancestor. A push of a tag that is named like the branch is listed as the branch's. */
export async function isInHistoryOf(
  { api, repo, retry }: GitHub,
  { commit }: BaseArtifact,
  base: string,
): Promise<boolean> {
  if (commit === base) return true;
  const request = { ...repo, basehead: `${base}...${commit}`, per_page: 1 };
  const { data } = await retry(() => api.rest.repos.compareCommitsWithBasehead(request));
  return data.status === 'behind';
}

/** The artifact client, and so the upload, works only on github.com and GitHub Enterprise Cloud. */
export function supportsArtifacts(serverUrl: string): boolean {
  return /^github\.com$|\.(?:ghe\.com|localhost)$/i.test(new URL(serverUrl).hostname);
}
