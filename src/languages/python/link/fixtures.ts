// Resolves the name of a pytest fixture to its definition, which depends on where the test is.

import type { Import } from '../../../facts/file-facts.ts';
import type { UnitId } from '../../../facts/ids.ts';
import { groupBy, memoize, reachableFrom } from '../../../support/collections.ts';
import type { LinkInput, Resolution } from '../../linker.ts';
import { ANY_FIXTURE, NEEDED_FIXTURES } from '../specifiers.ts';
import type { Modules } from './modules.ts';
import type { RunnerLoads } from './runner-loads.ts';

interface Fixture {
  file: string;
  unit: UnitId;
  name: string;
  automatic: boolean;
}

export class Fixtures {
  readonly #project: LinkInput;
  readonly #modules: Modules;
  readonly #runnerLoads: RunnerLoads;

  constructor(project: LinkInput, modules: Modules, runnerLoads: RunnerLoads) {
    this.#project = project;
    this.#modules = modules;
    this.#runnerLoads = runnerLoads;
  }

  /** The fixtures that a name, `ANY_FIXTURE` or `NEEDED_FIXTURES` refers to, for a unit of `file`. */
  resolve(file: string, { specifier, unit }: Import): Resolution {
    const visible = this.#visible(file);
    if (specifier === ANY_FIXTURE) return resolutionOf([...visible.values()].flat());
    const named = (name: string, requester: Pick<Fixture, 'file' | 'unit'>): Fixture[] => {
      // The nearest definition wins, but `def db(db)` requests the next one, which it overrides.
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === requester.file && fixture.unit === requester.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const requestedBy = (requester: Pick<Fixture, 'file' | 'unit'>): Fixture[] =>
      this.#requests(requester.file)(requester.unit).flatMap((name) => named(name, requester));
    return resolutionOf([...reachableFrom([...requestedBy({ file, unit }), ...this.#automatic(file)], requestedBy)]);
  }

  /** The fixtures that a file can request, by name, with the nearest definition first. */
  readonly #visible = memoize((file: string) =>
    groupBy([file, ...this.#runnerLoads.providersOf(file)].flatMap(this.#providedBy), ({ name }) => name),
  );

  /** The fixtures that run for every test of a file. */
  readonly #automatic = memoize((file: string) =>
    [...this.#visible(file).values()]
      .flat()
      .filter(({ automatic, name }) => automatic || this.#runnerLoads.usedFixturesOf(file).includes(name)),
  );

  /** A file's own fixtures, and those of the modules that it imports, directly or through other test code. */
  readonly #providedBy = memoize((file: string): Fixture[] => {
    const importedBy = (path: string): string[] =>
      (this.#project.facts.get(path)?.imports ?? [])
        .filter(({ kind }) => kind === 'module')
        .flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = reachableFrom([file], (path) =>
      path === file || this.#project.isTestCode(path) ? importedBy(path) : [],
    );
    return [...files].flatMap(this.#definedIn);
  });

  /** A file's fixtures outside classes. Those in a class are resolved as its members. */
  readonly #definedIn = memoize((file: string): Fixture[] =>
    (this.#project.facts.get(file)?.units ?? []).flatMap((unit, id) =>
      unit.fixture && unit.container === undefined ? { file, unit: id, ...unit.fixture } : [],
    ),
  );

  /** The names of the fixtures that each unit of a file requests. */
  readonly #requests = memoize((file: string): ((unit: UnitId) => string[]) => {
    const byUnit = groupBy(
      this.#project.facts.get(file)?.imports.filter(({ kind }) => kind === 'fixture') ?? [],
      ({ unit }) => unit,
    );
    return (unit) => (byUnit.get(unit) ?? []).map(({ specifier }) => specifier);
  });
}

function resolutionOf(fixtures: Fixture[]): Resolution {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })), loads: [] };
}
