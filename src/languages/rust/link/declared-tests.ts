// Finds the tests that a Rust file declares, whether or not Cargo runs them.
import type { LinkUnit } from '../../../facts/link-facts.ts';
import { at, reachableFrom } from '../../../support/collections.ts';
import type { LinkInput, Target } from '../../linker.ts';
import { DOCTEST } from '../specifiers.ts';

/** Every `macro_rules!` definition, by its name without the `!`. */
type Macros = ReadonlyMap<string, Target[]>;

export function hasDoctests({ facts }: LinkInput, file: string): boolean {
  return facts.get(file)?.units.some(({ kind, name }) => kind === 'test' && name === DOCTEST) ?? false;
}

/** Whether the file has tests other than documentation examples. */
export function declaresTests(project: LinkInput, macros: Macros, file: string): boolean {
  const units = project.facts.get(file)?.units ?? [];
  // A `#[test]` in a macro's definition becomes a test only where the macro is invoked.
  const inMacro = (unit: LinkUnit | undefined): boolean =>
    unit !== undefined && (unit.kind === 'variable' || inMacro(units[unit.parent ?? -1]));
  const isTest = ({ kind, name }: LinkUnit): boolean =>
    (kind === 'test' && name !== DOCTEST) || (kind === 'suite' && mayDeclareTests(project, macros, name));
  return units.some((unit) => isTest(unit) && !inMacro(unit));
}

/**
 * Whether the suite is an invocation, such as `cases!`, of a macro that may expand to tests: its name suggests so, or
 * it has a test in its body or in that of a macro which it uses.
 */
function mayDeclareTests({ facts }: LinkInput, macros: Macros, suite: string): boolean {
  if (!suite.endsWith('!')) return false;
  const definitions = (name: string): Target[] => macros.get(name.slice(0, -1)) ?? [];
  const inside = ({ file, unit }: Target): LinkUnit[] => {
    const units = facts.get(file)?.units ?? [];
    const isInside = ({ parent }: LinkUnit): boolean =>
      parent !== null && (parent === unit || isInside(at(units, parent)));
    return units.filter(isInside);
  };
  const used = reachableFrom(definitions(suite), (macro) => inside(macro).flatMap(({ name }) => definitions(name)));
  return /test|quickcheck/.test(suite) || [...used].some((macro) => inside(macro).some(({ kind }) => kind === 'test'));
}
