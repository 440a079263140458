// What a runner loads for a test because its settings say so, and not because the test imports it.
import { memoize, reachableFrom, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import { exportLoads, type LinkInput, type Load } from '../../linker.ts';
import { readListVariable } from '../project/list-variables.ts';
import { conftestsAbove } from '../project/suites/pytest-collection.ts';
import type { Suite } from '../project/suites/suite.ts';
import type { TestSetups } from '../project/test-setups.ts';
import type { Modules } from './modules.ts';
import { declaresTests } from './test-contents.ts';

export class RunnerLoads {
  readonly #project: LinkInput;
  readonly #setups: TestSetups;
  readonly #modules: Modules;
  /** The plugins that manifests declare in the entry point group `pytest11`. */
  readonly #installedPlugins: string[];

  constructor(project: LinkInput, setups: TestSetups, modules: Modules, installedPlugins: string[]) {
    this.#project = project;
    this.#setups = setups;
    this.#modules = modules;
    this.#installedPlugins = installedPlugins;
  }

  /** The other files that provide fixtures to `file`: each `conftest.py` above it, the nearest first, then plugins. */
  readonly providersOf = memoize((file: string): string[] => {
    const conftests = conftestsAbove(file).filter((path) => this.#project.files.has(path));
    const configured = this.#setups.suitesOf(file).flatMap(this.#pluginsOf);
    const declared = [file, ...conftests].flatMap(this.#declaredPlugins);
    const plugins = reachableFrom([...declared, ...this.#installedPlugins, ...configured], this.#declaredPlugins);
    return unique([...conftests, ...plugins]).filter((path) => path !== file);
  });

  /** The fixtures that the settings add to each test of the file. */
  usedFixturesOf(file: string): string[] {
    return this.#setups.suitesOf(file).flatMap(({ usedFixtures }) => usedFixtures);
  }

  /** The scripts that start the file's runners, and the modules that their settings name. */
  namedFor(file: string): Load[] {
    return this.#setups.suitesOf(file).flatMap(this.#namedBy);
  }

  /** Whether Django is set up for the file's tests. It then loads apps, URLs and migrations that no test imports. */
  usesDjango(file: string): boolean {
    const { facts, files, packageOf } = this.#project;
    const suites = this.#setups.suitesOf(file);
    const importsDjango = (path: string): boolean =>
      facts.get(path)?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier)) ===
      true;
    return (
      suites.some(({ setsUpDjango, script }) => setsUpDjango || (script !== null && importsDjango(script))) ||
      [file, ...conftestsAbove(file)].some(importsDjango) ||
      [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, 'manage.py')))
    );
  }

  readonly #namedBy = memoize(({ folder, namedModules, script }: Suite): Load[] => {
    const resolutions = namedModules.map((name) => this.#modules.resolve(joinPath(folder, 'conftest.py'), name));
    // A name that goes on into a module, as `shop.testing.Runner` does, is of something that the runner will call.
    const called = resolutions.flatMap(({ targets }) => targets.filter(({ members = [] }) => members.length > 0));
    const files = [...called.map(({ file }) => file), ...(script === null ? [] : [script])];
    return [
      ...resolutions.flatMap(({ loads }) => loads),
      ...exportLoads(files.filter((file) => this.#project.facts.has(file))),
    ];
  });

  readonly #pluginsOf = memoize(({ folder, plugins }: Suite): string[] =>
    plugins.flatMap((name) => this.#filesNamed(joinPath(folder, 'conftest.py'), name)),
  );

  /** The modules in the file's `pytest_plugins`. If that is computed, any module that could be a plugin. */
  readonly #declaredPlugins = memoize((file: string): string[] => {
    const { facts, texts, packageOf } = this.#project;
    const { units = [], variableStrings = [] } = facts.get(file) ?? {};
    const list = readListVariable(texts.get(file) ?? '', 'pytest_plugins');
    const assigned = variableStrings.filter(([unit]) => units[unit]?.name === 'pytest_plugins').map(([, name]) => name);
    const names = list ? [...list.always, ...list.sometimes] : [];
    return [
      ...unique([...assigned, ...names]).flatMap((name) => this.#filesNamed(file, name)),
      ...(list?.isComputed ? this.#possiblePlugins(packageOf(file)) : []),
    ];
  });

  /** The modules of a package that have a fixture or a pytest hook, and no test. */
  readonly #possiblePlugins = memoize((folder: string): string[] =>
    [...this.#project.facts]
      .filter(([path]) => this.#project.packageOf(path) === folder && !path.endsWith('conftest.py'))
      .filter(([, facts]) => !declaresTests(facts))
      .filter(([, { units }]) =>
        units.some(
          (unit) => unit.kind === 'function' && (unit.fixture !== undefined || unit.name.startsWith('pytest_')),
        ),
      )
      .map(([path]) => path),
  );

  #filesNamed(from: string, name: string): string[] {
    return this.#modules.resolve(from, name).targets.map(({ file }) => file);
  }
}
