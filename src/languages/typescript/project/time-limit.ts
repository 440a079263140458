// Stops pattern matching that does not end.
import { createContext, Script } from 'node:vm';

/** Far more than the patterns of any real project take for one package's files. */
const LIMIT_MS = 3000;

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
