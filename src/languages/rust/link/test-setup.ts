// Decides which Rust files have tests that Cargo runs.

import type { Unit } from '../../../facts/units.ts';
import { reachableFrom } from '../../../support/collections.ts';
import type { LinkInput, Target, TestFinder, TestTarget } from '../../linker.ts';
import { type Command, optionsBefore, type Runner } from '../../runner.ts';
import { DOCTEST } from '../specifiers.ts';
import { doctestCommands, testCommands } from './commands.ts';
import type { CrateModule, ModuleTree } from './module-tree.ts';

export class TestSetup implements TestFinder {
  readonly unanalysed = [];
  readonly #project: LinkInput;
  readonly #tree: ModuleTree;
  readonly #macros: Map<string, Target[]>;
  readonly #runner: Runner = {
    name: 'cargo',
    commands: (files) => this.#commands(files),
    withOptions: optionsBefore('--'),
    reorders: true,
  };

  constructor(project: LinkInput, tree: ModuleTree, macros: Map<string, Target[]>) {
    this.#project = project;
    this.#tree = tree;
    this.#macros = macros;
  }

  holdsTests(file: string): boolean {
    return this.#declaresTests(file) || this.#doctestedModules(file).length > 0;
  }

  importPicksRunner(): boolean {
    return false;
  }

  targetOf(file: string): TestTarget | null {
    const modules = this.#tree.modulesOf(file);
    // Cargo does not test benchmarks and examples unless it is told to.
    if (
      !this.holdsTests(file) ||
      modules.some(({ crate }) => !crate.tested && (crate.kind === 'bench' || crate.kind === 'example'))
    )
      return null;
    return {
      runners: this.#testedModules(file).length + this.#doctestedModules(file).length > 0 ? [this.#runner] : [],
    };
  }

  /** Whether the file has tests other than documentation examples. */
  #declaresTests(file: string): boolean {
    const facts = this.#project.facts.get(file);
    // The root of a test crate counts even with no `#[test]`, if it has `harness = false` or did not parse.
    const isTestCrate = ({ crate }: CrateModule): boolean =>
      crate.kind === 'test' && crate.root === file && (!crate.harness || facts?.problem !== undefined);
    const units = facts?.units ?? [];
    // A `#[test]` in a macro's definition becomes a test only where the macro is invoked.
    const inMacro = (unit: Unit | undefined): boolean =>
      unit !== undefined && (unit.kind === 'variable' || inMacro(units[unit.parent ?? -1]));
    const isTest = (unit: Unit): boolean =>
      (unit.kind === 'test' && unit.name !== DOCTEST) || (unit.kind === 'suite' && this.#mayDeclareTests(unit.name));
    return units.some((unit) => isTest(unit) && !inMacro(unit)) || this.#tree.modulesOf(file).some(isTestCrate);
  }

  /**
   * Whether the suite is an invocation, such as `cases!`, of a macro that may expand to tests: its name suggests so, or
   * it has a test in its body or in that of a macro which it uses.
   */
  #mayDeclareTests(suite: string): boolean {
    if (!suite.endsWith('!')) return false;
    const definitions = (name: string): Target[] => this.#macros.get(name.slice(0, -1)) ?? [];
    const inside = ({ file, unit }: Target): Unit[] => {
      const units = this.#project.facts.get(file)?.units ?? [];
      const [start = 0, end = 0] = units[unit ?? 0]?.span ?? [];
      return units.filter(({ span }) => span[0] > start && span[1] <= end);
    };
    const used = reachableFrom(definitions(suite), (macro) => inside(macro).flatMap(({ name }) => definitions(name)));
    return (
      /test|quickcheck/.test(suite) || [...used].some((macro) => inside(macro).some(({ kind }) => kind === 'test'))
    );
  }

  /** The file's module in each crate in which `cargo test` runs its tests. */
  #testedModules(file: string): CrateModule[] {
    return this.#declaresTests(file)
      ? this.#tree.modulesOf(file).filter(({ crate }) => crate.tested && crate.kind !== 'build')
      : [];
  }

  /** The file's module in each crate in which `cargo test` runs its documentation examples. */
  #doctestedModules(file: string): CrateModule[] {
    const documented = this.#project.facts
      .get(file)
      ?.units.some(({ kind, name }) => kind === 'test' && name === DOCTEST);
    return documented ? this.#tree.modulesOf(file).filter(({ crate }) => crate.doctested) : [];
  }

  #commands(files: string[]): Command[] {
    const tested = files.flatMap((file) => this.#testedModules(file));
    const documented = files.flatMap((file) => this.#doctestedModules(file));
    return [...testCommands(tested), ...doctestCommands(documented, this.#project)];
  }
}
