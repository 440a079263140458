// Decides which Rust files stand for something that `cargo test` runs or builds.

import { memoize, unique } from '../../../support/collections.ts';
import { shortList } from '../../../support/words.ts';
import type { EditedCode, LinkInput, Target, TestFinder, TestTarget } from '../../linker.ts';
import { optionsBefore, type Runner } from '../../runner.ts';
import type { CargoProject } from '../project/cargo-project.ts';
import type { Crate, Package } from '../project/types.ts';
import { DOCTEST } from '../specifiers.ts';
import { CargoCommands, type Work } from './commands.ts';
import { declaresTests, hasDoctests } from './declared-tests.ts';
import type { CrateModule, ModuleTree } from './module-tree.ts';

const MEMBERS_CAVEAT =
  "We cannot tell whether the workspace's other members are tested with its root package, so the affected ones are. " +
  'To say which are, set default-members in Cargo.toml.';

export class TestSetup implements TestFinder {
  readonly unanalysed = [];
  readonly #project: LinkInput;
  readonly #cargo: CargoProject;
  readonly #tree: ModuleTree;
  readonly #macros: Map<string, Target[]>;
  readonly #commands: CargoCommands;

  constructor(project: LinkInput, cargo: CargoProject, tree: ModuleTree, macros: Map<string, Target[]>) {
    this.#project = project;
    this.#cargo = cargo;
    this.#tree = tree;
    this.#macros = macros;
    this.#commands = new CargoCommands(cargo, project);
  }

  holdsTests(file: string): boolean {
    return this.#declaresTests(file) || this.#tree.modulesOf(file).some((module) => this.#isDocumented(module));
  }

