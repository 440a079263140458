// Runs a regular expression from the repository in time proportional to the text, so that none can hang the analysis.
import { setV8Flag } from '../../../../support/v8-flag.ts';

/** `(?!a)` or `(?<=a)`, with no group inside. */
const LOOKAROUND = /\(\?<?[=!][^()]*\)/g;

/**
 * Compiles for V8's engine that does not backtrack. That engine has no lookarounds, so they are dropped, and the result
 * then matches more. Null if the expression is invalid, or needs backtracking for another reason: `(a)\1`.
 */
export function linearRegExp(source: string): { pattern: RegExp; isExact: boolean } | null {
  setV8Flag('--enable-experimental-regexp-engine', '--no-enable-experimental-regexp-engine');
  const simplified = source.replaceAll(LOOKAROUND, '');
  try {
    return { pattern: new RegExp(simplified, 'l'), isExact: simplified === source };
  } catch {
    return null;
  }
}
