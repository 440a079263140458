// Tells GitHub's failures apart, and words the cure for each.
import { messageOf } from '../support/errors.ts';

const FORKS = `A pull request from a fork cannot have write permissions: see "Forks" in testreach's docs/action.md.`;

/** Octokit's error. A cut connection or a timeout has status 500 and no response. */
export interface HttpError extends Error {
  status: number;
  response?: { headers: Record<string, string | undefined> };
}

export function isHttpError(error: unknown): error is HttpError {
  return error instanceof Error && 'status' in error && typeof error.status === 'number';
}

/** A 403 is a rate limit as well as a missing permission. */
export function isRateLimit({ status, message, response }: HttpError): boolean {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
}

/** What went wrong and what to do about it. `permission` is the one that the request needs. */
export function explainFailure(error: unknown, permission: string): string {
  if (!isHttpError(error)) return messageOf(error);
  const reason = error.message.replace(/ - https:\S+$/, '');
  const cause = error.response ? `GitHub answered ${error.status} (${reason})` : `GitHub gave no answer (${reason})`;
  return `${cause}. ${cureFor(error, permission)}`;
}

function cureFor(error: HttpError, permission: string): string {
  if (isRateLimit(error)) return 'The token is rate limited. Run the job again later.';
  if (error.status >= 500) return 'Run the job again when GitHub can be reached.';
  if (error.status === 401) return 'Check the input "github-token".';
  if (/GitHub App/.test(error.message))
    return 'A personal access token cannot do this. Leave "github-token" out to use the job\'s own token.';
  if (error.status === 403 || error.status === 404) return `Give the job the permission "${permission}". ${FORKS}`;
  return 'If this persists, report it as a bug in testreach.';
}
