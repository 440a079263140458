/** The set of the words in a text, so that a long list of names need not take a line for each. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Matches a whole string against any of the words, each a regular expression: `get\w* set` matches `getAll`. */
export function wordPattern(text: string): RegExp {
  return new RegExp(`^(?:${[...wordSet(text)].join('|')})$`);
}

/** Matches what any of the patterns matches, so that a long expression can be split over lines. Flags are dropped. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}
