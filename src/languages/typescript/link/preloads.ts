// What a runner loads before each test file by convention, although no setting names it.
import { MODULE_UNIT } from '../../../facts/ids.ts';
import { groupBy, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import type { Packages } from '../project/packages.ts';
import type { ModuleFiles } from './files.ts';

export class Preloads {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;
  readonly #mocksIn: Map<string, string[]>;
  #rootHooksIn: Map<string, string[]> | undefined;

  constructor(project: LinkInput, packages: Packages, files: ModuleFiles) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    const mocks = [...project.facts.keys()].filter((file) => file.includes('__mocks__/'));
    this.#mocksIn = groupBy(mocks, (file) => joinPath(file.split('__mocks__/', 1)[0] || '.'));
  }

  /** In mocha all files share one process, and a hook outside any suite runs around the tests of all of them. */
  of(file: string, runners: string[]): string[] {
    const hooked = runners.includes('mocha') ? this.#rootHooksBeside(file) : [];
    return [...foldersAbove(file).flatMap(this.#setUpIn), ...hooked.filter((other) => other !== file)];
  }

  #rootHooksBeside(file: string): string[] {
    const { facts, packageOf } = this.#project;
    const hasRootHook = (path: string): boolean =>
      facts.get(path)?.units.some(({ kind, parent }) => kind === 'hook' && parent === MODULE_UNIT) === true;
    this.#rootHooksIn ??= groupBy([...facts.keys()].filter(hasRootHook), packageOf);
    return this.#rootHooksIn.get(packageOf(file)) ?? [];
  }

  /** Create React App's setup file, and the mocks beside `node_modules`, which also replace what libraries import. */
  readonly #setUpIn = memoize((folder: string): string[] => {
    if (!this.#packages.at(folder)) return [];
    const setup = this.#files.find(joinPath(folder, 'src/setupTests'));
    return [...(setup ? [setup] : []), ...(this.#mocksIn.get(folder) ?? [])];
  });
}
