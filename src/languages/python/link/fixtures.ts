// pytest's fixtures: which definition a name means, seen from a test.
import { closure, groupBy, memoize, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { FileFacts, Import, UnitId } from '../../facts.ts';
import type { Project, Resolution, Target } from '../../language.ts';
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
  readonly #plugins: string[];

  constructor(project: Project, modules: Modules, plugins: Target[]) {
    this.#project = project;
    this.#modules = modules;
    this.#plugins = plugins.map(({ file }) => file);
  }

  resolve(file: string, { specifier, unit }: Import): Resolution {
    const visible = this.#visible(file);
    const all = [...visible.values()].flat();
    if (specifier === ANY_FIXTURE) return resolutionOf(all);
    const named = (name: string, asker: Pick<Fixture, 'file' | 'unit'>): Fixture[] => {
      // A fixture that asks for its own name gets the one that it overrides.
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === asker.file && fixture.unit === asker.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const askedBy = (asker: Pick<Fixture, 'file' | 'unit'>): Fixture[] =>
      this.#requests(asker.file)(asker.unit).flatMap((name) => named(name, asker));
    // `usefixtures` and `lazy_fixture` name fixtures in strings, on the test, its class or its module.
    const quoted = this.#quotedAround(file, unit).flatMap((name) => named(name, { file, unit }));
    return resolutionOf([
      ...closure([...askedBy({ file, unit }), ...quoted, ...all.filter(({ automatic }) => automatic)], askedBy),
    ]);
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

  /** A file offers its own fixtures and those that it imports. */
  readonly #offeredBy = memoize((file: string): Fixture[] => {
    const importedBy = (path: string): string[] =>
      (this.#project.facts.get(path)?.imports ?? [])
        .filter(({ kind }) => kind === 'module')
        .flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = closure([file], (path) => (path === file || this.#project.isTestCode(path) ? importedBy(path) : []));
    return [...files].flatMap(this.#definedIn);
  });

  readonly #definedIn = memoize((file: string): Fixture[] =>
    (this.#project.facts.get(file)?.units ?? []).flatMap(({ fixture, container }, unit) =>
      fixture && container === undefined ? { file, unit, ...fixture } : [],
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
    const names = this.#stringsOf(file).get(this.#variableNamed(file, 'pytest_plugins')) ?? [];
    return names.flatMap(([, name]) => this.#modules.resolve(file, name).targets.map((target) => target.file));
  });

  #quotedAround(file: string, unit: UnitId): string[] {
    const parent = this.#project.facts.get(file)?.units[unit]?.parent ?? -1;
    const holders = [unit, parent, this.#marksOf(file)];
    return holders.flatMap((holder) => this.#stringsOf(file).get(holder) ?? []).map(([, text]) => text);
  }

  readonly #marksOf = memoize((file: string) => this.#variableNamed(file, 'pytestmark'));

  readonly #stringsOf = memoize((file: string) =>
    groupBy<FileFacts['strings'][number], UnitId>(this.#project.facts.get(file)?.strings ?? [], ([unit]) => unit),
  );

  #variableNamed(file: string, name: string): UnitId {
    return (
      this.#project.facts.get(file)?.units.findIndex((unit) => unit.kind === 'variable' && unit.name === name) ?? -1
    );
  }
}

function resolutionOf(fixtures: Fixture[]): Resolution {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })) };
}
