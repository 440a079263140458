// Which files are tests, given the runners' rules and what the files contain.
import type { LinkFacts } from '../../../facts/link-facts.ts';
import { at, groupBy } from '../../../support/collections.ts';
import { foldersAbove, isWithin, relativeTo } from '../../../support/paths.ts';
import type { Linker, LinkInput, TestContext, TestFinder, TestTarget } from '../../linker.ts';
import { isTestName, isTypeTest } from '../names.ts';
import type { Collection, TestSuites } from '../project/index.ts';
import { RUNNER_KINDS } from '../runners/index.ts';
import type { RunnerKind } from '../runners/kind.ts';
import { LoadedTests } from './loaded-tests.ts';

const SUPPORT = /(?:^|[/._-])(?:fixtures?|support|helpers?|utils?|common|setup|mocks?|data|config|shared)(?:[/._-]|$)/i;
const FIXTURE_FOLDER = /(?:^|\/)(?:__)?(?:fixtures?|mocks|testdata)(?:__)?\//;

export class TestSetup implements TestFinder {
  readonly #project: LinkInput;
  readonly #suites: TestSuites;
  readonly #loaded: LoadedTests;

  private constructor(project: LinkInput, suites: TestSuites, resolve: Linker['resolve']) {
    this.#project = project;
    this.#suites = suites;
    this.#loaded = new LoadedTests(project, resolve, (file) => {
      const { runners, isCertain } = this.#collectionOf(file);
      return isCertain ? runners : [];
    });
  }

  static async create(project: LinkInput, suites: TestSuites, resolve: Linker['resolve']): Promise<TestSetup> {
    const setup = new TestSetup(project, suites, resolve);
    const oneOfEachPackage = (files: Iterable<string>): string[] =>
      [...groupBy(files, project.packageOf).values()].map((own) => at(own, 0));
    for (const file of oneOfEachPackage(project.facts.keys())) await suites.prepare(file);
    for (const kind of RUNNER_KINDS)
      for (const file of oneOfEachPackage(kind.module ? project.mayImport(kind.module) : []))
        await suites.prepare(file, kind);
    return setup;
  }

  targetOf(file: string, { isImported, isDeclared }: TestContext): TestTarget | null {
    const facts = this.#project.facts.get(file);
    if (!facts) return null;
    const starter = this.#suites.starterOf(file);
    if (starter) return { runners: [starter], isProgram: true };
    const hasTests = declaresTests(facts);
    // A source file can have vitest's in-source tests, or be a test file with a name that we do not recognise.
    if (!isDeclared && !this.#project.isTestCode(file) && !(hasTests && this.#project.isSource(file))) return null;
    const { runners, suites, isCertain } = this.#collectionOf(file);
    if (isDeclared) return { runners: runners.length > 0 ? runners : [this.#suites.nearestRunner(file) ?? []].flat() };
    if (isTypeTest(file)) return { runners, typesOnly: true };
    // A collected helper is run by the tests that import it. If none does, it can still fail on its own.
    const mayBeHelper = !hasTests && isImported && suites.every(({ collectsHelpers }) => collectsHelpers);
    if (isCertain && !mayBeHelper) return { runners };
    const path = relativeTo(this.#project.packageOf(file), file);
    if (FIXTURE_FOLDER.test(path) && !isTestName(file)) return null;
    if (hasTests) return { runners: runners.length > 0 ? runners : this.#loaded.runnersOf(file) };
    // What remains are plain scripts of assertions, and files that get their cases from a helper.
    const exports = facts.exports.length > 0;
    const isScript = isTestName(file) ? !(exports && isImported) : !exports && !isImported && !SUPPORT.test(path);
    return isScript && runners.length > 0 ? { runners } : null;
  }

  get unknownScripts(): TestFinder['unknownScripts'] {
    return this.#suites.unknownScripts;
  }

  get unanalysed(): TestFinder['unanalysed'] {
    const folders = this.#suites.all.filter(({ checksTypes }) => checksTypes).map(({ folder }) => folder);
    // One entry for the folder that holds them all, since every package of a workspace may check types.
    const [first] = folders;
    const candidates = first === undefined ? [] : [first, ...foldersAbove(first)];
    const folder = candidates.find((above) => folders.every((each) => isWithin(each, above)));
    return folder === undefined ? [] : [{ folder, option: '--typecheck' }];
  }

  /** The names of the runners that may run a test file. */
  runnerNamesOf(file: string): string[] {
    return this.#collectionOf(file).suites.map(({ kind }) => kind.name);
  }

  /** Whether a runner calls the functions that the file exports. */
  runsExportsOf(file: string): boolean {
    return this.#project.isTestCode(file) && this.#collectionOf(file).suites.some(({ runsExports }) => runsExports);
  }

  #collectionOf(file: string): Collection {
    return this.#suites.collectionOf(file, {
      imported: this.#importedRunners(file)[0],
      isInline: this.#project.isSource(file),
    });
  }

  #importedRunners(file: string): RunnerKind[] {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    return RUNNER_KINDS.filter(({ module }) => imports.some(({ specifier }) => specifier === module));
  }
}

/** Whether loading the file declares a test, as opposed to defining a function that would. */
function declaresTests({ units }: LinkFacts): boolean {
  const onLoad = (id: number | null): boolean =>
    id === null || (at(units, id).kind !== 'function' && onLoad(at(units, id).parent));
  return units.some((unit) => (unit.kind === 'test' || unit.kind === 'suite') && onLoad(unit.parent));
}
