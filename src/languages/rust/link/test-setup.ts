// Which Rust files hold tests, and the `cargo test` commands that run them.
import { posix } from 'node:path';
import { at, closure, groupBy, unique } from '../../../support/collections.ts';
import type { Unit } from '../../facts.ts';
import type { Project, Target, TestTarget } from '../../language.ts';
import { type Command, optionsBefore, type Runner } from '../../runner.ts';
import { DOCTEST, requestOf } from '../specifiers.ts';
import type { Crate } from './cargo.ts';
import type { ModuleTree, Place } from './module-tree.ts';

export class TestSetup {
  readonly #project: Project;
  readonly #tree: ModuleTree;
  readonly #macros: Map<string, Target[]>;
  readonly #runner: Runner = {
    name: 'cargo',
    commands: (files) => this.#commands(files),
    withOptions: optionsBefore('--'),
    reorders: true,
  };

  constructor(project: Project, tree: ModuleTree, macros: Map<string, Target[]>) {
    this.#project = project;
    this.#tree = tree;
    this.#macros = macros;
  }

  holdsTests(file: string): boolean {
    return this.#declaresTests(file) || this.#documentedPlaces(file).length > 0;
  }

  target(file: string): TestTarget | null {
    const places = this.#tree.placesOf(file);
    // Cargo does not test benchmarks and examples unless it is told to.
    if (
      !this.holdsTests(file) ||
      places.some(({ crate }) => !crate.tested && (crate.kind === 'bench' || crate.kind === 'example'))
    )
      return null;
    return { runner: this.#testedPlaces(file).length + this.#documentedPlaces(file).length > 0 ? this.#runner : null };
  }

  #declaresTests(file: string): boolean {
    const facts = this.#project.facts.get(file);
    const isTestCrate = ({ crate }: Place): boolean =>
      crate.kind === 'test' && crate.root === file && (!crate.harness || facts?.problem !== undefined);
    const units = facts?.units ?? [];
    const inMacro = (unit: Unit | undefined): boolean =>
      unit !== undefined && (unit.kind === 'variable' || inMacro(units[unit.parent ?? -1]));
    const isTest = (unit: Unit): boolean =>
      (unit.kind === 'test' && unit.name !== DOCTEST) || (unit.kind === 'suite' && this.#mayDeclareTests(unit.name));
    return units.some((unit) => isTest(unit) && !inMacro(unit)) || this.#tree.placesOf(file).some(isTestCrate);
  }

  /** A macro of the repository's declares tests if it, or a macro that it uses, has one in its body. */
  #mayDeclareTests(suite: string): boolean {
    if (!suite.endsWith('!')) return false;
    const definitions = (name: string): Target[] => this.#macros.get(name.slice(0, -1)) ?? [];
    const inside = ({ file, unit }: Target): Unit[] => {
      const units = this.#project.facts.get(file)?.units ?? [];
      const [start = 0, end = 0] = units[unit ?? 0]?.span ?? [];
      return units.filter(({ span }) => span[0] > start && span[1] <= end);
    };
    const used = closure(definitions(suite), (macro) => inside(macro).flatMap(({ name }) => definitions(name)));
    return (
      /test|quickcheck/.test(suite) || [...used].some((macro) => inside(macro).some(({ kind }) => kind === 'test'))
    );
  }

  #testedPlaces(file: string): Place[] {
    return this.#declaresTests(file)
      ? this.#tree.placesOf(file).filter(({ crate }) => crate.tested && crate.kind !== 'build')
      : [];
  }

  #documentedPlaces(file: string): Place[] {
    const documented = this.#project.facts
      .get(file)
      ?.units.some(({ kind, name }) => kind === 'test' && name === DOCTEST);
    return documented ? this.#tree.placesOf(file).filter(({ crate }) => crate.doctested) : [];
  }

  #commands(files: string[]): Command[] {
    const tested = groupPlaces(
      files.flatMap((file) => this.#testedPlaces(file)),
      ({ crate }) => crate.root,
    );
    const documented = groupPlaces(
      files.flatMap((file) => this.#documentedPlaces(file)),
      ({ crate }) => crate.root,
    );
    // Filters apply to every target of a command, so only targets that run whole can share one.
    const isWhole = (places: Place[]): boolean => places.some(({ path }) => path.length === 0);
    const whole = groupPlaces(tested.filter(isWhole).flat(), ({ crate }) => crate.package.folder);
    return [
      ...whole.map((places) => cargoTest(places, unique(places.map(({ crate }) => crate)).flatMap(selectorOf), [])),
      ...tested
        .filter((places) => !isWhole(places))
        .map((places) =>
          cargoTest(
            places,
            selectorOf(at(places, 0).crate),
            places.map(({ path }) => `${path.join('::')}::`),
          ),
        ),
      ...documented.map((places) => cargoTest(places, ['--doc'], this.#exampleFilters(places))),
    ];
  }

  /** An example is named after the file that it is written in, which for included documentation is not the module's. */
  #exampleFilters(places: Place[]): string[] {
    const includes = ({ file }: Place): boolean =>
      this.#project.facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === 'include') ?? false;
    return places.some(includes) ? [] : places.map(({ file }) => posix.basename(file));
  }
}

/** Tests that need a feature run apart, since turning it on could hide tests that need it off. */
function groupPlaces(places: Place[], keyOf: (place: Place) => string): Place[][] {
  return [...groupBy(places, (place) => `${keyOf(place)} ${place.features}`).values()];
}

function selectorOf({ kind, name }: Crate): string[] {
  return kind === 'lib' ? ['--lib'] : [`--${kind}`, name];
}

function cargoTest(places: Place[], selectors: string[], filters: string[]): Command {
  const { crate, features } = at(places, 0);
  const options = [...selectors, ...(features.length > 0 ? ['--features', features.join(',')] : [])];
  return {
    folder: crate.package.folder,
    args: ['cargo', 'test', ...options, ...(filters.length > 0 ? ['--', ...unique(filters)] : [])],
  };
}
