// Classifies the errors of GitHub's API.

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
