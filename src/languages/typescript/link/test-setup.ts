// Which files are tests, which runner takes each, and what the runner loads first.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import { at, getOrCreate, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../../support/paths.ts';
import type { LinkInput, TestContext, TestFinder, TestTarget } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import { isTestName } from '../names.ts';
import type { Packages } from '../project/packages.ts';
import { isTable, readSettings, type Setting, settingsAt, type Table } from '../project/settings.ts';
import type { ModuleFiles } from './files.ts';
import { Preloads } from './preloads.ts';
import type { RunnerConfigs } from './runner-config.ts';
import { RUNNERS, type RunnerKind, runnerFor, testScriptOf, wholeSuiteRunner } from './runners.ts';

const SUPPORT = /(?:^|[/._-])(?:fixtures?|support|helpers?|utils?|common|setup|mocks?|data|config|shared)(?:[/._-]|$)/i;
const NODE_TEST = RUNNERS.find(({ name }) => name === 'node:test') as RunnerKind;

export class TestSetup implements TestFinder {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #configs: RunnerConfigs;
  readonly #preloads: Preloads;
  readonly #runners = new Map<string, Runner>();

  constructor(project: LinkInput, packages: Packages, configs: RunnerConfigs, files: ModuleFiles) {
    this.#project = project;
    this.#packages = packages;
    this.#configs = configs;
    this.#preloads = new Preloads(project, packages, files);
  }

