// Builds the path patterns of `FileRead` facts from the parts of an expression.
import type { PathPattern } from '../../facts/file-reads.ts';

export const UNKNOWN_PATH: PathPattern = { base: { kind: 'unknown' }, pattern: '' };
export const OWN_FILE: PathPattern = { base: { kind: 'file' }, pattern: '' };
export const OWN_FOLDER: PathPattern = parentPath(OWN_FILE);
export const PACKAGE_FOLDER: PathPattern = { base: { kind: 'package' }, pattern: '' };
export const WORKING_FOLDER: PathPattern = literalPath('.');

/** A string literal, which is a path from the working directory unless it is joined to another. */
export function literalPath(text: string): PathPattern {
  return { base: { kind: 'cwd' }, pattern: text };
}

export function namedPath(name: string): PathPattern {
  return { base: { kind: 'name', name }, pattern: '' };
}

export function modulePath(specifier: string): PathPattern {
  return { base: { kind: 'module', specifier }, pattern: '' };
}

export function parentPath({ base, pattern }: PathPattern, levels = 1): PathPattern {
  return { base, pattern: pattern + '/..'.repeat(levels) };
}

/** `join(folder, 'rules', name)`. */
export function joinPaths([first = UNKNOWN_PATH, ...rest]: readonly PathPattern[]): PathPattern {
  return { base: first.base, pattern: [first.pattern, ...rest.map(asSuffix)].join('/') };
}

/** `folder + '/rules/' + name`. */
export function concatenatePaths(parts: readonly PathPattern[]): PathPattern {
  const [first = UNKNOWN_PATH, ...rest] = parts.filter(({ base, pattern }) => base.kind !== 'cwd' || pattern !== '');
  return { base: first.base, pattern: first.pattern + rest.map(asSuffix).join('') };
}

export function filesBelow(folder: PathPattern): PathPattern {
  return joinPaths([folder, literalPath('*')]);
}

/** The files that a glob finds from a folder, or with no folder from wherever the glob itself starts. */
export function globFrom(folder: PathPattern | undefined, glob: PathPattern): PathPattern {
  const { base, pattern } = folder && !isAnchored(glob) ? joinPaths([folder, glob]) : glob;
  return { base, pattern: globAsPattern(pattern) };
}

/** Replaces each glob construct with `*`, which matches at least as much: `./page.{js,ts}` becomes `./page.*`. */
export function globAsPattern(glob: string): string {
  return glob.replace(/\*\*\/|\{[^}]*\}|\[[^\]]*\]|[?@+!]?\([^)]*\)|\?/g, '*');
}

/** Of the paths that an expression may have, as in `process.env.RULES ?? join(__dirname, 'rules')`, the best known. */
export function bestPath(options: readonly PathPattern[]): PathPattern {
  return options.find(isAnchored) ?? options.find(({ base }) => base.kind === 'name') ?? UNKNOWN_PATH;
}

/** Whether it starts at a file of the repository. Any other may be a string that is not a path at all. */
export function isAnchored({ base }: PathPattern): boolean {
  return base.kind === 'file' || base.kind === 'module' || base.kind === 'package';
}

function asSuffix({ base, pattern }: PathPattern): string {
  return base.kind === 'cwd' ? pattern : `*${pattern.includes('..') ? '' : pattern}`;
}
