// What the rules for roles need to know of a file's text.
const PATTERNS = {
  inSourceTests: /import\.meta\.vitest/,
  /** Distinguishes a file of tests from other code that a broad pattern takes in, such as `src/test-utils.js`. */
  mentionsTests: /(?<![\w.])(?:describe|it|test|suite)\s*[.(]|\bassert\b/,
  /** Under a script whose rules we do not know, only a test at the top level shows that a file is one of its tests. */
  startsTest: /^(?:describe|it|test|suite)\s*\(\s*['"`]/m,
  exports: /^export\s|\bexports\b/m,
};

export function hintsIn(text: string): string[] {
  return Object.entries(PATTERNS).flatMap(([hint, pattern]) => (pattern.test(text) ? hint : []));
}

export function hasHint(hints: readonly string[], hint: keyof typeof PATTERNS): boolean {
  return hints.includes(hint);
}

export function hasExports(text: string): boolean {
  return PATTERNS.exports.test(text);
}