  targetOf(file: string, { isImported, isDeclared }: TestContext): TestTarget | null {
    if (!isDeclared && !this.#containsTests(file, isImported)) return null;
    const { runner, folder } = this.#runnerOf(file);
    const configs =
      runner.name === 'vitest' ? this.#configs.at(folder).filter((config) => config.runner.startsWith('vite')) : [];
    const own = configs.filter((config) => config.runner === 'vitest');
    const deciding = own.length > 0 ? own : configs;
    // Tests inside source are picked by `includeSource`, not by the lists that we read.
    return {
      runners:
        this.#project.isTestCode(file) &&
        deciding.length > 0 &&
        deciding.every((config) => this.#excludes(config.file, file))
          ? []
          : [runner],
    };
  }

  #excludes(config: string, file: string): boolean {
    if (this.#project.texts.get(config)?.includes('mergeConfig')) return false;
    const folder = posix.dirname(config);
    const around = [...foldersAbove(file), ...this.#configs.above(file).map((other) => other.file)];
    const paths = around.map((path) => relativeTo(folder, path));
    return vitestExcludes(readSettings(this.#project, config), relativeTo(folder, file), paths);
  }

  get unanalysed(): TestFinder['unanalysed'] {
    return this.#packages.all
      .filter(({ manifest }) => testScriptOf(manifest.scripts)?.includes('--typecheck'))
      .map(({ folder }) => ({ folder, option: '--typecheck' }));
  }

  preloads(file: string): string[] {
    return this.#containsTests(file, false) ? this.#preloads.of(file, this.#runnerOf(file).runner.name) : [];
  }

  importPicksRunner(file: string): boolean {
    return this.#importedRunners(file).some(
      (kind) => this.#runnerFor(file, kind).runner !== this.#runnerFor(file).runner,
    );
  }

  #containsTests(file: string, isImported: boolean): boolean {
    const facts = this.#project.facts.get(file);
    if (!facts) return false;
    const path = relativeTo(this.#project.packageOf(file), file);
    // A source file can have vitest's in-source tests, or be a test file with a name that we do not recognise.
    if (!this.#project.isTestCode(file)) return this.#project.isSource(file) && declaresTests(facts);
    if (/(?:^|\/)(?:__)?(?:fixtures?|mocks|testdata)(?:__)?\//.test(path) && !isTestName(file)) return false;
    if (declaresTests(facts)) return true;
    // What remains are plain scripts of assertions, and files that get their cases from a helper.
    const exports = at(facts.containers, MODULE_CONTAINER).members.length > 0;
    if (isTestName(file)) return !(exports && isImported);
    return !exports && !isImported && !SUPPORT.test(path);
  }

  #runnerOf(file: string): { runner: Runner; folder: string } {
    return this.#runnerFor(file, this.#importedRunners(file)[0]);
  }

  #importedRunners(file: string): RunnerKind[] {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    return RUNNERS.filter(({ module }) => imports.some(({ specifier }) => specifier === module));
  }

  #runnerFor(file: string, imported?: RunnerKind): { runner: Runner; folder: string } {
    const candidates = imported
      ? RUNNERS.filter((kind) => kind === imported || (imported === NODE_TEST && kind.name === 'tsx'))
      : RUNNERS;
    for (const folder of foldersAbove(file)) {
      const kind = this.#kindIn(folder, candidates);
      if (kind) return this.#runner(kind, folder);
    }
    const scripted = this.#packages
      .above(file)
      .find(({ manifest }) => manifest.scripts?.test && !manifest.scripts.test.includes('no test specified'));
    if (imported || !scripted) return this.#runner(imported ?? NODE_TEST, this.#project.packageOf(file));
    return {
      runner: getOrCreate(this.#runners, scripted.folder, () => wholeSuiteRunner(scripted.folder)),
      folder: scripted.folder,
    };
  }

  /** The runner that a folder sets up: by its test script first, then by a configuration file, then by a dependency. */
  #kindIn(folder: string, candidates: RunnerKind[]): RunnerKind | undefined {
    const own = this.#packages.at(folder);
    const configured = this.#configs.at(folder).map(({ runner }) => runner);
    const general = candidates.length > 2 ? candidates.filter(({ name }) => name !== 'playwright') : candidates;
    const byScript = general.find(({ inScript }) => inScript.test(testScriptOf(own?.manifest.scripts) ?? ''));
    const byConfig = general.find(({ name }) => configured.includes(name));
    // A package that only lists the runner is run from the workspace's root, if that configures it.
    const inherited = this.#configs.above(folder).map(({ runner }) => runner);
    const byDependency = general.find(
      ({ name }) => name !== 'tsx' && own?.dependencies.has(name) && (folder === '.' || !inherited.includes(name)),
    );
    return byScript ?? byConfig ?? byDependency;
  }

  #runner(kind: RunnerKind, folder: string): { runner: Runner; folder: string } {
    // A configuration under a name that the runner does not look for has to be passed to it.
    const unconventional = this.#configs
      .at(folder)
      .find(({ runner, file }) => runner === 'jest' && /(?:^|\/)jest(?!\.config\.\w+$)[^/]*$/.test(file));
    const script =
      testScriptOf(this.#packages.at(folder)?.manifest.scripts) ??
      (unconventional ? `jest --config ${posix.basename(unconventional.file)}` : '');
    return {
      runner: getOrCreate(this.#runners, `${kind.name}\0${folder}`, () => runnerFor(kind, folder, script)),
      folder,
    };
  }
}

/** Whether loading the file declares a test, as opposed to defining a function that would. */
function declaresTests({ units }: FileFacts): boolean {
  const onLoad = (id: number | null): boolean =>
    id === null || (at(units, id).kind !== 'function' && onLoad(at(units, id).parent));
  return units.some((unit) => (unit.kind === 'test' || unit.kind === 'suite') && onLoad(unit.parent));
}

const matcherOf = memoize((glob: string) => picomatch(glob, { dot: true }));

/** Whether every vitest project excludes the file. `around` lists the folders above it and their configurations. */
function vitestExcludes(settings: Setting, path: string, around: string[]): boolean {
  const [top] = settingsAt(settings, ['test']);
  if (!isTable(top)) return false;
  const projects = top.projects ?? top.workspace;
  if (projects === undefined) return listExcludes(top, path);
  return Array.isArray(projects) && projects.every((project) => projectExcludes(project, path, around));
}

function projectExcludes(project: Setting, path: string, around: string[]): boolean {
  // A project given as a glob has its own configuration, for the files in its own folder.
  if (typeof project === 'string') return !around.some((candidate) => matcherOf(joinPath(project))(candidate));
  if (!isTable(project) || !isTable(project.test) || 'root' in project) return false;
  const inheritsFiles = project.extends !== undefined && project.test.include === undefined;
  return !inheritsFiles && listExcludes(project.test, path);
}

function listExcludes({ include, exclude, root, dir }: Table, path: string): boolean {
  if (root !== undefined || dir !== undefined) return false;
  const matches = (globs: Setting[]): boolean =>
    globs.some((glob) => typeof glob === 'string' && /^[^!]/.test(glob) && matcherOf(glob)(path));
  if (Array.isArray(exclude) && matches(exclude)) return true;
  return Array.isArray(include) && !include.includes(null) && !matches(include);
}
