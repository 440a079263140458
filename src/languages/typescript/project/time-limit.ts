// Stops pattern matching that does not end.
import { createContext, Script } from 'node:vm';

/** Far more than the patterns of any real project take for one batch of files. */
const LIMIT_MS = 3000;
const MIN_BATCH = 120;
const MAX_BATCH = 2000;

const context = createContext({});
const script = new Script('compute()');

/**
 * Null if `compute` is too slow or meets an invalid pattern. Regular expressions and globs come from the pull request,
 * and one such as `(a+)+$` can backtrack for years. `node:vm` is used only because it can interrupt our own function.
 */
export function withinTimeLimit<T>(compute: () => T): T | null {
  context.compute = compute;
  try {
    return script.runInContext(context, { timeout: LIMIT_MS }) as T;
  } catch {
    return null;
  }
}

/**
 * Gives null for a path that meets an invalid pattern, and for every new path once a batch has been too slow.
 *
 * Each use of the timer starts a thread, so a path is matched together with the next of `likely`. Each batch is larger
 * than the last, which keeps both the work for a few paths and the number of batches for many paths small.
 */
export function timeLimited(
  matches: (path: string) => boolean | null,
  likely: Iterator<string>,
): (path: string) => boolean | null {
  const known = new Map<string, boolean | null>();
  let isTooSlow = false;
  const match = (path: string): boolean | null => {
    try {
      return matches(path);
    } catch {
      return null;
    }
  };
  return (path) => {
    const verdict = known.get(path);
    if (verdict !== undefined || isTooSlow) return verdict ?? null;
    const batch = [path, ...take(likely, Math.min(MIN_BATCH + 2 * known.size, MAX_BATCH))];
    const verdicts = withinTimeLimit(() => batch.map(match));
    isTooSlow = verdicts === null;
    for (const [index, each] of verdicts?.entries() ?? []) known.set(batch[index] as string, each);
    return known.get(path) ?? null;
  };
}

function take<T>(items: Iterator<T>, count: number): T[] {
  const taken: T[] = [];
  while (taken.length < count) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
