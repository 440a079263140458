// The Cargo commands that test or build some modules.
import { posix } from 'node:path';
import { at, groupBy, unique } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import type { Command } from '../../runner.ts';
import type { CargoProject } from '../project/cargo-project.ts';
import type { Crate } from '../project/types.ts';
import { requestOf } from '../specifiers.ts';
import type { CrateModule } from './module-tree.ts';

/** What Cargo is to do with the modules of some files. */
export interface Work {
  /** Their `#[test]` functions are run. */
  tested: CrateModule[];
  /** Their documentation examples are run. */
  documented: CrateModule[];
  /** Their crates are only built. */
  built: CrateModule[];
}

export class CargoCommands {
  readonly #cargo: CargoProject;
  readonly #facts: LinkInput['facts'];

  constructor(cargo: CargoProject, { facts }: LinkInput) {
    this.#cargo = cargo;
    this.#facts = facts;
  }

  commandsFor(work: Work): Command[] {
    return [...this.#tests(work.tested), ...this.#doctests(work.documented), ...this.#builds(work)];
  }

  /** `cargo test --lib -- tax::` for a submodule's tests. A crate's root has no path to filter by, so it runs whole. */
  #tests(tested: CrateModule[]): Command[] {
    const byCrate = this.#group(tested, ({ root }) => root);
    // Filters apply to every target of a command, so only targets that run whole can share one.
    const isWhole = (modules: CrateModule[]): boolean =>
      modules.some(({ path, crate }) => path.length === 0 || !crate.harness);
    const whole = this.#group(byCrate.filter(isWhole).flat(), (crate) => crate.package.folder);
    const partial = byCrate.filter((modules) => !isWhole(modules));
    const filters = (modules: CrateModule[]): string[] => modules.map(({ path }) => `${path.join('::')}::`);
    return [
      ...whole.map((modules) => this.#command('test', modules, selectorsOf(modules))),
      ...partial.map((modules) => this.#command('test', modules, selectorsOf(modules), filters(modules))),
    ];
  }

  /**
   * `cargo test --doc -- tax.rs`, since an example's name contains its file's. There is no filter if a module includes
   * another file, whose examples may be named after that file.
   */
  #doctests(documented: CrateModule[]): Command[] {
    const includes = ({ file }: CrateModule): boolean =>
      this.#facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === 'include') ?? false;
    return this.#group(documented, ({ root }) => root).map((modules) => {
      const filters = modules.some(includes) ? [] : modules.map(({ file }) => posix.basename(file));
      return this.#command('test', modules, ['--doc'], filters);
    });
  }

  /**
   * Unit tests compile their crate only under `cfg(test)`, where it can also use dev-dependencies and test helpers. If
   * `cargo test` compiles it without that too, and no other command here does, it is added to the crates to build.
   */
  #builds({ tested, documented, built }: Work): Command[] {
    const crates = unique([...tested, ...built].map(({ crate }) => crate));
    const isBuiltAnyway = (crate: Crate): boolean => {
      const siblings = crates.filter((other) => other !== crate && other.package === crate.package);
      return crate.kind === 'lib'
        ? siblings.length > 0 || documented.some((module) => module.crate === crate)
        : siblings.some(({ kind }) => kind === 'test');
    };
    const alsoBuilt = tested.filter(({ crate }) => this.#cargo.buildsNormally(crate) && !isBuiltAnyway(crate));
    return this.#group([...built, ...alsoBuilt], (crate) => crate.package.folder).map((modules) =>
      this.#command('build', modules, selectorsOf(modules)),
    );
  }

  /** Groups by `keyOf` and by extra features, since turning a feature on could disable tests that need it off. */
  #group(modules: CrateModule[], keyOf: (crate: Crate) => string): CrateModule[][] {
    return [...groupBy(modules, (module) => `${keyOf(module.crate)} ${this.#featuresFor(module)}`).values()];
  }

  #featuresFor({ crate, features }: CrateModule): string[] {
    return unique(this.#cargo.extraFeatures(crate.package, features));
  }

  #command(action: 'test' | 'build', modules: CrateModule[], selectors: string[], filters: string[] = []): Command {
    const first = at(modules, 0);
    const { folder, packages } = this.#cargo.invocationOf(first.crate.package);
    const features = this.#featuresFor(first);
    const options = [
      ...packages.flatMap(({ name }) => ['-p', name]),
      ...selectors,
      ...(features.length > 0 ? ['--features', features.join(',')] : []),
    ];
    return { folder, args: ['cargo', action, ...options, ...(filters.length > 0 ? ['--', ...unique(filters)] : [])] };
  }
}

function selectorsOf(modules: CrateModule[]): string[] {
  return unique(modules.map(({ crate }) => crate)).flatMap(({ kind, name }) =>
    kind === 'lib' ? ['--lib'] : [`--${kind}`, name],
  );
}
