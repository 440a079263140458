// Creates or updates the pull request comment, which is recognised by a hidden marker on its first line.
import { type GitHub, tokenLogin } from './client.ts';
import { isHttpError } from './failure.ts';
import { headCommitOf } from './pulls.ts';

export interface Comment {
  pullNumber: number;
  /** The commit that the body describes. */
  commit: string;
  /** Each key has a comment of its own. */
  key: string;
  body: string;
  /** If false, an existing comment is updated, but a new one is not created. */
  mayCreate: boolean;
}

export type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'not-needed' | 'superseded';

interface PostedComment {
  id: number;
  body?: string;
}

export async function postComment(github: GitHub, comment: Comment): Promise<CommentOutcome> {
  const { api, repo, retry } = github;
  const marker = `<!-- testreach:${encodeURIComponent(comment.key)} -->`;
  const body = `${marker}\n${comment.body.trimEnd()}`;
  const find = (): Promise<PostedComment[]> => findOwnComments(github, comment.pullNumber, marker);

  const [existing, ...duplicates] = await retry(find);
  if (!existing && !comment.mayCreate) return 'not-needed';
  if (existing?.body === body && duplicates.length === 0) return 'unchanged';
  // Checked just before writing, to minimise the chance of overwriting the comment of a run for a newer commit.
  if ((await headCommitOf(github, comment.pullNumber)) !== comment.commit) return 'superseded';
  if (existing) {
    await retry(() => api.rest.issues.updateComment({ ...repo, comment_id: existing.id, body }));
    // Two jobs with the same key can each create a comment at the same time. Only the first is kept up to date.
    for (const { id } of duplicates)
      await retry(() => api.rest.issues.deleteComment({ ...repo, comment_id: id })).catch(ignoreNotFound);
    return 'updated';
  }
  const create = async (): Promise<PostedComment> =>
    (await api.rest.issues.createComment({ ...repo, issue_number: comment.pullNumber, body })).data;
  await retry(create, async () => (await find())[0] ?? null);
  return 'created';
}

/** The comments that start with `marker` and were written by this token's user, since anyone can paste the marker. */
async function findOwnComments(github: GitHub, pullNumber: number, marker: string): Promise<PostedComment[]> {
  const { api, repo } = github;
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  const login = await tokenLogin(github);
  return marked.filter(({ user }) => user?.login === login);
}

function ignoreNotFound(error: unknown): void {
  if (!isHttpError(error) || error.status !== 404) throw error;
}
