// pytest's fixtures: which definition a name means, seen from a test.

import type { Import } from '../../../facts/file-facts.ts';
import type { UnitId } from '../../../facts/ids.ts';
import { groupBy, memoize, reachableFrom, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { Project, Resolution, Target } from '../../linker.ts';
import { ANY_FIXTURE, NEEDED_FIXTURES } from '../specifiers.ts';
import type { Modules } from './modules.ts';

interface Fixture {
  file: string;
  unit: UnitId;
  name: string;
  automatic: boolean;
}

export class Fixtures {
  readonly #project: Project;
  readonly #modules: Modules;
  readonly #alwaysUsed: string[];
  readonly #plugins: string[];

  constructor(project: Project, modules: Modules, plugins: Target[], alwaysUsed: string[]) {
    this.#alwaysUsed = alwaysUsed;
    this.#project = project;
    this.#modules = modules;
    this.#plugins = plugins.map(({ file }) => file);
  }

  resolve(file: string, { specifier, unit }: Import): Resolution {
    const visible = this.#visible(file);
    if (specifier === ANY_FIXTURE) return resolutionOf([...visible.values()].flat());
    const named = (name: string, asker: Pick<Fixture, 'file' | 'unit'>): Fixture[] => {
      // A fixture that asks for its own name gets the one that it overrides.
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === asker.file && fixture.unit === asker.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const askedBy = (asker: Pick<Fixture, 'file' | 'unit'>): Fixture[] =>
      this.#requests(asker.file)(asker.unit).flatMap((name) => named(name, asker));
    return resolutionOf([...reachableFrom([...askedBy({ file, unit }), ...this.#automatic(file)], askedBy)]);
  }

  /** The conftest files above a test, the nearest first, then the plugins that they and the manifests name. */
  readonly providersOf = (file: string): string[] => {
    const conftests = foldersAbove(file)
      .map((folder) => joinPath(folder, 'conftest.py'))
      .filter((path) => this.#project.files.has(path));
    return unique([...conftests, ...[file, ...conftests].flatMap(this.#declaredPlugins), ...this.#plugins]).filter(
      (path) => path !== file,
    );
  };

  /** By name, the nearest definition first. */
  readonly #visible = memoize((file: string) =>
    groupBy([file, ...this.providersOf(file)].flatMap(this.#offeredBy), ({ name }) => name),
  );

  readonly #automatic = memoize((file: string) =>
    [...this.#visible(file).values()]
      .flat()
      .filter(({ automatic, name }) => automatic || this.#alwaysUsed.includes(name)),
  );

  /** A file offers its own fixtures and those that it imports. */
  readonly #offeredBy = memoize((file: string): Fixture[] => {
    const importedBy = (path: string): string[] =>
      (this.#project.facts.get(path)?.imports ?? [])
        .filter(({ kind }) => kind === 'module')
        .flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = reachableFrom([file], (path) =>
      path === file || this.#project.isTestCode(path) ? importedBy(path) : [],
    );
    return [...files].flatMap(this.#definedIn);
  });

  readonly #definedIn = memoize((file: string): Fixture[] =>
    (this.#project.facts.get(file)?.units ?? []).flatMap((unit, id) =>
      unit.kind === 'function' && unit.fixture && !unit.method ? { file, unit: id, ...unit.fixture } : [],
    ),
  );

  readonly #requests = memoize((file: string): ((unit: UnitId) => string[]) => {
    const byUnit = groupBy(
      this.#project.facts.get(file)?.imports.filter(({ kind }) => kind === 'fixture') ?? [],
      ({ unit }) => unit,
    );
    return (unit) => (byUnit.get(unit) ?? []).map(({ specifier }) => specifier);
  });

  readonly #declaredPlugins = memoize((file: string): string[] => {
    const { units = [], strings = [] } = this.#project.facts.get(file) ?? {};
    const names = strings.filter(([unit]) => units[unit]?.name === 'pytest_plugins');
    return names.flatMap(([, name]) => this.#modules.resolve(file, name).targets.map((target) => target.file));
  });
}

function resolutionOf(fixtures: Fixture[]): Resolution {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })), loads: [] };
}
