// Classifies the errors of GitHub's API, and tells the user how to fix each.
import { messageOf } from '../support/errors.ts';

const FORK_ADVICE = `A pull request from a fork has a read-only token: see "Forks" in testreach's docs/action.md.`;

/** Octokit's error. A dropped connection or a timeout has status 500 and no response. */
export interface HttpError extends Error {
  status: number;
  response?: { headers: Record<string, string | undefined> };
}

export function isHttpError(error: unknown): error is HttpError {
  return error instanceof Error && 'status' in error && typeof error.status === 'number';
}

/** GitHub uses 403 both for a rate limit and for a missing permission, so the headers and the message decide. */
export function isRateLimit({ status, message, response }: HttpError): boolean {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
}

/** What went wrong and what to do about it. `permission` is the one that the request needs. */
export function explainFailure(error: unknown, permission: string): string {
  if (!isHttpError(error)) return messageOf(error);
  // Octokit ends its message with a link to the API's documentation.
  const reason = error.message.replace(/ - https:\S+$/, '');
  const cause = error.response ? `GitHub answered ${error.status} (${reason})` : `GitHub did not respond (${reason})`;
  return `${cause}. ${adviceFor(error, permission)}`;
}

function adviceFor(error: HttpError, permission: string): string {
  if (isRateLimit(error)) return 'The token is rate limited. Run the job again later.';
  if (error.status >= 500) return 'Run the job again when GitHub can be reached.';
  if (error.status === 401) return 'Check the input "github-token".';
  if (/GitHub App/.test(error.message))
    return 'A personal access token cannot do this. Leave "github-token" out to use the job\'s own token.';
  if (error.status === 403 || error.status === 404)
    return `Give the job the permission "${permission}". ${FORK_ADVICE}`;
  return 'If this persists, report it as a bug in testreach.';
}
