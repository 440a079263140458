// Import aliases: tsconfig's `paths` and `baseUrl`, and those of a test runner's configuration.

import { posix } from 'node:path';
import * as v from 'valibot';
import { compareText, groupBy, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import { starMatch } from '../../../support/star-patterns.ts';
import type { LinkInput } from '../../linker.ts';
import { lenient, readJson } from '../project/json.ts';
import type { Packages } from '../project/packages.ts';
import type { Alias, RunnerConfigs } from './runner-config.ts';

/** The options of a tsconfig and of those that it extends. `baseUrl` is relative to the repository root. */
interface CompilerOptions {
  baseUrl?: string;
  paths?: { folder: string; table: Record<string, string[]> };
  jsxImportSource?: string;
}

const TsConfig = v.object({
  extends: lenient(v.union([v.string(), v.array(v.string())])),
  compilerOptions: lenient(
    v.object({
      baseUrl: lenient(v.string()),
      paths: lenient(v.record(v.string(), v.array(v.string()))),
      jsxImportSource: lenient(v.string()),
    }),
  ),
});

export class Aliases {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #runners: RunnerConfigs;
  readonly #configsIn: Map<string, string[]>;

  constructor(project: LinkInput, packages: Packages, runners: RunnerConfigs) {
    this.#project = project;
    this.#packages = packages;
    this.#runners = runners;
    const configs = [...project.texts.keys()].filter((path) => /^[tj]sconfig.*\.json$/.test(posix.basename(path)));
    // The shortest name, `tsconfig.json`, comes first. The others are kept because it often only refers to them, and
    // the aliases are in `tsconfig.app.json`.
    configs.sort((a, b) => a.length - b.length || compareText(a, b));
    this.#configsIn = groupBy(configs, posix.dirname);
  }

  /**
   * The paths that a bare specifier may mean, in order of precedence: `src/cart` for `~/cart`, given
   * `"~/*": ["src/*"]`.
   */
  expand(file: string, specifier: string): string[] {
    return this.#aliasesIn(posix.dirname(file)).flatMap(({ pattern, targets }) => {
      const star = starMatch(pattern, specifier);
      return star === null ? [] : targets.map((target) => joinPath(target.replace('*', () => star)));
    });
  }

  /**
   * Whether an alias matches the specifier. The catch-all `*` of `baseUrl` does not count, as it also matches `react`.
   */
  isAlias(file: string, specifier: string): boolean {
    const aliases = this.#aliasesIn(posix.dirname(file));
    return aliases.some(({ pattern }) => pattern !== '*' && starMatch(pattern, specifier) !== null);
  }

  /** Whether a runner's configuration computes an alias, so that we cannot read it: `alias: makeAliases()`. */
  hasUnreadable(file: string): boolean {
    return this.#runners.above(file).some(({ hidesAliases }) => hidesAliases);
  }

  /** Every module that may provide the file's JSX runtime: a package's name, or `/` and a path from the root. */
  jsxSources(file: string): string[] {
    const compiled = this.#optionsAbove(file).flatMap(({ jsxImportSource }) => jsxImportSource ?? []);
    return [...compiled.slice(0, 1), ...this.#runners.above(file).flatMap(({ jsxSources }) => jsxSources)];
  }

  readonly #aliasesIn = memoize((folder: string): Alias[] => {
    // The lookups below take a file and start at its folder, so any file name will do.
    const file = `${folder}/file`;
    const ofRunners = this.#runners.above(file).flatMap(({ aliases }) => aliases);
    return [...this.#optionsAbove(file).flatMap(aliasesOf), ...ofRunners];
  });

  #optionsAbove(file: string): CompilerOptions[] {
    return foldersAbove(file).flatMap((folder) => (this.#configsIn.get(folder) ?? []).map(this.#options));
  }

  readonly #options = memoize((path: string) => this.#read(path, []));

  /** Reads a tsconfig and those that it extends. `extendedBy` lists the files that led here, which ends a cycle. */
  #read(path: string, extendedBy: string[]): CompilerOptions {
    if (extendedBy.includes(path)) return {};
    const folder = posix.dirname(path);
    const config = v.parse(TsConfig, { ...readJson(this.#project, path) });
    const options: CompilerOptions = {};
    for (const parent of [config.extends ?? []].flat()) {
      const found = this.#findParent(path, parent);
      if (found) Object.assign(options, this.#read(found, [...extendedBy, path]));
    }
    const { baseUrl, paths, jsxImportSource } = config.compilerOptions ?? {};
    const configFolder = posix.dirname(extendedBy[0] ?? path);
    if (baseUrl !== undefined) options.baseUrl = resolveConfigPath(folder, configFolder, baseUrl);
    if (paths) options.paths = { folder, table: paths };
    if (jsxImportSource)
      options.jsxImportSource = jsxImportSource.startsWith('.')
        ? `/${joinPath(folder, jsxImportSource)}`
        : jsxImportSource;
    if (extendedBy.length === 0 && options.paths)
      options.paths = resolvePathTargets(options, options.paths, configFolder);
    return options;
  }

  /**
   * The file that `extends` names: `../tsconfig.base`, or one in a package of ours, as in `@shop/tsconfig/base.json`.
   */
  #findParent(path: string, parent: string): string | undefined {
    const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(parent) ?? [];
    const folder = parent.startsWith('.')
      ? joinPath(posix.dirname(path), name)
      : this.#packages.named(path, name)?.folder;
    if (folder === undefined) return undefined;
    const base = joinPath(folder, rest);
    return [base, `${base}.json`, joinPath(base, 'tsconfig.json')].find((option) => this.#project.texts.has(option));
  }
}

/**
 * Makes the targets of `paths` relative to the root. They start at `baseUrl`, or else at the file that declares them.
 */
function resolvePathTargets(
  { baseUrl }: CompilerOptions,
  { folder, table }: NonNullable<CompilerOptions['paths']>,
  configFolder: string,
): CompilerOptions['paths'] {
  const resolveTarget = (target: string): string => resolveConfigPath(baseUrl ?? folder, configFolder, target);
  return {
    folder: '.',
    table: Object.fromEntries(Object.entries(table).map(([key, targets]) => [key, targets.map(resolveTarget)])),
  };
}

/** Resolves a path from `folder`, or from `configFolder` if it starts with TypeScript's `${configDir}`. */
function resolveConfigPath(folder: string, configFolder: string, path: string): string {
  const inConfigFolder = /^\$\{configDir\}(.*)/.exec(path)?.[1];
  return inConfigFolder === undefined ? joinPath(folder, path) : joinPath(configFolder, inConfigFolder);
}

function aliasesOf({ baseUrl, paths }: CompilerOptions): Alias[] {
  const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({ pattern, targets }));
  // As in TypeScript: an exact pattern wins, then the longest prefix.
  const rank = ({ pattern }: Alias): number => (pattern.includes('*') ? pattern.indexOf('*') : Number.MAX_SAFE_INTEGER);
  aliases.sort((a, b) => rank(b) - rank(a));
  return baseUrl === undefined ? aliases : [...aliases, { pattern: '*', targets: [joinPath(baseUrl, '*')] }];
}
