// How the settings of runners and compilers change what an import means.

import { posix } from 'node:path';
import { memoize, unique } from '../../../support/collections.ts';
import { isWithin, joinPath } from '../../../support/paths.ts';
import { starMatch } from '../../../support/star-patterns.ts';
import { isTable, settingsAt, stringsAt } from '../project/settings.ts';
import { aliasesOfApplication } from './front-ends/aliases.ts';
import type { Application } from './front-ends/applications.ts';
import type { Configuration, Configurations, Part } from './settings/configurations.ts';
import { type Mapper, mappersOf, replacementPaths } from './settings/mappers.ts';
import { type Alias, aliasesOf, compilerOptionsOf, jsxSourceOf } from './settings/tsconfig.ts';

/** What one mapper turns a specifier into. */
export interface Replacement {
  /** As the settings write it, in order of precedence. It may be relative to the importer, or a package's name. */
  specifiers: string[];
  /** The same, as paths from the settings' own folders. */
  paths: string[];
}

/** Presets that set `haste` for React Native. They are installed, so we cannot read them. */
const NATIVE_PRESET = /^(?:react-native|jest-expo|@react-native\/|@testing-library\/react-native)/;
const NATIVE_PLATFORMS = ['native', 'ios', 'android', 'web'];

export class Aliases {
  readonly #configurations: Configurations;
  readonly #applications: Application[];

  constructor(configurations: Configurations, applications: Application[]) {
    this.#configurations = configurations;
    this.#applications = applications;
  }

  /**
   * The paths that a bare specifier may mean, in order of precedence: `src/cart` for `~/cart` and `"~/*": ["src/*"]`.
   */
  expand(file: string, specifier: string): string[] {
    return this.#for(file).aliases.flatMap(({ pattern, targets }) => {
      const star = starMatch(pattern, specifier);
      return star === null ? [] : targets.map((target) => joinPath(target.replace('*', () => star)));
    });
  }

  /** What the runners' mappers replace any specifier with, a relative one included. */
  replacements(file: string, specifier: string): Replacement[] {
    const found: Replacement[] = [];
    for (const { part, table } of this.#for(file).tables) {
      for (const { apply, isExact } of table) {
        const specifiers = apply(specifier);
        if (specifiers) found.push({ specifiers, paths: specifiers.flatMap((each) => replacementPaths(each, part)) });
        if (specifiers && isExact) break;
      }
    }
    return found;
  }

  /**
   * Whether an alias matches the specifier. The catch-all `*` of `baseUrl` does not count, as it also matches `react`.
   */
  isAlias(file: string, specifier: string): boolean {
    return this.#for(file).aliases.some(({ pattern }) => pattern !== '*' && starMatch(pattern, specifier) !== null);
  }

  /** Whether a configuration computes an alias, so that we cannot read it: `alias: makeAliases()`. */
  hasUnreadable(file: string): boolean {
    return this.#for(file).hasUnreadable;
  }

  /** Whether an import of `./device` may load `device.ios.js`, for the suffix `ios`. A custom resolver may try any. */
  triesSuffix(file: string, suffix: string): boolean {
    const { suffixes, hasResolver } = this.#for(file);
    return suffixes.includes(suffix) || (hasResolver && !/^(?:d|test|spec|stories|bench|config)$/.test(suffix));
  }

  /** Every module that may provide the file's JSX runtime: a package's name, or `/` and a path from the root. */
  jsxSources(file: string): string[] {
    return this.#for(file).jsxSources;
  }

  #for(file: string): Rules {
    return this.#rulesIn(posix.dirname(file));
  }

  readonly #rulesIn = memoize((folder: string): Rules => {
    const all = this.#configurations.over(folder).map(this.#rulesOf);
    const applications = this.#applications.filter((each) => isWithin(folder, each.folder));
    return {
      aliases: [...all.flatMap(({ aliases }) => aliases), ...applications.flatMap(this.#aliasesOf)],
      tables: all.flatMap(({ tables }) => tables),
      suffixes: all.flatMap(({ suffixes }) => suffixes),
      jsxSources: unique([
        // Only the nearest tsconfig compiles the file.
        ...all.flatMap(({ compiledJsx }) => compiledJsx ?? []).slice(0, 1),
        ...all.flatMap(({ jsxSources }) => jsxSources),
      ]),
      hasUnreadable: all.some(({ hasUnreadable }) => hasUnreadable),
      hasResolver: all.some(({ hasResolver }) => hasResolver),
    };
  });

  readonly #rulesOf = memoize(rulesOf);
  readonly #aliasesOf = memoize(aliasesOfApplication);
}

interface Rules {
  aliases: Alias[];
  tables: { part: Part; table: Mapper[] }[];
  suffixes: string[];
  jsxSources: string[];
  compiledJsx?: string | undefined;
  hasUnreadable: boolean;
  hasResolver: boolean;
}

function rulesOf(configuration: Configuration): Rules {
  const { tool, parts } = configuration;
  const options = tool === 'tsconfig' ? compilerOptionsOf(configuration) : [];
  const others = tool === 'tsconfig' ? [] : parts;
  return {
    aliases: [...options.flatMap(aliasesOf), ...others.flatMap((part) => searchPathsOf(part, tool))],
    tables: others.flatMap((part) => mappersOf(part).tables.map((table) => ({ part, table }))),
    suffixes: parts.flatMap(suffixesOf),
    jsxSources: others.flatMap(({ settings, folders }) =>
      stringsAt(settings, ['importSource', 'jsxImportSource']).flatMap((source) =>
        folders.map((folder) => jsxSourceOf(folder, source)),
      ),
    ),
    compiledJsx: options.find(({ jsxImportSource }) => jsxImportSource)?.jsxImportSource,
    hasUnreadable: others.some((part) => !mappersOf(part).isComplete),
    hasResolver: tool === 'runner' && parts.some(({ settings }) => settingsAt(settings, ['resolver']).length > 0),
  };
}

/** Where else a bare specifier is looked for: jest's `modulePaths`, `root` of Babel's resolver, `paths` of `.swcrc`. */
function searchPathsOf(part: Part, tool: Configuration['tool']): Alias[] {
  const { file, settings } = part;
  const roots = stringsAt(settings, tool === 'runner' ? ['modulePaths', 'moduleDirectories'] : ['root']);
  const swc = settingsAt(settings, ['jsc']).filter(isTable);
  return [
    ...swc.flatMap((compilerOptions) => {
      const parts = [{ ...part, settings: { compilerOptions }, mentions: [] }];
      return compilerOptionsOf({ file, tool, folder: '.', parts }).flatMap(aliasesOf);
    }),
    { pattern: '*', targets: roots.flatMap((root) => replacementPaths(`${root}/*`, part)) },
  ];
}

/** `native` for the extension `.native.js`, for the platform `native` and for tsconfig's module suffix `.native`. */
function suffixesOf({ settings }: Part): string[] {
  const extensions = stringsAt(settings, ['moduleFileExtensions', 'extensions']);
  const isNative = stringsAt(settings, ['preset']).some((preset) => NATIVE_PRESET.test(preset));
  return [
    ...extensions.flatMap((extension) => /^\.?([^.]+)\.\w+$/.exec(extension)?.[1] ?? []),
    ...stringsAt(settings, ['defaultPlatform', 'platforms', 'moduleSuffixes']).map((each) => each.replace(/^\./, '')),
    ...(isNative ? NATIVE_PLATFORMS : []),
  ];
}
