// The project model of JavaScript packages: their test scripts, and which runner collects which file.
import { posix } from 'node:path';
import { append, memoize, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import type { Runner } from '../../runner.ts';
import { hasHint } from '../hints.ts';
import { isRunnerConfig, isTypeTest } from '../names.ts';
import { RUNNER_KINDS } from '../runners/index.ts';
import { jest } from '../runners/jest.ts';
import type { RunnerKind } from '../runners/kind.ts';
import { nodeTest } from '../runners/node-test.ts';
import { vitest } from '../runners/vitest.ts';
import { indexByFolder } from './folder-index.ts';
import { findAutoImportRoots } from './front-ends.ts';
import { Repository } from './repository.ts';
import { readSuite, type Suite } from './suite.ts';
import { readTestScripts, type TestScript, wholeRunner } from './test-scripts.ts';

const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|templates?|(?:__)?fixtures?(?:__)?)(?:\/|$)/;

/** Who runs a file. */
export interface Collection {
  runners: Runner[];
  /** The suites that run it, or that may. */
  suites: Suite[];
  /** A runner's own rule takes the file. If not, the runners are only what we would use if it were a test. */
  isCertain: boolean;
}

/** What the file's code shows, once it has been parsed. */
export interface FileTraits {
  /** The runner whose module it imports. */
  imported?: RunnerKind;
  /** It is source with tests inside. */
  isInline?: boolean;
}

const NOT_COLLECTED: Collection = { runners: [], suites: [], isCertain: false };

export class TestSuites {
  readonly repository: Repository;
  /** The folders in which a tool adds imports for undeclared names. */
  readonly autoImportRoots: string[];
  readonly #scripts = new Map<string, TestScript[]>();
  /** By folder, the runners that no script starts but that a configuration file or a dependency shows to be in use. */
  readonly #configured = new Map<string, TestScript[]>();
  /** By runner and package, the plain calls for files that import a runner which nothing else mentions. */
  readonly #plain = new Map<string, Suite>();
  readonly #starters = new Map<string, Runner>();
  /** The suites that may collect a file, wherever their scripts are. */
  #suitesAt: (file: string) => readonly Suite[] = () => [];

  private constructor(repository: Repository) {
    this.repository = repository;
    this.autoImportRoots = findAutoImportRoots(repository.project, repository.packages);
  }

