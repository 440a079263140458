// What a runner would find in a parsed file.
import type { LinkFacts, LinkUnit } from '../../../facts/link-facts.ts';
import { at } from '../../../support/collections.ts';
import type { TestNames } from '../project/suites/suite.ts';

/** The import of a test or a test class by its name: `shop.suite.TestCart`. */
export const TEST_IMPORT = /\.(?:test_\w+|Test(?!Case$|Client$)[A-Z]\w*)$/;

/** Whether it has a test or a test class by the usual conventions, whether or not a runner would take them. */
export function declaresTests({ units }: LinkFacts): boolean {
  return units.some((unit) => unit.kind === 'test' || unit.isTestClass);
}

/** Whether a runner with these rules finds a test that the file defines or inherits. */
export function hasTestsFor(facts: LinkFacts, names: TestNames | null): boolean {
  // `load_tests` builds a suite in code, often from doctests. Only unittest calls it.
  if (names === null) return hasDerivedTestClass(facts) || facts.units.some(({ name }) => name === 'load_tests');
  return hasDerivedTestClass(facts) || facts.units.some((unit) => isCollected(facts, unit, names));
}

/** Whether it has tests that were parsed as ordinary functions, as under `python_functions = check_*`. */
export function hasRenamedTests(facts: LinkFacts, names: TestNames): boolean {
  return facts.units.some((unit) => unit.kind === 'function' && isCollected(facts, unit, names));
}

/**
 * Whether unittest is known to run all of the file's tests. It silently skips plain functions and classes with no base,
 * which a file that could not be parsed may hold.
 */
export function suitsUnittest(facts: LinkFacts): boolean {
  const isPlain = (container: number | undefined): boolean => {
    const owner = container === undefined ? null : at(facts.containers, container);
    return owner === null || (!owner.hasBases && owner.name.startsWith('Test'));
  };
  return (
    !facts.problem &&
    !facts.units.some((unit) => unit.kind === 'test' && isPlain(unit.container)) &&
    !facts.imports.some(({ specifier }) => /^pytest\b/.test(specifier))
  );
}

/** The specifiers of the imports that can bring tests into the file: a test's name, and `from x import *`. */
export function testBearingImports(facts: LinkFacts | undefined): string[] {
  if (!facts) return [];
  return [
    ...facts.starImports,
    ...facts.imports.map(({ specifier }) => specifier).filter((specifier) => TEST_IMPORT.test(specifier)),
  ];
}

/** In a file that is not test code, tests are parsed as ordinary functions, so only their names show them. */
export function hasTestNames(facts: LinkFacts | undefined): boolean {
  const isNamed = ({ kind, name }: LinkUnit): boolean => kind === 'function' && /(?:^|\.)test[^.]*$/.test(name);
  return facts?.units.some((unit) => unit.kind === 'test' || isNamed(unit)) === true;
}

/** A class with a base may be a `TestCase`, which every runner takes whatever its name, and may inherit tests. */
function hasDerivedTestClass({ containers, units }: LinkFacts): boolean {
  return containers.some(({ unit, hasBases }) => hasBases && at(units, unit).isTestClass);
}

function isCollected({ containers, units }: LinkFacts, unit: LinkUnit, names: TestNames): boolean {
  if (unit.kind !== 'test' && (unit.kind !== 'function' || unit.fixture)) return false;
  const { container } = unit;
  const ownName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
  const isVisible =
    container === undefined
      ? units[unit.parent ?? 0]?.kind === 'module'
      : names.isClass(ownName(at(containers, container).name));
  return isVisible && names.isFunction(ownName(unit.name));
}
