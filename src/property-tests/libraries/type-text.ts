// Takes apart a type as it is written, for the languages whose types are only names and brackets.

/** Splits at each `separator` that is outside all brackets and quotes. */
export function splitTopLevel(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'(?!\w)|->|./gs)) {
    if (/^[([<]$/.test(token)) depth++;
    else if (/^[)\]>]$/.test(token)) depth--;
    parts.push(depth === 0 && token === separator ? '' : parts.pop() + token);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** `typing.Dict[str, int]` and `std::vec::Vec<u8>` as the last part of the name, and the arguments. */
export function genericParts(text: string): [name: string, args: string[]] {
  const match = /^(?:\w+(?:\.|::))*(\w+)\s*(?:[[<](.*)[\]>])?$/s.exec(text.trim());
  return [match?.[1] ?? '', splitTopLevel(match?.[2] ?? '', ',')];
}

/** The items, unless any is missing. */
export function allOf<T>(items: readonly (T | null)[]): T[] | null {
  return items.includes(null) ? null : (items as T[]);
}

export function indent(lines: readonly string[], by: string): string[] {
  return lines.map((line) => by + line);
}
