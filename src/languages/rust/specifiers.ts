// Rust has no import strings, so each reference to another file is a `Request`, stored as JSON in an import's
// specifier.

export type Request =
  /** `mod name;`. `inline` names the `mod a { … }` blocks around it, and `path` is from `#[path = "…"]`. */
  | { kind: 'mod'; name: string; inline: string[]; path: string | null; testOnly: boolean; features: string[] }
  /** The root of the file's crate: `crate::`. */
  | { kind: 'crate' }
  /** The module that is `levels` above the file's own: 2 for `super::super::`. */
  | { kind: 'super'; levels: number }
  /** Another crate (`serde::`), or a macro (`cases!`). */
  | { kind: 'extern' | 'macro'; name: string }
  /** The file of `include!("table.rs")` or `include_str!("README.md")`. */
  | { kind: 'include'; path: string };

export function specifierOf(request: Request): string {
  return JSON.stringify(request);
}

export function requestOf(specifier: string): Request {
  return JSON.parse(specifier);
}

/** The name of the unit that stands for a documentation example. */
export const DOCTEST = 'doctest';
