// What the configuration of vitest, jest and mocha says about imports and test files.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { append, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { isRunnerConfig } from '../names.ts';
import type { Packages } from './packages.ts';
import { isTable, readSettings, type Setting, settingsAt, stringsAt, type Table } from './settings.ts';

const SETUP_KEYS = [
  ...['setupFiles', 'setupFilesAfterEnv', 'globalSetup', 'globalTeardown', 'snapshotSerializers', 'testEnvironment'],
  ...['environment', 'require', 'import', 'file', 'preset', 'resolver'],
];

const matcherOf = memoize((glob: string) => picomatch(glob, { dot: true }));

/** The pattern and each target may have one `*`. Targets are relative to the repository root. */
export interface Alias {
  pattern: string;
  targets: string[];
}

export interface RunnerConfig {
  /** `vite` only configures a runner where vitest is a dependency. */
  runner: string;
  file: string;
  /** Paths from the repository root, perhaps with no extension. */
  setupFiles: string[];
  /** Whether some setup file, and some alias, is given by an expression that we cannot read. */
  hidesSetup: boolean;
  hidesAliases: boolean;
  aliases: Alias[];
  jsxSources: string[];
  /** True only if the literal settings show for certain that the runner skips the file. */
  excludes(file: string): boolean;
}

export class RunnerConfigs {
  readonly #byFolder = new Map<string, RunnerConfig[]>();

  constructor(project: LinkInput, packages: Packages) {
    for (const file of [...project.texts.keys()].filter(isRunnerConfig)) {
      const runner = /vitest|vite|jest|playwright|mocha/.exec(posix.basename(file))?.[0] ?? '';
      // With `mergeConfig(base, { … })`, the lists may have entries that are not in this file.
      this.#add(runner, file, readSettings(project, file), project.texts.get(file)?.includes('mergeConfig'));
    }
    for (const { folder, manifest } of packages.all) {
      for (const runner of ['jest', 'mocha'] as const) {
        if (manifest[runner]) this.#add(runner, joinPath(folder, 'package.json'), manifest[runner] as Setting);
      }
    }
  }

  at(folder: string): RunnerConfig[] {
    return this.#byFolder.get(folder) ?? [];
  }

  above(file: string): RunnerConfig[] {
    return foldersAbove(file).flatMap((folder) => this.at(folder));
  }

  #around(file: string, folder: string): string[] {
    return [...foldersAbove(file), ...this.above(file).map((config) => config.file)].map((path) =>
      relativeTo(folder, path),
    );
  }

  #add(runner: string, file: string, settings: Setting, isMerged = false): void {
    const folder = posix.dirname(file);
    const root = joinPath(folder, stringsAt(settings, ['rootDir'])[0] ?? '.');
    const place = (path: string): string =>
      path.startsWith('<rootDir>') ? joinPath(root, path.slice(9)) : joinPath(folder, path);
    append(this.#byFolder, folder, {
      runner,
      file,
      setupFiles: [...stringsAt(settings, SETUP_KEYS), ...transformers(settings)].map(place),
      hidesAliases: settingsAt(settings, ['alias', 'moduleNameMapper']).some(
        (table) => table === null || JSON.stringify(table).includes('null'),
      ),
      hidesSetup: settingsAt(settings, SETUP_KEYS).flat().includes(null),
      aliases: [...viteAliases(settings, place), ...jestAliases(settings, place)],
      jsxSources: stringsAt(settings, ['importSource', 'jsxImportSource']).map((source) =>
        source.startsWith('.') ? `/${place(source)}` : source,
      ),
      excludes: (path) =>
        runner.startsWith('vite') &&
        !isMerged &&
        vitestExcludes(settings, relativeTo(folder, path), this.#around(path, folder)),
    });
  }
}

function transformers(settings: Setting): string[] {
  const entries = settingsAt(settings, ['transform']).filter(isTable).flatMap(Object.values);
  return entries.flat().filter((entry) => typeof entry === 'string');
}

function viteAliases(settings: Setting, place: (path: string) => string): Alias[] {
  const pairs = settingsAt(settings, ['alias']).flatMap((alias): [Setting | undefined, Setting | undefined][] => {
    if (Array.isArray(alias)) return alias.filter(isTable).map(({ find, replacement }) => [find, replacement]);
    return isTable(alias) ? Object.entries(alias) : [];
  });
  return pairs.flatMap(([find, replacement]) => {
    if (typeof find !== 'string') return [];
    // An alias to a library, `react: 'preact'`, is dropped. One that we cannot read is kept with no targets, so that
    // its imports become possible loads.
    if (typeof replacement === 'string' && !/^[./]|\//.test(replacement)) return [];
    const targets = typeof replacement === 'string' ? [place(replacement.replace('$1', '*'))] : [];
    if (find.startsWith('^')) return [{ pattern: starsFor(find), targets }];
    const pattern = find.replace(/\/$/, '');
    return [
      { pattern, targets },
      { pattern: `${pattern}/*`, targets: targets.map((target) => `${target}/*`) },
    ];
  });
}

function jestAliases(settings: Setting, place: (path: string) => string): Alias[] {
  const mapped = settingsAt(settings, ['moduleNameMapper']).filter(isTable).flatMap(Object.entries);
  const aliases = mapped.map(([expression, targets]: [string, Setting]) => ({
    pattern: starsFor(expression),
    targets: [targets].flat().flatMap((target) => (typeof target === 'string' ? place(target.replace('$1', '*')) : [])),
  }));
  const roots = stringsAt(settings, ['modulePaths', 'moduleDirectories']).map((root) => `${place(root)}/*`);
  return [...aliases, { pattern: '*', targets: roots }];
}

/** `^@/(.*)$` as `@/*`. The expression is never run, since it comes from the pull request. */
function starsFor(expression: string): string {
  return expression
    .replace(/^\^|\$$/g, '')
    .replace(/\(\.[*+]\??\)/, '*')
    .replaceAll('\\', '');
}

/** Whether every vitest project excludes the file. `around` lists the folders above it and their configurations. */
function vitestExcludes(settings: Setting, path: string, around: string[]): boolean {
  const [top] = settingsAt(settings, ['test']);
  if (!isTable(top)) return false;
  const projects = top.projects ?? top.workspace;
  if (projects === undefined) return listExcludes(top, path);
  return Array.isArray(projects) && projects.every((project) => projectExcludes(project, path, around));
}

function projectExcludes(project: Setting, path: string, around: string[]): boolean {
  // A project given as a glob has its own configuration, for the files in its own folder.
  if (typeof project === 'string') return !around.some((candidate) => matcherOf(joinPath(project))(candidate));
  if (!isTable(project) || !isTable(project.test) || 'root' in project) return false;
  const inheritsFiles = project.extends !== undefined && project.test.include === undefined;
  return !inheritsFiles && listExcludes(project.test, path);
}

function listExcludes({ include, exclude, root, dir }: Table, path: string): boolean {
  if (root !== undefined || dir !== undefined) return false;
  const matches = (globs: Setting[]): boolean =>
    globs.some((glob) => typeof glob === 'string' && /^[^!]/.test(glob) && matcherOf(glob)(path));
  if (Array.isArray(exclude) && matches(exclude)) return true;
  return Array.isArray(include) && !include.includes(null) && !matches(include);
}
