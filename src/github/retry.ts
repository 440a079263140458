// Retries a request after a rate limit or a server error, for a limited time.
import { setTimeout as sleep } from 'node:timers/promises';
import { type HttpError, isHttpError, isRateLimit } from './failure.ts';

/**
 * A write can be applied even though its request fails. For a write that must not be repeated, such as creating a
 * comment, `findEarlierResult` is called before each retry. It returns what the failed request created, or null.
 */
export type Retry = <T>(request: () => Promise<T>, findEarlierResult?: () => Promise<T | null>) => Promise<T>;

const MAX_ATTEMPTS = 4;
const FIRST_DELAY_MS = 500;

/** The wait that GitHub recommends when a rate-limit response does not give one. */
const RATE_LIMIT_DELAY_MS = 60_000;

/** No retry starts later than this after `createRetry` was called. */
const RETRY_PERIOD_MS = 90_000;

export function createRetry(): Retry {
  const deadline = Date.now() + RETRY_PERIOD_MS;
  return async (request, findEarlierResult) => {
    for (let attempt = 1; ; attempt++) {
      try {
        const earlierResult = attempt > 1 ? await findEarlierResult?.() : null;
        return earlierResult ?? (await request());
      } catch (error) {
        const delay = isHttpError(error) ? retryDelay(error, attempt) : null;
        if (delay === null || attempt === MAX_ATTEMPTS || Date.now() + delay > deadline) throw error;
        await sleep(delay);
      }
    }
  };
}

/** The milliseconds to wait before retrying, or null if a retry cannot help. */
function retryDelay(error: HttpError, attempt: number): number | null {
  if (error.status < 500 && !isRateLimit(error)) return null;
  const headers = error.response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  if (error.status >= 500) return FIRST_DELAY_MS * 2 ** (attempt - 1);
  const reset = headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) : Number.NaN;
  return reset >= 0 ? Math.max(reset * 1000 - Date.now(), FIRST_DELAY_MS) : RATE_LIMIT_DELAY_MS;
}
