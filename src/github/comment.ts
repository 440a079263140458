// The one comment on a pull request, updated in place.
import type { GitHub } from './client.ts';
import { isHttpError } from './failure.ts';
import { headCommitOf } from './pulls.ts';

export interface Comment {
  pullNumber: number;
  /** The commit that the body describes. */
  commit: string;
  /** Each key has a comment of its own. */
  key: string;
  body: string;
  /** If false, an old comment is brought up to date, but no new one is made. */
  mayCreate: boolean;
}

export type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'not-needed' | 'superseded';

interface Posted {
  id: number;
  body?: string;
}

export async function postComment(github: GitHub, comment: Comment): Promise<CommentOutcome> {
  const { api, repo, retry } = github;
  const marker = `<!-- testreach:${encodeURIComponent(comment.key)} -->`;
  const body = `${marker}\n${comment.body.trimEnd()}`;
  const find = (): Promise<Posted[]> => findOwnComments(github, comment.pullNumber, marker);

  const [old, ...twins] = await retry(find);
  if (!old && !comment.mayCreate) return 'not-needed';
  if (old?.body === body && twins.length === 0) return 'unchanged';
  // Asked last, to leave a newer run as little time as possible to overtake this one.
  if ((await headCommitOf(github, comment.pullNumber)) !== comment.commit) return 'superseded';
  if (old) {
    await retry(() => api.rest.issues.updateComment({ ...repo, comment_id: old.id, body }));
    // Two jobs with one key can each create a comment at the same moment. The spare one would go stale.
    for (const { id } of twins)
      await retry(() => api.rest.issues.deleteComment({ ...repo, comment_id: id })).catch(unlessGone);
    return 'updated';
  }
  const create = async (): Promise<Posted> =>
    (await api.rest.issues.createComment({ ...repo, issue_number: comment.pullNumber, body })).data;
  await retry(create, async () => (await find())[0] ?? null);
  return 'created';
}

/** Anyone can paste the marker, so the author must match as well. */
async function findOwnComments({ api, repo }: GitHub, pullNumber: number, marker: string): Promise<Posted[]> {
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  // Unlike GET /user, this answers for every kind of token.
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  return marked.filter(({ user }) => user?.login === viewer.login);
}

function unlessGone(error: unknown): void {
  if (!isHttpError(error) || error.status !== 404) throw error;
}
