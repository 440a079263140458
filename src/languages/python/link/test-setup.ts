// Which Python files are tests, and whether pytest or unittest runs them.

import { posix } from 'node:path';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { isTestClass } from '../../../facts/units.ts';
import { at, getOrCreate } from '../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../../support/paths.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import type { LinkInput, TestContext, TestFinder, TestTarget } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import type { Manifest } from './manifests.ts';
import { discoveryRunner, djangoRunner, moduleRunner, pytestRunner } from './runners.ts';

const TEST_GLOBS = ['test_*.py', '*_test.py', 'tests.py'];

export class TestSetup implements TestFinder {
  readonly #project: LinkInput;
  readonly #manifests: Manifest[];
  readonly #runners = new Map<string, Runner>();

  constructor(project: LinkInput, manifests: Manifest[]) {
    this.#project = project;
    this.#manifests = manifests;
  }

  targetOf(file: string, { isImported, isDeclared }: TestContext): TestTarget | null {
    const facts = this.#project.facts.get(file);
    const name = posix.basename(file);
    if (!facts || name === 'conftest.py') return null;
    if (this.hasDoctests(file)) return { runners: [this.#pytest(file)] };
    const manifests = this.#manifestsAbove(file);
    const configured = manifests.some(({ testGlobs }) =>
      testGlobs.some((glob) => matchesPattern(posix.basename(glob), name)),
    );
    const named = isDeclared || configured || TEST_GLOBS.some((glob) => matchesPattern(glob, name));
    const declares = facts.units.some((unit) => unit.kind === 'test' || isTestClass(unit));
    // A file that is named like a test but defines none may import its tests, or may have failed to parse.
    const mayHaveTests =
      declares ||
      facts.problem !== undefined ||
      (!isImported && facts.imports.length > 0 && (this.#project.isTestCode(file) || configured));
    if (!(named ? mayHaveTests : declares && !isImported)) return null;

    const hasConftest = foldersAbove(file).some((folder) => this.#project.files.has(joinPath(folder, 'conftest.py')));
    const needsPytest = hasConftest || manifests.some(({ usesPytest }) => usesPytest) || !suitsUnittest(facts);
    return { runners: [needsPytest ? this.#pytest(file) : this.#unittest(file, facts)] };
  }

  importPicksRunner(): boolean {
    return false;
  }

  get unanalysed(): TestFinder['unanalysed'] {
    return this.#manifests
      .filter(({ options }) => options.some((option) => option.startsWith('--doctest-glob')))
      .map(({ folder }) => ({ folder, option: '--doctest-glob' }));
  }

  /** Whether pytest runs the examples in the file's docstrings, which we do not analyse. */
  hasDoctests(file: string): boolean {
    return (
      this.#project.facts.get(file)?.hasDoctests === true &&
      this.#manifestsAbove(file).some(({ options }) => options.includes('--doctest-modules'))
    );
  }

  /** Whether a setting such as `python_functions = check_*` may make tests of functions that we took for helpers. */
  mayHaveRenamedTests(file: string): boolean {
    return this.#project.isTestCode(file) && this.#manifestsAbove(file).some(({ renamesTests }) => renamesTests);
  }

  #manifestsAbove(file: string): Manifest[] {
    return this.#manifests.filter(({ folder }) => isWithin(file, folder));
  }

  #unittest(file: string, { imports }: FileFacts): Runner {
    const { files, packageOf } = this.#project;
    const django = foldersAbove(file).find((folder) => files.has(joinPath(folder, 'manage.py')));
    if (django !== undefined) return getOrCreate(this.#runners, `django\0${django}`, () => djangoRunner(django));
    // `import helpers`, for a file beside the test, works only under `discover`, which adds that folder to `sys.path`.
    const importsSibling = imports.some(({ specifier }) => files.has(joinPath(posix.dirname(file), `${specifier}.py`)));
    const folder = packageOf(file);
    return importsSibling && posix.dirname(file) !== folder
      ? getOrCreate(this.#runners, `discover\0${folder}`, () => discoveryRunner(folder))
      : getOrCreate(this.#runners, `unittest\0${folder}`, () => moduleRunner('unittest', folder));
  }

  #pytest(file: string): Runner {
    const folder = this.#project.packageOf(file);
    return getOrCreate(this.#runners, `pytest\0${folder}`, () => pytestRunner(folder, this.#manifests));
  }
}

/** Whether unittest would run all of the file's tests. It silently skips plain functions and classes with no base. */
function suitsUnittest({ units, containers, imports }: FileFacts): boolean {
  const inheriting = (container: number | null): boolean =>
    container !== null && (containers[container]?.bases.length ?? 0) > 0;
  const derived = containers.some(({ unit }, id) => inheriting(id) && isTestClass(at(units, unit)));
  const tests = units.filter((unit) => unit.kind === 'test');
  const plain = (container: number | null): boolean =>
    container === null || (!inheriting(container) && containers[container]?.name.startsWith('Test') === true);
  return (
    derived &&
    !tests.some(({ container }) => plain(container)) &&
    !imports.some(({ specifier }) => specifier === 'pytest')
  );
}
