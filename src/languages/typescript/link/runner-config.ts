// What the configuration of vitest, jest and mocha says about imports.
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { isRunnerConfig } from '../names.ts';
import type { Packages } from '../project/packages.ts';
import { isTable, readSettings, type Setting, settingsAt, stringsAt } from '../project/settings.ts';

const SETUP_KEYS = [
  ...['setupFiles', 'setupFilesAfterEnv', 'globalSetup', 'globalTeardown', 'snapshotSerializers', 'testEnvironment'],
  ...['environment', 'require', 'import', 'file', 'preset', 'resolver'],
];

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
}

export class RunnerConfigs {
  readonly #byFolder = new Map<string, RunnerConfig[]>();

  constructor(project: LinkInput, packages: Packages) {
    for (const file of [...project.texts.keys()].filter(isRunnerConfig)) {
      const runner = /vitest|vite|jest|playwright|mocha/.exec(posix.basename(file))?.[0] ?? '';
      this.#add(runner, file, readSettings(project, file));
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

  #add(runner: string, file: string, settings: Setting): void {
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
