/** A long list of names, written as a paragraph rather than as a line for each. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
