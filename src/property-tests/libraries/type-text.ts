// Parses the text of Python and Rust types, which needs only names and brackets, and helps to build scaffolds.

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

/** `typing.Dict[str, int]` gives `Dict` and `[str, int]`. `std::vec::Vec<u8>` gives `Vec` and `[u8]`. */
export function genericParts(text: string): [name: string, args: string[]] {
  const match = /^(?:\w+(?:\.|::))*(\w+)\s*(?:[[<](.*)[\]>])?$/s.exec(text.trim());
  return [match?.[1] ?? '', splitTopLevel(match?.[2] ?? '', ',')];
}

/** The items, or null if any of them is null. */
export function allOf<T>(items: readonly (T | null)[]): T[] | null {
  return items.includes(null) ? null : (items as T[]);
}

export function indent(lines: readonly string[], by: string): string[] {
  return lines.map((line) => by + line);
}
