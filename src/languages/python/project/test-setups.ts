// Decides which suites a file belongs to: those that its project declares, or else those that its files suggest.
import { posix } from 'node:path';
import { getOrCreate, memoize, unique } from '../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import { launcherOf } from './launcher.ts';
import type { PythonFiles } from './python-files.ts';
import { djangoSuite } from './suites/django.ts';
import { pytestSuite } from './suites/pytest.ts';
import { conftestsAbove } from './suites/pytest-collection.ts';
import { findPytestConfig, readPytestConfig } from './suites/pytest-config.ts';
import type { Suite } from './suites/suite.ts';
import { unittestSuite } from './suites/unittest.ts';
import { wholeCommandSuite } from './suites/whole-command.ts';
import { testTasksAt } from './tasks/index.ts';
import { type Invocation, invocationOf } from './tasks/invocation.ts';

export interface TestSetup {
  /** The suites of each way to run the tests, the preferred way first. */
  ways: Suite[][];
  /** Set if nothing says which runner the project uses. It is for the files that unittest could not run in full. */
  pytestIfNeeded?: Suite;
}

/** A folder of samples or tests. A manifest in it does not make it a project, if there is one around it. */
const AUXILIARY = /(?:^|\/)(?:examples?|samples?|demos?|docs?|tests?|testing|fixtures)(?:\/|$)/;
const TEST_SCRIPTS = ['runtests.py', 'run_tests.py', 'tests/runtests.py'];
/** Not `.pytest_cache`, which a formatter's settings may list. */
const PYTEST = /\bpytest\b/;
const DJANGO_UNDER_PYTEST = /pytest[-_]django|django\.setup|DJANGO_SETTINGS_MODULE/;

export class TestSetups {
  readonly #project: PythonFiles;
  readonly #suites = new Map<string, Suite>();
  /** The texts of each folder's manifests and requirements files. */
  readonly #textsIn = new Map<string, string>();

  constructor(project: PythonFiles) {
    this.#project = project;
    for (const [path, text] of project.texts) {
      // The files in `requirements/` belong to the folder above.
      const folder = posix.dirname(path.replace(/(?<=^|\/)requirements\/(?=[^/]+$)/, ''));
      this.#textsIn.set(folder, `${this.#textsIn.get(folder) ?? ''}\n${text}`);
    }
  }

  readonly of = (path: string): TestSetup => this.#setupsIn(posix.dirname(path))(path);

  /** Every suite that may run the file. */
  readonly suitesOf = (path: string): Suite[] => this.#suitesIn(this.of(path));

