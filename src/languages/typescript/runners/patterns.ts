// Reads the settings that choose files, and matches paths against them.
import picomatch from 'picomatch';
import { memoize } from '../../../support/collections.ts';
import { isWithin, relativeTo } from '../../../support/paths.ts';
import { field, located, type Value } from '../project/values.ts';

export type Matcher = (path: string) => boolean;

/** It matches nothing outside `folders`. */
export type BoundedMatcher = Matcher & { folders: string[] };

/** A setting that chooses files has a value that only running the configuration would give. */
export class UnreadableSetting extends Error {}

/** A setting that is a string or a list of them. Undefined if it is not set. */
export function stringsOf(settings: Value, ...keys: string[]): string[] | undefined {
  const values = listOf(settings, ...keys);
  if (values === undefined || values.every((item) => typeof item === 'string')) return values;
  throw new UnreadableSetting(keys.join('.'));
}

export function listOf(settings: Value, ...keys: string[]): Value[] | undefined {
  const value = field(settings, ...keys);
  if (value === null) throw new UnreadableSetting(keys.join('.'));
  return value === undefined ? undefined : [value].flat();
}

/** Patterns are compiled on first use, which is under the time limit. */
export const globOf = memoize((glob: string): Matcher => {
  const pattern = picomatch.makeRe(glob, { dot: true });
  return (path) => path !== '' && (path === glob || pattern.test(path));
});
export const regexOf = memoize((source: string): RegExp => new RegExp(source));

/** Matches repository paths against globs that are relative to `folder`. A glob that starts with `!` excludes. */
export function globsIn(folder: string, globs: readonly string[]): BoundedMatcher {
  const isNegated = (glob: string): boolean => /^!(?!\()/.test(glob);
  const wanted = globs.filter((glob) => !isNegated(glob)).map((glob) => splitGlob(folder, glob));
  const unwanted = globs.filter(isNegated).map((glob) => splitGlob(folder, glob.slice(1)));
  const matches: Matcher = (path) => matchesAny(wanted, path) && !matchesAny(unwanted, path);
  return Object.assign(matches, { folders: wanted.map(({ base }) => base) });
}

/** The folder is kept out of the glob, since its name may have glob syntax in it: `app/[id]`. */
interface SplitGlob {
  base: string;
  rest: string;
}

function splitGlob(folder: string, glob: string): SplitGlob {
  const [, climb = '', rest = ''] = /^((?:\.\.?\/)*)(.*)$/s.exec(glob[0] === '/' ? located('.', glob) : glob) ?? [];
  return { base: glob[0] === '/' ? '.' : located(folder, climb), rest };
}

function matchesAny(globs: readonly SplitGlob[], path: string): boolean {
  return globs.some(
    ({ base, rest }) =>
      rest !== '' && isWithin(path, base) && globOf(rest)(base === '.' ? path : path.slice(base.length + 1)),
  );
}

/** Like `globsIn`, but a glob that matches a folder also matches everything in it. */
export function treesIn(folder: string, globs: readonly string[]): BoundedMatcher {
  return globsIn(
    folder,
    globs.flatMap((glob) => (glob.endsWith('/**') ? glob : [glob, `${glob.replace(/\/$/, '')}/**`])),
  );
}

/** Whether a part of the path below `folder` starts with a dot. Most glob libraries skip those. */
export function isHidden(folder: string, path: string): boolean {
  return /(?:^|\/)\.[^./]/.test(relativeTo(folder, path));
}

/** Any runner would take a path that starts with a dash for an option. */
export function asOperand(path: string): string {
  return path.replace(/^(?=-)/, './');
}
