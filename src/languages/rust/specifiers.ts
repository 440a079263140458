// What a Rust file asks of the linker, written as an import specifier.

export type Request =
  /** `mod name;` inside the given inline modules. */
  | { kind: 'mod'; name: string; inline: string[]; path: string | null; testOnly: boolean; features: string[] }
  | { kind: 'crate' }
  /** The module so many levels above the file's own. */
  | { kind: 'super'; levels: number }
  | { kind: 'extern' | 'macro'; name: string }
  /** A file taken in by `include!` or `include_str!`. */
  | { kind: 'include'; path: string };

export function specifierOf(request: Request): string {
  return JSON.stringify(request);
}

export function requestOf(specifier: string): Request {
  return JSON.parse(specifier);
}

/** The name of the unit that stands for a documentation example. */
export const DOCTEST = 'doctest';
