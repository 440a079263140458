// Patterns in which `*` stands for any text, as in a computed import or a path alias.

/**
 * What the one `*` of `pattern` matches: `cart` for `~/*` and `~/cart`. It is '' with no `*`, and null with no match.
 */
export function starMatch(pattern: string, text: string): string | null {
  const [prefix = '', suffix] = pattern.split('*');
  if (suffix === undefined) return pattern === text ? '' : null;
  const fits = text.length >= prefix.length + suffix.length && text.startsWith(prefix) && text.endsWith(suffix);
  return fits ? text.slice(prefix.length, text.length - suffix.length) : null;
}

/** Whether `text` matches a pattern with any number of stars. It does not backtrack, so no pattern can make it slow. */
export function matchesPattern(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let offset = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, offset);
    if (found === -1) return false;
    offset = found + part.length;
  }
  return text.length - offset >= last.length && text.endsWith(last);
}
