// The one comment on a pull request, updated in place.
import type { GitHub } from './client.ts';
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
  const find = (): Promise<Posted | null> => findOwnComment(github, comment.pullNumber, marker);

  const old = await retry(find);
  if (!old && !comment.mayCreate) return 'not-needed';
  if (old?.body === body) return 'unchanged';
  // Asked last, to leave a newer run as little time as possible to overtake this one.
  if ((await headCommitOf(github, comment.pullNumber)) !== comment.commit) return 'superseded';
  if (old) {
    await retry(() => api.rest.issues.updateComment({ ...repo, comment_id: old.id, body }));
    return 'updated';
  }
  const create = async (): Promise<Posted> =>
    (await api.rest.issues.createComment({ ...repo, issue_number: comment.pullNumber, body })).data;
  await retry(create, find);
  return 'created';
}

/** Anyone can paste the marker, so the author must match as well. */
async function findOwnComment({ api, repo }: GitHub, pullNumber: number, marker: string): Promise<Posted | null> {
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return null;
  // Unlike GET /user, this answers for every kind of token.
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  return marked.find(({ user }) => user?.login === viewer.login) ?? null;
}
