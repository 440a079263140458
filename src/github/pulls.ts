// Looks up pull requests.
import type { GitHub } from './client.ts';

export interface Branch {
  /** Such as `acme/shop`. */
  repository: string;
  name: string;
  commit: string;
}

export async function headCommitOf({ api, repo, retry }: GitHub, pullNumber: number): Promise<string> {
  const { data } = await retry(() => api.rest.pulls.get({ ...repo, pull_number: pullNumber }));
  return data.head.sha;
}

/** The open pull requests from this branch at this commit. GitHub's search by commit would miss those from forks. */
export async function findPulls(
  { api, repo, retry }: GitHub,
  head: Branch,
): Promise<{ number: number; base: string }[]> {
  const label = `${head.repository.split('/')[0]}:${head.name}`;
  const pulls = await retry(() => api.paginate(api.rest.pulls.list, { ...repo, head: label, per_page: 100 }));
  return pulls
    .filter((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository)
    .map((pull) => ({ number: pull.number, base: pull.base.ref }));
}
