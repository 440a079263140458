// Tries a request again after a rate limit or a server's failure, for a bounded time.
import { setTimeout as sleep } from 'node:timers/promises';
import { type HttpError, isHttpError, isRateLimit } from './failure.ts';

/**
 * A write can fail after it has taken effect. For one that must not happen twice,
 * `findEffect` looks for that effect before each further try, and gives null if there is none.
 */
export type Retry = <T>(request: () => Promise<T>, findEffect?: () => Promise<T | null>) => Promise<T>;

const MAX_ATTEMPTS = 4;
const FIRST_PAUSE_MS = 500;

/** What GitHub asks for after a rate limit that names no time. */
const RATE_LIMIT_PAUSE_MS = 60_000;

/** For all the requests of one connection together. */
const PATIENCE_MS = 90_000;

export function retrying(): Retry {
  const deadline = Date.now() + PATIENCE_MS;
  return async (request, findEffect) => {
    for (let attempt = 1; ; attempt++) {
      try {
        const effect = attempt > 1 ? await findEffect?.() : null;
        return effect ?? (await request());
      } catch (error) {
        const pause = isHttpError(error) ? pauseAfter(error, attempt) : null;
        if (pause === null || attempt === MAX_ATTEMPTS || Date.now() + pause > deadline) throw error;
        await sleep(pause);
      }
    }
  };
}

/** In milliseconds. Null if another try cannot help. */
function pauseAfter(error: HttpError, attempt: number): number | null {
  if (error.status < 500 && !isRateLimit(error)) return null;
  const headers = error.response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  if (error.status >= 500) return FIRST_PAUSE_MS * 2 ** (attempt - 1);
  const reset = headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) : Number.NaN;
  return reset >= 0 ? Math.max(reset * 1000 - Date.now(), FIRST_PAUSE_MS) : RATE_LIMIT_PAUSE_MS;
}
