// What a runner loads before each test file: its configuration, setup files, plugins and automatic mocks.
import { posix } from 'node:path';
import { MODULE_UNIT } from '../../../facts/ids.ts';
import { groupBy, memoize, reachableFrom, unique } from '../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import type { Packages } from '../project/packages.ts';
import type { ModuleFiles } from './files.ts';
import type { RunnerConfigs } from './runner-config.ts';
import { RUNNERS, scriptWords } from './runners.ts';

const LOADS_FIRST = /(?:^|\0)(?:-r|--require|--import|--file|--loader)[=\0]([^\0]+)/g;

export class Preloads {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #configs: RunnerConfigs;
  readonly #files: ModuleFiles;
  readonly #mocksIn: Map<string, string[]>;
  readonly #rootHooksIn: Map<string, string[]>;

  constructor(project: LinkInput, packages: Packages, configs: RunnerConfigs, files: ModuleFiles) {
    this.#project = project;
    this.#packages = packages;
    this.#configs = configs;
    this.#files = files;
    const mocks = [...project.facts.keys()].filter((file) => file.includes('__mocks__/'));
    this.#mocksIn = groupBy(mocks, (file) => joinPath(file.split('__mocks__/', 1)[0] || '.'));
    const hooked = [...project.facts].filter(([, { units }]) =>
      units.some(({ kind, parent }) => kind === 'hook' && parent === MODULE_UNIT),
    );
    this.#rootHooksIn = groupBy(
      hooked.map(([file]) => file),
      project.packageOf,
    );
  }

  /** In mocha all files share one process, and a hook outside any suite runs around the tests of all of them. */
  of(file: string, runner: string): string[] {
    const hooked = runner === 'mocha' ? (this.#rootHooksIn.get(this.#project.packageOf(file)) ?? []) : [];
    return [...foldersAbove(file).flatMap(this.#setUpIn), ...hooked.filter((other) => other !== file)];
  }

  readonly #setUpIn = memoize((folder: string): string[] => {
    const own = this.#packages.at(folder);
    const scripts = Object.entries(own?.manifest.scripts ?? {}).filter(([name]) => name.startsWith('test'));
    const words = scripts.flatMap(([, script]) => RUNNERS.flatMap((kind) => scriptWords(kind, script)));
    const inScripts = words.map((word) => word.replace(/^--config=/, '')).map((word) => joinPath(folder, word));
    const configs = [
      ...this.#configs.at(folder),
      ...inScripts.flatMap((path) => this.#configs.at(posix.dirname(path)).filter(({ file }) => file === path)),
    ];
    if (!own && configs.length === 0) return [];

    const required = [...words.join('\0').matchAll(LOADS_FIRST)].map(([, path = '']) => path);
    const named = [
      ...configs.flatMap(({ setupFiles }) => setupFiles),
      ...[...required, 'src/setupTests'].map((path) => joinPath(folder, path)),
    ];
    const configFiles = configs.map(({ file }) => file).filter((file) => this.#project.facts.has(file));
    const hidden = configs.some(({ hidesSetup }) => hidesSetup) ? this.#namedLikeSetup(folder) : [];
    const shared = configFiles.flatMap((file) => this.#namedBySharedSettings(file, folder));
    return unique([
      ...configFiles,
      ...named.flatMap((path) => this.#files.find(path) ?? []),
      ...hidden,
      ...shared,
      ...(this.#mocksIn.get(folder) ?? []),
    ]);
  });

  #namedLikeSetup(folder: string): string[] {
    return [...this.#project.facts.keys()].filter(
      (file) => isWithin(file, folder) && /setup/i.test(posix.basename(file)),
    );
  }

  /** We do not read settings that a configuration imports, so any code file that they name may be a setup file. */
  #namedBySharedSettings(config: string, folder: string): string[] {
    const { facts, isSource } = this.#project;
    const importedBy = (file: string): string[] =>
      (facts.get(file)?.imports ?? []).flatMap(({ specifier }) =>
        specifier.startsWith('.') ? (this.#files.find(joinPath(posix.dirname(file), specifier)) ?? []) : [],
      );
    const shared = [
      ...reachableFrom([config], (file) => (file === config || !isSource(file) ? importedBy(file) : [])),
    ].slice(1);
    return shared.flatMap((file) => {
      const paths = (facts.get(file)?.strings ?? []).flatMap(([, text]) => [
        joinPath(folder, text),
        joinPath(posix.dirname(file), text),
      ]);
      return paths.filter((path) => facts.has(path));
    });
  }
}
