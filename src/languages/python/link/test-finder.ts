// Which Python files are tests, and which runners run each.
import { posix } from 'node:path';
import type { LinkFacts } from '../../../facts/link-facts.ts';
import { groupBy, memoize, reachableFrom, unique } from '../../../support/collections.ts';
import { isWithin, joinPath } from '../../../support/paths.ts';
import type { LinkInput, TestContext, TestFinder, TestTarget } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import type { Suite } from '../project/suites/suite.ts';
import type { TestSetups } from '../project/test-setups.ts';
import type { Modules } from './modules.ts';
import { acceptingSkips } from './skipped-modules.ts';
import {
  declaresTests,
  hasRenamedTests,
  hasTestNames,
  hasTestsFor,
  suitsUnittest,
  TEST_IMPORT,
  testBearingImports,
} from './test-contents.ts';

export class PythonTests implements TestFinder {
  readonly #project: LinkInput;
  readonly #setups: TestSetups;
  readonly #modules: Modules;
  readonly #acceptingSkips: (runner: Runner) => Runner;

  constructor(project: LinkInput, setups: TestSetups, modules: Modules) {
    this.#project = project;
    this.#setups = setups;
    this.#modules = modules;
    this.#acceptingSkips = acceptingSkips(project, modules);
  }

  targetOf(file: string, { isImported, isDeclared }: TestContext): TestTarget | null {
    const facts = this.#project.facts.get(file);
    if (!facts) return null;
    const { ways, pytestIfNeeded } = this.#setups.of(file);
    const isConftest = posix.basename(file) === 'conftest.py';
    const isUnclaimed = !isConftest && !isImported && declaresTests(facts);
    const runs = (suite: Suite): boolean => {
      if (facts.doctestImports && suite.runsDoctests(file)) return true;
      const verdict = suite.verdictOn(file);
      // If the runner would find no file by itself, the project must be naming them: `pytest checks.py`.
      const isGiven = isDeclared || (isUnclaimed && ways.flat().every(this.#findsNothing));
      const isTaken = verdict === 'collected' || (isGiven && verdict !== 'ignored');
      if (!isTaken || isConftest) return false;
      return hasTestsFor(facts, suite.names) || this.#mayHideTests(file, facts) || this.lendersOf(file).length > 0;
    };
    const candidates = pytestIfNeeded && !suitsUnittest(facts) ? [[pytestIfNeeded]] : ways;
    const suites = sufficientSuites(candidates.map((way) => way.filter(runs)).filter((way) => way.length > 0));
    if (suites.length > 0) return { runners: suites.map((suite) => this.#runnerOf(suite, file)) };
    return isUnclaimed ? { runners: [] } : null;
  }

  get unanalysed(): TestFinder['unanalysed'] {
    const suites = unique([...this.#project.facts.keys()].flatMap(this.#setups.suitesOf));
    const found = suites.flatMap(({ folder, unanalysed }) => unanalysed.map((option) => ({ folder, option })));
    return [...new Map(found.map((entry) => [JSON.stringify(entry), entry])).values()];
  }

  /** Whether a runner runs the examples in the file's docstrings, which we do not analyse. */
  hasDoctests(file: string): boolean {
    return (
      this.#project.facts.get(file)?.doctestImports !== undefined &&
      this.#setups.suitesOf(file).some((suite) => suite.runsDoctests(file))
    );
  }

  /** Whether a runner takes functions of the file for tests that we took for ordinary code. */
  hasRenamedTests(file: string): boolean {
    const facts = this.#project.facts.get(file);
    const renames = ({ names, verdictOn }: Suite): boolean =>
      names !== null && facts !== undefined && verdictOn(file) === 'collected' && hasRenamedTests(facts, names);
    return this.#setups.suitesOf(file).some(renames);
  }

  /** The modules whose tests a runner takes for the file's own, because it imports them: `from shop.suite import *`. */
  readonly lendersOf = memoize((file: string): string[] => {
    const isCollected = ({ verdictOn }: Suite): boolean => verdictOn(file) === 'collected';
    // Outside a folder of tests, a `test_cart.py` that only imports is taken for source.
    const mayBeTest = this.#project.isTestCode(file) || posix.basename(file).startsWith('test');
    if (!mayBeTest || !this.#setups.suitesOf(file).some(isCollected)) return [];
    const importedBy = (path: string): string[] =>
      testBearingImports(this.#project.facts.get(path)).flatMap((specifier) =>
        this.#modules.resolve(path, specifier).targets.map((target) => target.file),
      );
    return [...reachableFrom(importedBy(file), importedBy)].filter(
      (path) => path !== file && hasTestNames(this.#project.facts.get(path)),
    );
  });

  /**
   * Whether a file that defines no test can still fail one. It may not have parsed, or may assert as it loads, assign
   * its tests (`TestCart = Machine.TestCase`), import them, or call a helper that creates them.
   */
  #mayHideTests(file: string, { problem, units, assertsOnLoad, callsOnLoad, imports }: LinkFacts): boolean {
    if (!this.#project.isTestCode(file) || posix.basename(file) === '__init__.py') return false;
    if (problem !== undefined || assertsOnLoad) return true;
    if (units.some(({ kind, name }) => kind === 'variable' && /^(?:test_|Test[A-Z])/.test(name))) return true;
    return imports.some(({ specifier }) => {
      if (TEST_IMPORT.test(specifier)) return true;
      return this.#modules.resolve(file, specifier).targets.some(({ file: imported }) => {
        const facts = this.#project.facts.get(imported);
        const hasTests = facts?.units.some(({ kind }) => kind === 'test') === true;
        return hasTests || (callsOnLoad && this.#project.isTestCode(imported));
      });
    });
  }

  /** `import helpers`, for a file beside the tests, works only under discovery, which adds their folder to the path. */
  #runnerOf(suite: Suite, file: string): Runner {
    const discovery = suite.discovery?.(file);
    return discovery && this.#isImportRoot(discovery.top)
      ? discovery.runner
      : this.#acceptingSkips(suite.runnerFor(file));
  }

  /** Whether code in the folder imports one of the folder's modules or packages by its bare name. */
  readonly #isImportRoot = memoize((folder: string): boolean => {
    const { files, facts } = this.#project;
    const isChild = (name = ''): boolean =>
      name !== '' && [`${name}.py`, `${name}/__init__.py`].some((path) => files.has(joinPath(folder, path)));
    return [...facts].some(
      ([path, { imports }]) =>
        isWithin(path, folder) &&
        imports.some(({ kind, specifier }) => kind === 'module' && isChild(specifier.split('.')[0])),
    );
  });

  readonly #findsNothing = memoize((suite: Suite): boolean => {
    const isFound = ([path, facts]: [string, LinkFacts]): boolean =>
      isWithin(path, suite.folder) && suite.verdictOn(path) === 'collected' && hasTestsFor(facts, suite.names);
    return suite.paths.length === 0 && ![...this.#project.facts].some(isFound);
  });
}

/** One way to run a file is enough, unless each picks only some of its tests: `-m slow` and `-m "not slow"`. */
function sufficientSuites(ways: readonly Suite[][]): Suite[] {
  const complete = ways.find((way) => way.some(({ filters }) => filters.length === 0));
  const byFilters = groupBy(ways, (way) => JSON.stringify(way.map(({ filters }) => filters)));
  return complete ?? unique([...byFilters.values()].flatMap(([first = []]) => first));
}
