import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/typescript/hints.ts
var PATTERNS = {
  inSourceTests: /import\.meta\.vitest/,
  /** Distinguishes a file of tests from other code that a broad pattern takes in, such as `src/test-utils.js`. */
  mentionsTests: /(?<![\w.])(?:describe|it|test|suite)\s*[.(]|\bassert\b/,
  /** Under a script whose rules we do not know, only a test at the top level shows that a file is one of its tests. */
  startsTest: /^(?:describe|it|test|suite)\s*\(\s*['"`]/m,
  exports: /^export\s|\bexports\b/m
};
function hintsIn(text) {
  return Object.entries(PATTERNS).flatMap(([hint, pattern]) => pattern.test(text) ? hint : []);
}
function hasHint(hints, hint) {
  return hints.includes(hint);
}
function hasExports(text) {
  return PATTERNS.exports.test(text);
}

export {
  hintsIn,
  hasHint,
  hasExports
};
