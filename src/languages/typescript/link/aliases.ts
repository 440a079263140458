// Import aliases: tsconfig's `paths` and `baseUrl`, and those of a test runner's configuration.

import { posix } from 'node:path';
import * as v from 'valibot';
import { compareText, groupBy, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import { starMatch } from '../../../support/star-patterns.ts';
import type { Project } from '../../linker.ts';
import { lenient, readJson } from './json.ts';
import type { Packages } from './packages.ts';
import type { Alias, RunnerConfigs } from './runner-config.ts';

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
  readonly #project: Project;
  readonly #packages: Packages;
  readonly #runners: RunnerConfigs;
  readonly #configsIn: Map<string, string[]>;

  constructor(project: Project, packages: Packages, runners: RunnerConfigs) {
    this.#project = project;
    this.#packages = packages;
    this.#runners = runners;
    const configs = [...project.texts.keys()].filter((path) => /^[tj]sconfig.*\.json$/.test(posix.basename(path)));
    // The plain tsconfig.json first. It often only refers to the others, which then hold the aliases.
    configs.sort((a, b) => a.length - b.length || compareText(a, b));
    this.#configsIn = groupBy(configs, posix.dirname);
  }

  /** The paths that a bare specifier may stand for, the most binding first. */
  expand(file: string, specifier: string): string[] {
    return this.#aliasesIn(posix.dirname(file)).flatMap(({ pattern, targets }) => {
      const star = starMatch(pattern, specifier);
      return star === null ? [] : targets.map((target) => joinPath(target.replace('*', () => star)));
    });
  }

  /** Whether the specifier is certainly an alias, and so no installed package. */
  claims(file: string, specifier: string): boolean {
    const aliases = this.#aliasesIn(posix.dirname(file));
    return aliases.some(({ pattern }) => pattern !== '*' && starMatch(pattern, specifier) !== null);
  }

  /** Whether some alias is set up in a way that we cannot read. */
  areHidden(file: string): boolean {
    return this.#runners.above(file).some(({ hidesAliases }) => hidesAliases);
  }

  /** Every module that the file's JSX may be compiled against, as a package name or a path from the root. */
  jsxSources(file: string): string[] {
    const compiled = this.#optionsAbove(file).flatMap(({ jsxImportSource }) => jsxImportSource ?? []);
    return [...compiled.slice(0, 1), ...this.#runners.above(file).flatMap(({ jsxSources }) => jsxSources)];
  }

  readonly #aliasesIn = memoize((folder: string): Alias[] => {
    const file = `${folder}/file`;
    const ofRunners = this.#runners.above(file).flatMap(({ aliases }) => aliases);
    return [...this.#optionsAbove(file).flatMap(aliasesOf), ...ofRunners];
  });

  #optionsAbove(file: string): CompilerOptions[] {
    return foldersAbove(file).flatMap((folder) => (this.#configsIn.get(folder) ?? []).map(this.#options));
  }

  readonly #options = memoize((path: string) => this.#read(path, []));

  #read(path: string, chain: string[]): CompilerOptions {
    if (chain.includes(path)) return {};
    const folder = posix.dirname(path);
    const config = v.parse(TsConfig, { ...readJson(this.#project, path) });
    const options: CompilerOptions = {};
    for (const parent of [config.extends ?? []].flat()) {
      const found = this.#findParent(path, parent);
      if (found) Object.assign(options, this.#read(found, [...chain, path]));
    }
    const { baseUrl, paths, jsxImportSource } = config.compilerOptions ?? {};
    const configFolder = posix.dirname(chain[0] ?? path);
    if (baseUrl !== undefined) options.baseUrl = placed(folder, configFolder, baseUrl);
    if (paths) options.paths = { folder, table: paths };
    if (jsxImportSource)
      options.jsxImportSource = jsxImportSource.startsWith('.')
        ? `/${joinPath(folder, jsxImportSource)}`
        : jsxImportSource;
    if (chain.length === 0 && options.paths) options.paths = placePaths(options, options.paths, configFolder);
    return options;
  }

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

/** `paths` count from `baseUrl` if there is one, and otherwise from the file that declares them. */
function placePaths(
  { baseUrl }: CompilerOptions,
  { folder, table }: NonNullable<CompilerOptions['paths']>,
  configFolder: string,
): CompilerOptions['paths'] {
  const place = (target: string): string => placed(baseUrl ?? folder, configFolder, target);
  return {
    folder: '.',
    table: Object.fromEntries(Object.entries(table).map(([key, targets]) => [key, targets.map(place)])),
  };
}

function placed(folder: string, configFolder: string, path: string): string {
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
