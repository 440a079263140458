/** A long list of names, written as a paragraph rather than as a line for each. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** As `wordSet`, for names that are regular expressions. It matches a whole text. */
export function wordPattern(text: string): RegExp {
  return new RegExp(`^(?:${[...wordSet(text)].join('|')})$`);
}

/** A long regular expression, written as a line for each alternative. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}
