// The `cargo test` commands that run the tests of some modules.
import { posix } from 'node:path';
import { at, groupBy, unique } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import type { Command } from '../../runner.ts';
import { requestOf } from '../specifiers.ts';
import type { Crate } from './cargo.ts';
import type { CrateModule } from './module-tree.ts';

/** `cargo test --lib -- tax::` for a submodule's tests. A crate's root has no path to filter by, so it runs whole. */
export function testCommands(tested: CrateModule[]): Command[] {
  const byCrate = groupModules(tested, ({ crate }) => crate.root);
  // Filters apply to every target of a command, so only targets that run whole can share one.
  const isWhole = (modules: CrateModule[]): boolean => modules.some(({ path }) => path.length === 0);
  const whole = groupModules(byCrate.filter(isWhole).flat(), ({ crate }) => crate.package.folder);
  const partial = byCrate.filter((modules) => !isWhole(modules));
  const selectors = (modules: CrateModule[]): string[] => unique(modules.map(({ crate }) => crate)).flatMap(selectorOf);
  const filters = (modules: CrateModule[]): string[] => modules.map(({ path }) => `${path.join('::')}::`);
  return [
    ...whole.map((modules) => cargoTest(modules, selectors(modules), [])),
    ...partial.map((modules) => cargoTest(modules, selectors(modules), filters(modules))),
  ];
}

/**
 * `cargo test --doc -- tax.rs`, since an example's name contains its file's. There is no filter if a module includes
 * another file, whose examples may be named after that file.
 */
export function doctestCommands(documented: CrateModule[], { facts }: LinkInput): Command[] {
  const includes = ({ file }: CrateModule): boolean =>
    facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === 'include') ?? false;
  return groupModules(documented, ({ crate }) => crate.root).map((modules) =>
    cargoTest(modules, ['--doc'], modules.some(includes) ? [] : modules.map(({ file }) => posix.basename(file))),
  );
}

/** Groups by `keyOf` and by required features, since turning a feature on could disable tests that need it off. */
function groupModules(modules: CrateModule[], keyOf: (module: CrateModule) => string): CrateModule[][] {
  return [...groupBy(modules, (module) => `${keyOf(module)} ${module.features}`).values()];
}

function selectorOf({ kind, name }: Crate): string[] {
  return kind === 'lib' ? ['--lib'] : [`--${kind}`, name];
}

function cargoTest(modules: CrateModule[], selectors: string[], filters: string[]): Command {
  const { crate, features } = at(modules, 0);
  const options = [...selectors, ...(features.length > 0 ? ['--features', features.join(',')] : [])];
  return {
    folder: crate.package.folder,
    args: ['cargo', 'test', ...options, ...(filters.length > 0 ? ['--', ...unique(filters)] : [])],
  };
}
