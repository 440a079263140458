// Decides which Go files stand for something that `go test` runs or builds.
import { posix } from 'node:path';
import { groupBy, memoize } from '../../../support/collections.ts';
import type { EditedCode, LinkInput, TestFinder, TestTarget } from '../../linker.ts';
import { type CasesByFile, optionsBefore, type Runner } from '../../runner.ts';
import { isTestFile } from '../files.ts';
import type { GoProject } from '../project/go-project.ts';
import type { TestRun } from '../project/runs/test-run.ts';
import { type Build, Builds, isSeenByGo } from './builds.ts';
import { type FolderTests, goCommands, wholeSuiteOf } from './commands.ts';
import { TestNames } from './test-names.ts';

const PLATFORM_CAVEAT =
  'Some selected tests are compiled only for another platform or release of Go, so go test skips them on this one. ' +
  'Run the same command there too.';
const ASSUMED_CAVEAT =
  "Some selected tests are in packages that no go test command in the project's tasks and workflows includes, so they " +
  'get the flags of its other packages. If they need more, set test_commands in .github/testreach.yml.';

/** `-race` needs the atomic mode, and the profiles of several commands can be joined only if they have one mode. */
const COVERAGE = { on: ['-coverprofile=coverage.out', '-coverpkg=./...', '-covermode=atomic'], off: [] };

export function testFinder(input: LinkInput, project: GoProject): TestFinder {
  return new GoTests(input, project);
}

class GoTests implements TestFinder {
  readonly unanalysed = [];
  readonly #input: LinkInput;
  readonly #project: GoProject;
  readonly #builds: Builds;
  readonly #names: TestNames;

  constructor(input: LinkInput, project: GoProject) {
    this.#input = input;
    this.#project = project;
    this.#builds = new Builds(input, project);
    this.#names = new TestNames(input, this.#builds);
  }

  targetOf(file: string): TestTarget | null {
    if (!isSeenByGo(file) || this.#input.facts.get(file)?.buildConstraint === 'ignore') return null;
    const builds = this.#builds.in(posix.dirname(file));
    const holdsTests = this.#builds.holdsTests(file);
    const runners = builds
      .filter(({ targets }) => targets.includes(file))
      .map(({ run, isAssumed }) => this.#runnersOf(run)(isAssumed && holdsTests ? ASSUMED_CAVEAT : undefined));
    if (runners.length > 0) return { runners, buildOnly: !holdsTests };
    // The command is still given, since a plan that is made on one platform may be run on several.
    const skipping = builds.filter(({ elsewhere }) => elsewhere.includes(file));
    return holdsTests ? { runners: skipping.map(({ run }) => this.#runnersOf(run)(PLATFORM_CAVEAT)) } : null;
  }

  compilationsOf(file: string, { redeclared, isTopLevel }: EditedCode): string[][] {
    const folder = posix.dirname(file);
    const own = this.#builds.in(folder).filter(({ files }) => files.has(file));
    if (own.length === 0 || isTestFile(file)) return own.map(({ targets }) => targets);
    const isExposed = redeclared.some((name) => this.#concernsImporters(file, name));
    const others = isExposed ? this.#buildsImporting(folder) : this.#buildsInCycleWith(folder);
    const compilations = [...own, ...others].map(({ targets }) => targets);
    return isTopLevel && this.#hasPatterns(folder) ? [...compilations, this.#testsLoading(folder)] : compilations;
  }

  suiteNameOf(file: string): string {
    return this.#project.importPathOf(posix.dirname(file));
  }

  /** A name that starts with a small letter is private, but another package can still get a value of such a type, and its methods. */
  #concernsImporters(file: string, name: string): boolean {
    const { units = [], exports = [] } = this.#input.facts.get(file) ?? {};
    const isValue = units.some((unit) => unit.name === name && (unit.kind === 'function' || unit.kind === 'variable'));
    return /^\p{Lu}|\./u.test(name) || (exports.includes(name) && !isValue);
  }

  readonly #buildsImporting = memoize((folder: string): Build[] =>
    [...this.#builds.importers.ofAny([folder])]
      .sort()
      .flatMap((each) => (each === folder ? [] : this.#builds.in(each))),
  );

  readonly #buildsInCycleWith = memoize((folder: string): Build[] =>
    this.#builds.importers.inTestCycleWith(folder).flatMap(this.#builds.in),
  );

  /** An edit to a pattern selects only the tests that use it, but an invalid one stops any binary that has the package. */
  readonly #hasPatterns = memoize((folder: string): boolean =>
    this.#builds
      .filesIn(folder)
      .some((file) => this.#input.facts.get(file)?.imports.some(({ specifier }) => specifier === 'regexp')),
  );

  /** `go test` starts no binary for a package with no tests, so only those of its importers initialise it. */
  readonly #testsLoading = memoize((folder: string): string[] =>
    [...this.#builds.in(folder), ...this.#buildsImporting(folder)].flatMap(({ targets }) =>
      targets.filter((file) => this.#builds.holdsTests(file)),
    ),
  );

  readonly #runnersOf = memoize((run: TestRun) =>
    memoize(
      (caveat: string | undefined): Runner => ({
        name: 'go',
        commands: (files, cases) =>
          goCommands(
            run,
            [...groupBy(files, posix.dirname)].map(([folder, own]) => this.#testsOf(run, folder, own, cases)),
          ),
        caveat,
        withOptions: optionsBefore('-args', '--args'),
        coverage: COVERAGE,
        wholeSuite: caveat === ASSUMED_CAVEAT ? undefined : wholeSuiteOf(run, this.#project.modules),
        reportOf: (args) => /^.*\0--?coverprofile[=\0]([^\0]+)/s.exec(args.join('\0'))?.[1],
        casesOf: (file) => this.#names.toRun(file) ?? [],
        modulesOf: (folder) => this.#project.moduleOf(folder)?.local ?? new Map(),
      }),
    ),
  );

  #testsOf(run: TestRun, folder: string, files: readonly string[], cases: CasesByFile | undefined): FolderTests {
    const lists = files.map((file) => cases?.get(file) ?? this.#names.toRun(file));
    const wanted = new Set(lists.flatMap((names) => names ?? []));
    const compiled = [...(this.#builds.in(folder).find((build) => build.run === run)?.files ?? [])];
    const unwanted = compiled.flatMap((file) => this.#names.declaredIn(file)).filter((name) => !wanted.has(name));
    const isWhole = lists.includes(null) || unwanted.length === 0;
    return { folder, module: this.#project.moduleOf(folder), wanted: isWhole ? null : [...wanted], unwanted };
  }
}