  targetOf(file: string): TestTarget | null {
    const { tested, documented, built } = this.#workFor([file]);
    const modules = [...tested, ...documented, ...built];
    const holdsTests = this.holdsTests(file) && !this.#isInUntestedExamples(file);
    if (modules.length === 0) return holdsTests ? { runners: [] } : null;
    return { runners: [this.#runnerWith(this.#caveatFor(modules, holdsTests))], buildOnly: !holdsTests };
  }

  compilationsOf(file: string, { testCode, exposesBody }: EditedCode): string[][] {
    const own = this.#tree.modulesOf(file).map(({ crate }) => crate);
    if (testCode) return own.map((crate) => this.#filesOf(crate, ['tested', 'built']));
    // Test crates are left out, since the tests that use the code are selected anyway.
    const users = exposesBody ? own.flatMap(this.#cargo.usersOf).filter(({ kind }) => kind !== 'test') : [];
    return unique([...own, ...users]).map((crate) =>
      [crate, ...this.#cratesThatBuild(crate)].flatMap((each) =>
        this.#filesOf(each, ['tested', 'built', 'documented']),
      ),
    );
  }

  /** Testing a crate also builds its libraries, and an integration test also builds its package's binaries. */
  #cratesThatBuild(crate: Crate): Crate[] {
    if (crate.kind === 'bin') return crate.package.crates.filter(({ kind }) => kind === 'test');
    const users = this.#cargo.usersOf(crate);
    if (!this.#cargo.includes(crate)) return users;
    // Another package may use the library only under a feature, on one platform or in its tests.
    const alwaysUses = ({ dependencies }: Package): boolean =>
      dependencies.some(
        ({ folder, kind, optional, byPlatform }) =>
          folder === crate.package.folder && kind === 'normal' && !optional && !byPlatform,
      );
    return [
      ...users.filter((user) => user.package === crate.package),
      ...users.filter((user) => alwaysUses(user.package)),
    ];
  }

  /** The files whose commands do one of these kinds of work on the crate. */
  #filesOf(crate: Crate, kinds: (keyof Work)[]): string[] {
    const modules = this.#tree.modulesIn(crate);
    const work = this.#workOn(modules);
    return unique(kinds.flatMap((kind) => work[kind]).map(({ file }) => file));
  }

  #workFor(files: readonly string[]): Work {
    return this.#workOn(files.flatMap((file) => this.#tree.modulesOf(file)));
  }

  #workOn(all: CrateModule[]): Work {
    const modules = all.filter(({ crate }) => this.#cargo.includes(crate));
    const standsForCrate = ({ crate, file }: CrateModule): boolean => crate.root === file && this.#needsBuild(crate);
    return {
      tested: modules.filter((each) => each.crate.tested && (this.#declaresTests(each.file) || standsForCrate(each))),
      documented: modules.filter((module) => this.#isDocumented(module)),
      built: modules.filter((module) => !module.crate.tested && standsForCrate(module)),
    };
  }

  /** Whether `cargo test` compiles the crate although no test would make us do so. Its root file then stands for it. */
  readonly #needsBuild = memoize((crate: Crate): boolean => {
    const modules = this.#tree.modulesIn(crate);
    if (!this.#cargo.includes(crate) || !(crate.tested || this.#cargo.buildsNormally(crate))) return false;
    if (crate.tested && modules.some(({ file }) => this.#declaresTests(file))) return false;
    if (crate.kind !== 'lib') return true;
    if (crate.package.hasBindings) return false;
    if (crate.tested && modules.some((module) => this.#hasTestOnlyCode(module))) return true;
    // A library is built for its documentation examples, and for the other targets of its package.
    const isLinkedWithIt = (other: Crate): boolean =>
      other !== crate && this.#cargo.includes(other) && (other.tested || other.kind === 'example');
    return !modules.some((module) => this.#isDocumented(module)) && !crate.package.crates.some(isLinkedWithIt);
  });

  /** The root of a test crate counts even with no `#[test]`, if it has `harness = false` or did not parse. */
  readonly #declaresTests = memoize((file: string): boolean => {
    const isUnparsed = this.#project.facts.get(file)?.problem !== undefined;
    const isTestCrate = ({ crate }: CrateModule): boolean =>
      crate.root === file && crate.tested && (!crate.harness || (crate.kind === 'test' && isUnparsed));
    return declaresTests(this.#project, this.#macros, file) || this.#tree.modulesOf(file).some(isTestCrate);
  });

  #isDocumented({ crate, file, testOnly }: CrateModule): boolean {
    return crate.doctested && !testOnly && hasDoctests(this.#project, file);
  }

  #hasTestOnlyCode({ file, testOnly }: CrateModule): boolean {
    const units = this.#project.facts.get(file)?.units ?? [];
    const isOutermost = (parent: number | null): boolean => !units[parent ?? -1]?.testCode;
    return testOnly || units.some(({ testCode, name, parent }) => testCode && name !== DOCTEST && isOutermost(parent));
  }

  /** Cargo does not test benchmarks and examples unless it is told to. */
  #isInUntestedExamples(file: string): boolean {
    const crates = this.#tree.modulesOf(file).map(({ crate }) => crate);
    return crates.length > 0 && crates.every(({ kind, tested }) => !tested && (kind === 'bench' || kind === 'example'));
  }

  #caveatFor(modules: CrateModule[], holdsTests: boolean): string | undefined {
    const unused = modules.flatMap(({ crate, features }) => this.#cargo.unusedFeatures(crate.package, features));
    if (holdsTests && unused.length > 0) return featureCaveat(unique(unused));
    return modules.some(({ crate }) => this.#cargo.isTestedByAssumption(crate.package)) ? MEMBERS_CAVEAT : undefined;
  }

  readonly #runnerWith = memoize(
    (caveat: string | undefined): Runner => ({
      name: 'cargo',
      commands: (files) => this.#commands.commandsFor(this.#workFor(files)),
      caveat,
      // The user's options are for `cargo test`, and `cargo build` rejects many of them.
      withOptions: (args, options) => (args[1] === 'test' ? optionsBefore('--')(args, options) : [...args]),
      reorders: true,
    }),
  );
}

function featureCaveat(features: string[]): string {
  return (
    `Some selected tests are compiled only with features that are off by default (${shortList(features, 3)}), so ` +
    'cargo skips them. To run them, give --features to cargo test in a workflow, or after "--".'
  );
}
