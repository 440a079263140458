// The `cargo test` commands that run the tests of some modules.
import { posix } from 'node:path';
import { at, groupBy, unique } from '../../../support/collections.ts';
import type { Project } from '../../linker.ts';
import type { Command } from '../../runner.ts';
import { requestOf } from '../specifiers.ts';
import type { Crate } from './cargo.ts';
import type { CrateModule } from './module-tree.ts';

export function testCommands(tested: CrateModule[]): Command[] {
  const byCrate = groupPlaces(tested, ({ crate }) => crate.root);
  // Filters apply to every target of a command, so only targets that run whole can share one.
  const isWhole = (places: CrateModule[]): boolean => places.some(({ path }) => path.length === 0);
  const whole = groupPlaces(byCrate.filter(isWhole).flat(), ({ crate }) => crate.package.folder);
  const partial = byCrate.filter((places) => !isWhole(places));
  const selectors = (places: CrateModule[]): string[] => unique(places.map(({ crate }) => crate)).flatMap(selectorOf);
  const filters = (places: CrateModule[]): string[] => places.map(({ path }) => `${path.join('::')}::`);
  return [
    ...whole.map((places) => cargoTest(places, selectors(places), [])),
    ...partial.map((places) => cargoTest(places, selectors(places), filters(places))),
  ];
}

/** An example is named after the file that it is written in, which for included documentation is not the module's. */
export function doctestCommands(documented: CrateModule[], { facts }: Project): Command[] {
  const includes = ({ file }: CrateModule): boolean =>
    facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === 'include') ?? false;
  return groupPlaces(documented, ({ crate }) => crate.root).map((places) =>
    cargoTest(places, ['--doc'], places.some(includes) ? [] : places.map(({ file }) => posix.basename(file))),
  );
}

/** Tests that need a feature run apart, since turning it on could hide tests that need it off. */
function groupPlaces(places: CrateModule[], keyOf: (place: CrateModule) => string): CrateModule[][] {
  return [...groupBy(places, (place) => `${keyOf(place)} ${place.features}`).values()];
}

function selectorOf({ kind, name }: Crate): string[] {
  return kind === 'lib' ? ['--lib'] : [`--${kind}`, name];
}

function cargoTest(places: CrateModule[], selectors: string[], filters: string[]): Command {
  const { crate, features } = at(places, 0);
  const options = [...selectors, ...(features.length > 0 ? ['--features', features.join(',')] : [])];
  return {
    folder: crate.package.folder,
    args: ['cargo', 'test', ...options, ...(filters.length > 0 ? ['--', ...unique(filters)] : [])],
  };
}