  static async read(project: ProjectFiles, read: ReadTexts): Promise<TestSuites> {
    const suites = new TestSuites(new Repository(project, read));
    const { repository } = suites;
    // Outer packages come first.
    for (const own of repository.packages.all)
      if (!suites.#isSample(own.folder)) suites.#scripts.set(own.folder, await readTestScripts(own, repository));
    for (const { isMain, programs, whole } of [...suites.#scripts.values()].flat())
      if (isMain) for (const file of programs) suites.#starters.set(file, whole);
    const folders = unique([...project.texts.keys()].map((path) => posix.dirname(path)));
    // Outer folders come first, since a package that only depends on a runner is run by a configuration above it.
    for (const folder of folders.sort((a, b) => depthOf(a) - depthOf(b))) await suites.#addConfigured(folder);
    suites.#suitesAt = indexByFolder(suites.all);
    return suites;
  }

  get all(): Suite[] {
    return [...this.#scripts.values(), ...this.#configured.values()].flat().flatMap(({ suites }) => suites);
  }

  get unknownScripts(): { folder: string; runner: Runner }[] {
    const isUnknown = ({ isMain, unknown, suites }: TestScript): boolean =>
      isMain && (unknown.length > 0 || suites.some(({ isUnreadable }) => isUnreadable));
    return [...this.#scripts].flatMap(([folder, scripts]) =>
      scripts.filter(isUnknown).map(({ whole }) => ({ folder, runner: whole })),
    );
  }

  isTestFile(path: string, hints: readonly string[]): boolean {
    const { isCertain, suites, runners } = this.collectionOf(path, {});
    if (hasHint(hints, 'inSourceTests')) return false;
    if (!isCertain) return runners.some(({ caveat }) => caveat !== undefined) && hasHint(hints, 'startsTest');
    return (
      suites.some(({ collectsHelpers }) => !collectsHelpers) ||
      hasHint(hints, 'mentionsTests') ||
      !hasHint(hints, 'exports')
    );
  }

  /** Runs the test script that starts the file as a program. Undefined if none does. */
  starterOf(file: string): Runner | undefined {
    return this.#starters.get(file);
  }

  /** Reads the call that `collectionOf` falls back on for a file that imports `kind`, or that imports no runner. */
  async prepare(file: string, kind = nodeTest): Promise<void> {
    const folder = this.repository.project.packageOf(file);
    const key = `${kind.name} ${folder}`;
    if (!this.#plain.has(key)) this.#plain.set(key, await this.#assumedSuite(kind, folder, []));
  }

  /** The nearest package whose scripts take the file decides. Failing that, the nearest configuration does. */
  collectionOf(file: string, traits: FileTraits): Collection {
    const { levels, scripts, known } = this.#above(posix.dirname(file));
    const { imported, isInline } = traits;
    const isSetUp = known.some(({ kind }) => kind.module === imported?.module);
    const byImport = isSetUp ? firstCollection(levels, file, traits) : undefined;
    if (byImport) return byImport;
    // A script may give a file to another runner than it imports, as when a mocha test uses `mock` from `node:test`.
    const found = firstCollection(levels, file, { isInline });
    if (found && (!imported || !found.suites.some(({ isAssumed }) => isAssumed))) return found;
    const isLeftOut =
      isSetUp || (!imported && known.length > 0) || this.#isSample(this.repository.project.packageOf(file));
    if (isLeftOut || isTypeTest(file)) return NOT_COLLECTED;
    return (imported ? undefined : this.#fromElsewhere(file, scripts)) ?? this.#plainCollection(file, imported);
  }

  /** For a file that our own configuration declares to be a test, although no runner's rule takes it. */
  nearestRunner(file: string): Runner | undefined {
    return this.#above(posix.dirname(file)).known[0]?.runner;
  }

  /** The scripts of a folder and of those above it, and their suites. A level is one folder's, the nearest first. */
  readonly #above = memoize((folder: string): { levels: TestScript[][]; scripts: TestScript[]; known: Suite[] } => {
    const levels = [...levelsIn(this.#scripts, folder), ...levelsIn(this.#configured, folder)];
    const scripts = levels.flat();
    return { levels, scripts, known: scripts.flatMap(({ suites }) => suites) };
  });

  /** An example or a fixture has its own dependencies, and its scripts are not run unless the project delegates. */
  #isSample(folder: string): boolean {
    const inner = SAMPLE_FOLDER.exec(folder);
    if (!inner) return false;
    const outer = andAbove(folder.slice(0, inner.index) || '.').flatMap((above) => this.#scripts.get(above) ?? []);
    const main = outer.filter(({ isMain }) => isMain);
    return main.some(({ suites }) => suites.length > 0) && !outer.some(({ delegates }) => delegates);
  }

  /** A package may take tests from outside its folder, and a task runner may run some with no script of their own. */
  #fromElsewhere(file: string, above: TestScript[]): Collection | undefined {
    const suites = this.#suitesAt(file).filter((suite) => suite.collects(file) === true);
    if (suites.length > 0) return { runners: suites.map(({ runner }) => runner), suites, isCertain: true };
    const script = above.find(({ delegates }) => delegates);
    return script && { runners: [script.whole], suites: [], isCertain: false };
  }

  #plainCollection(file: string, kind = nodeTest): Collection {
    const suite = this.#plain.get(`${kind.name} ${this.repository.project.packageOf(file)}`);
    return suite ? { runners: [suite.runner], suites: [suite], isCertain: false } : NOT_COLLECTED;
  }

  async #addConfigured(folder: string): Promise<void> {
    if (this.#isSample(folder)) return;
    const suitesIn = (byFolder: Map<string, TestScript[]>): Suite[] =>
      levelsIn(byFolder, folder).flatMap((scripts) => scripts.flatMap(({ suites }) => suites));
    const scripted = suitesIn(this.#scripts);
    const configured = suitesIn(this.#configured);
    const names = new Set(this.repository.entriesOf(folder).map((path) => posix.basename(path)));
    for (const kind of RUNNER_KINDS) {
      if (scripted.some((suite) => suite.kind === kind)) continue;
      const options = this.#optionsIfConfigured(kind, folder, names);
      const isDependency = this.repository.packages.at(folder)?.dependencies.has(kind.dependency ?? '');
      const isCovered = scripted.length > 0 || configured.some((suite) => suite.kind === kind);
      if (options || (isDependency && !isCovered))
        await this.#addAssumed(kind, folder, options ?? [], scripted.length === 0);
    }
  }

  async #addAssumed(kind: RunnerKind, folder: string, options: string[], hasNoScript: boolean): Promise<void> {
    const suite = await this.#assumedSuite(kind, folder, options);
    const args = [...kind.defaultCall, ...(kind === vitest ? ['run'] : []), ...options];
    const whole = wholeRunner(this.repository.command(folder, args), [suite], []);
    const isMain = hasNoScript && kind.dependency !== undefined;
    append(this.#configured, folder, {
      isMain,
      suites: [suite],
      unknown: [],
      programs: [],
      sharesFiles: false,
      delegates: false,
      whole,
    });
  }

  /** The options that make the runner find the folder's configuration. Undefined if it has none. */
  #optionsIfConfigured(kind: RunnerKind, folder: string, entries: ReadonlySet<string>): string[] | undefined {
    const { repository } = this;
    const manifest: Record<string, unknown> = repository.packages.at(folder)?.manifest ?? {};
    const present = kind.configFiles.filter((name) => entries.has(name));
    if (repository.firstIn(folder, present) || manifest[kind.name]) return [];
    const names = [...entries].filter(isRunnerConfig);
    const hasVite = kind === vitest && names.some((name) => name.startsWith('vite.config.'));
    if (hasVite && repository.packages.dependsOn(joinPath(folder, 'package.json'), 'vitest')) return [];
    const unconventional = kind === jest ? names.find((name) => name.startsWith('jest')) : undefined;
    return unconventional ? ['--config', unconventional] : undefined;
  }

  #assumedSuite(kind: RunnerKind, folder: string, options: string[]): Promise<Suite> {
    const step = { folder, env: {}, wrapper: [], words: [...kind.defaultCall, ...options], scripts: [] };
    return readSuite(kind, step, { commands: [], files: [] }, this.repository);
  }
}

function firstCollection(levels: TestScript[][], file: string, traits: FileTraits): Collection | undefined {
  let hasNearerSuites = false;
  for (const scripts of levels) {
    const found = collectionBy(scripts, file, traits, !hasNearerSuites);
    if (found) return found;
    hasNearerSuites ||= scripts.some(({ isMain, suites }) => isMain && suites.length > 0);
  }
  return undefined;
}

/** What one folder's scripts do with a file. With `mayGuess`, a runner that we do not know is taken to run it. */
function collectionBy(
  scripts: TestScript[],
  file: string,
  { imported, isInline }: FileTraits,
  mayGuess: boolean,
): Collection | undefined {
  let unsure: Collection | undefined;
  for (const script of scripts) {
    if (!script.isMain && !imported) continue;
    const suites = imported ? script.suites.filter(({ kind }) => kind.module === imported.module) : script.suites;
    const taking = suites.filter((suite) => suite.collects(file) || (isInline && suite.collectsInline(file)));
    const doubting = suites.filter((suite) => suite.collects(file) === null);
    const whole = { runners: [script.whole], suites: [...taking, ...doubting], isCertain: taking.length > 0 };
    if (taking.length > 0)
      return doubting.length > 0 || script.sharesFiles
        ? whole
        : { ...whole, runners: taking.map(({ runner }) => runner) };
    const open = suites.find(({ takesAnyFile }) => takesAnyFile);
    if (isTypeTest(file)) {
      const runner = script.typeTests ?? (suites.some(({ isUnreadable }) => isUnreadable) ? script.whole : undefined);
      unsure ??= runner && { ...whole, runners: [runner] };
    } else if (doubting.length > 0 || (mayGuess && script.isMain && script.unknown.length > 0)) unsure ??= whole;
    else unsure ??= open && { runners: [open.runner], suites: [open], isCertain: false };
  }
  return unsure;
}

function andAbove(folder: string): string[] {
  return [folder, ...foldersAbove(folder)];
}

function levelsIn(byFolder: Map<string, TestScript[]>, folder: string): TestScript[][] {
  return andAbove(folder)
    .map((above) => byFolder.get(above) ?? [])
    .filter((scripts) => scripts.length > 0);
}

function depthOf(folder: string): number {
  return folder === '.' ? 0 : folder.split('/').length;
}