  readonly #suitesIn = memoize(({ ways, pytestIfNeeded }: TestSetup): Suite[] =>
    unique([...ways.flat(), ...(pytestIfNeeded ? [pytestIfNeeded] : [])]),
  );

  /** Gives the setup of each of a folder's files, which is nearly always the same for all. */
  readonly #setupsIn = memoize((parent: string): ((path: string) => TestSetup) => {
    const file = joinPath(parent, 'file.py');
    const declaring = foldersAbove(file).filter((folder) => this.#declaredAt(folder).length > 0);
    const home = this.#project.packageOf(file);
    const isAuxiliary = (folder: string, outer: string): boolean => AUXILIARY.test(relativeTo(outer, folder));
    const folder = declaring.find((each, index) => !isAuxiliary(each, declaring[index + 1] ?? each));
    if (folder === undefined) return () => this.#assumedFor(file);
    const declared = { ways: this.#declaredAt(folder) };
    const suites = this.#suitesIn(declared);
    const startsInHome = suites.some(({ paths }) => paths.some((start) => isWithin(start, home)));
    if (isWithin(folder, home) || isAuxiliary(home, folder) || startsInHome) return () => declared;
    // In a monorepo, the root's settings cover a package only if they say to run some of it, or to skip the file.
    return (path) =>
      suites.some(
        ({ paths, verdictOn }) => paths.some((start) => isWithin(path, start)) || verdictOn(path) === 'ignored',
      )
        ? declared
        : this.#assumedFor(file);
  });

  /** What a folder's test tasks run, and plain pytest if it is configured there and no task runs it. */
  readonly #declaredAt = memoize((folder: string): Suite[][] => {
    if (!this.#textsIn.has(folder)) return [];
    const isConfigured = readPytestConfig(this.#project, folder) !== null;
    // A script in a project that configures pytest is taken for a wrapper around pytest.
    const isUsable = ({ runner, folder: where, script }: Invocation): boolean =>
      !(runner === 'other' && isConfigured) && (script === null || this.#project.files.has(joinPath(where, script)));
    const tasks = testTasksAt(this.#project, folder)
      .map((task) => task.flatMap((command) => invocationOf(command) ?? []).filter(isUsable))
      .filter((task) => task.length > 0);
    const needsPlain = isConfigured && !tasks.flat().some(({ runner }) => runner === 'pytest');
    const isOpaque = (task: Invocation[]): number => Number(task.every(({ runner }) => runner === 'other'));
    const all = [
      ...tasks.sort((a, b) => isOpaque(a) - isOpaque(b)),
      ...(needsPlain ? [[this.#plainPytest(folder)]] : []),
    ];
    return all.map((task) => unique(task.map((invocation) => this.#suite(invocation))));
  });

  /** With tests/pytest.ini, pytest is usually started in the package, as `pytest tests`. */
  #plainPytest(folder: string): Invocation {
    const home = this.#project.packageOf(joinPath(folder, 'file.py'));
    const inner = relativeTo(home, folder);
    return /^test(?:s|ing)?(?:\/|$)/.test(inner)
      ? { ...assumed('pytest', home), args: [inner] }
      : assumed('pytest', folder);
  }

  readonly #assumedFor = memoize((path: string): TestSetup => {
    const project = this.#project;
    const home = project.packageOf(path);
    const folders = foldersAbove(path);
    const mentions = (word: RegExp): boolean => folders.some((folder) => this.#mentions(folder)(word));
    const pytest = this.#suite(assumed('pytest', home));
    if (this.#hasPytestConfig(home)) return { ways: [[pytest]] };
    const usesPytest = conftestsAbove(path).some((conftest) => project.files.has(conftest)) || mentions(PYTEST);
    const script = TEST_SCRIPTS.find((name) => project.files.has(joinPath(home, name)));
    if (script !== undefined && !usesPytest) return { ways: [[this.#suite(assumed('other', home, script))]] };
    const site = folders.find((folder) => project.files.has(joinPath(folder, 'manage.py')));
    const standard = this.#suite(site === undefined ? assumed('unittest', home) : assumed('django', site, 'manage.py'));
    // pytest cannot run Django's tests unless a plugin or a conftest.py sets Django up.
    return usesPytest && (site === undefined || mentions(DJANGO_UNDER_PYTEST))
      ? { ways: [[pytest], [standard]] }
      : { ways: [[standard]], pytestIfNeeded: pytest };
  });

  readonly #hasPytestConfig = memoize((folder: string) => findPytestConfig(this.#project, folder) !== null);

  readonly #mentions = memoize((folder: string) =>
    memoize((word: RegExp) => word.test(this.#textsIn.get(folder) ?? '')),
  );

  #suite(given: Invocation): Suite {
    const project = this.#project;
    return getOrCreate(this.#suites, JSON.stringify(given), () => {
      const invocation = given.launcher.length > 0 ? given : { ...given, launcher: launcherOf(project, given) };
      if (invocation.runner === 'other') return wholeCommandSuite(invocation);
      return { pytest: pytestSuite, unittest: unittestSuite, django: djangoSuite }[invocation.runner](
        project,
        invocation,
      );
    });
  }
}

/** How a runner is usually started in a folder. */
function assumed(runner: Invocation['runner'], folder: string, script: string | null = null): Invocation {
  const program = [
    'python',
    ...(script === null ? ['-m', runner] : [script]),
    ...(runner === 'django' ? ['test'] : []),
  ];
  return { runner, source: null, folder, env: {}, launcher: [], program, script, args: [] };
}
