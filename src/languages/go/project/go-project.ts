// The Go modules of a repository, and the folder that an import path means.
import { posix } from 'node:path';
import { append, lazy, memoize, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { type GoModule, type LocalModules, readModules } from './modules.ts';
import { readTestRuns } from './runs/index.ts';
import type { TestRun } from './runs/test-run.ts';

export async function readGoProject(files: ProjectFiles, read: ReadTexts): Promise<GoProject> {
  const modules = readModules(files);
  const folders = unique(['.', ...modules.map(({ folder }) => folder)]);
  return new GoProject(files.files, modules, await readTestRuns(files.files, read, folders));
}

export class GoProject {
  readonly modules: readonly GoModule[];
  /** The project's own `go test` commands, in the order of preference. */
  readonly runs: readonly TestRun[];
  readonly #files: ReadonlySet<string>;
  readonly #byFolder: ReadonlyMap<string, GoModule>;
  /** By a module's folder, what each build that includes the module takes from the repository. */
  readonly #builds = new Map<string, LocalModules[]>();

  constructor(files: ReadonlySet<string>, modules: readonly GoModule[], runs: readonly TestRun[]) {
    this.modules = modules;
    this.runs = runs;
    this.#files = files;
    this.#byFolder = new Map(this.modules.map((module) => [module.folder, module]));
    for (const local of unique(this.modules.map((module) => module.local)))
      for (const folder of unique([...local.values()].flat())) append(this.#builds, folder, local);
  }

  /**
   * The folders that an import may mean. It is empty for a library. A folder need not exist, so that the importers of a
   * deleted package can be found.
   */
  foldersOf(importPath: string, fromFile: string): string[] {
    return this.#resolverIn(this.moduleOf(posix.dirname(fromFile)))(importPath);
  }

  /** Outside any module, it is the folder itself. */
  importPathOf(folder: string): string {
    const module = this.moduleOf(folder);
    return module?.path ? joinPath(module.path, relativeTo(module.folder, folder)) : folder;
  }

  moduleOf(folder: string): GoModule | undefined {
    return this.#byFolder.get(this.#rootOf(folder) ?? '');
  }

  readonly #rootOf = memoize((folder: string): string | undefined =>
    foldersAbove(joinPath(folder, 'go.mod')).find((each) => this.#files.has(joinPath(each, 'go.mod'))),
  );

  readonly #resolverIn = memoize((module: GoModule | undefined) =>
    memoize((importPath: string) => (module?.path ? this.#resolve(importPath, module) : this.#guess(importPath))),
  );

  /** Another module may build this one with replacements of its own, so every build that includes it is asked. */
  #resolve(importPath: string, module: GoModule): string[] {
    const builds = this.#builds.get(module.folder) ?? [];
    const found: string[] = [];
    let isRequired = false;
    for (const prefix of [importPath, ...foldersAbove(importPath).slice(0, -1)]) {
      for (const root of unique(builds.flatMap((local) => local.get(prefix) ?? []))) {
        const folder = joinPath(root, relativeTo(prefix, importPath));
        // `example.com/shop/tax` may be a module of its own, in a nested folder or in another repository.
        if (this.#rootOf(folder) === root && (!isRequired || this.#packageFolders().has(folder))) found.push(folder);
      }
      isRequired ||= module.required.has(prefix);
    }
    return unique(found);
  }

  /** With no module path to go by, `example.com/shop/tax` may mean `shop/tax`, `tax` or the root. */
  #guess(importPath: string): string[] {
    const parts = importPath.split('/');
    const isStandard = !parts[0]?.includes('.');
    const endings = isStandard ? [importPath] : parts.map((_, index) => parts.slice(index).join('/'));
    const found = endings.filter((folder) => this.#packageFolders().has(folder));
    return found.length > 0 || isStandard || !this.#packageFolders().has('.') ? found : ['.'];
  }

  readonly #packageFolders = lazy(
    () => new Set([...this.#files].filter((path) => path.endsWith('.go')).map(posix.dirname)),
  );
}
