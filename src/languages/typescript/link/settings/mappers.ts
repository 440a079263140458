// Settings that replace one import with another: jest's `moduleNameMapper`, and `alias` of Vite and Babel's resolver.
import { joinPath } from '../../../../support/paths.ts';
import type { AliasEntry } from './alias-tables.ts';
import type { Part } from './configurations.ts';
import { linearRegExp } from './linear-regexp.ts';

export interface Mapper {
  /** What the specifier becomes: paths or package names, as the settings would write them. Null with no match. */
  apply(specifier: string): string[] | null;
  /** False if it may match more than the runner's does, in which case a later mapper may be the one that applies. */
  isExact: boolean;
  /** The replacements that do not depend on the specifier, such as a stub for every image. */
  fixed: string[];
}

export interface Mappers {
  /** In each table, the first mapper that matches applies. */
  tables: Mapper[][];
  /** False if some pattern or replacement could not be read. */
  isComplete: boolean;
}

/** Compiled once for each table, since many packages may share one preset. */
const compiledTables = new WeakMap<AliasEntry[], (Mapper | null)[]>();

export function mappersOf({ mentions }: Part): Mappers {
  const tables = (mentions ?? []).flatMap(({ text, entries }) => {
    if (!entries) return [];
    const table = compiledTables.get(entries) ?? entries.map((entry) => mapperOf(entry, text === 'moduleNameMapper'));
    compiledTables.set(entries, table);
    return [table];
  });
  return {
    tables: tables.map((table) => table.filter((each) => each !== null)),
    isComplete: !tables.flat().includes(null),
  };
}

/** The paths that a replacement may mean. `<rootDir>/a`, `/a`, `./a` and `a` all start at a folder of the settings. */
export function replacementPaths(replacement: string, { folders }: Part): string[] {
  return folders.map((folder) => joinPath(folder, replacement.replace(/^<rootDir>/, '.')));
}

/** jest replaces the whole specifier. An `alias` replaces only the part that matched. */
function mapperOf({ find, isPattern, replacements }: AliasEntry, replacesWhole: boolean): Mapper | null {
  if (find === null || replacements === null) return null;
  // Babel's resolver writes a group as `\1`.
  const templates = replacements.map((each) => each.replace(/\\(?=\d)/g, '$'));
  const fixed = templates.filter((each) => !/\$\d/.test(each));
  // For Babel's resolver, a key that starts with `^` or ends with `$` is a regular expression.
  if (!replacesWhole && !isPattern && !/^\^|.\$$/.test(find))
    return { fixed, isExact: true, apply: (specifier) => replacePrefix(specifier, find, templates) };

  const compiled = linearRegExp(find);
  if (!compiled) return null;
  const apply = (specifier: string): string[] | null => {
    const match = compiled.pattern.exec(specifier);
    if (!match) return null;
    const filled = templates.map((each) => each.replace(/\$(\d+)/g, (_, group: string) => match[Number(group)] ?? ''));
    if (replacesWhole) return filled;
    const [before, after] = [specifier.slice(0, match.index), specifier.slice(match.index + match[0].length)];
    return filled.flatMap((each) => [before + each + after, `${before}${each}/${after}`]);
  };
  return { fixed, isExact: compiled.isExact, apply };
}

/** The alias `@` matches `@` and `@/cart`, but not `@shop/money`. */
function replacePrefix(specifier: string, find: string, replacements: string[]): string[] | null {
  const prefix = find.replace(/\/$/, '');
  if (specifier !== prefix && !specifier.startsWith(`${prefix}/`)) return null;
  return replacements.map((each) => each + specifier.slice(prefix.length));
}
