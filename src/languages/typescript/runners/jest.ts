// Which files jest collects, and how to give it some of them.
import { posix } from 'node:path';
import { isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import { exportedSettings, settingsFile } from '../project/exported-settings.ts';
import { indexByFolder } from '../project/folder-index.ts';
import type { Repository } from '../project/repository.ts';
import {
  absolute,
  FROM_LIBRARY,
  field,
  hasLibraryFields,
  isFields,
  located,
  spread,
  type Value,
} from '../project/values.ts';
import { anyOfVerdicts, type Call, type Plan, type RunnerKind, startedAs, type Verdict } from './kind.ts';
import { asOperand, globOf, globsIn, listOf, type Matcher, regexOf, stringsOf, UnreadableSetting } from './patterns.ts';

const CONFIG_FILES = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((extension) => `jest.config.${extension}`);
const DEFAULTS = {
  testMatch: ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'],
  testPathIgnorePatterns: ['/node_modules/'],
  moduleFileExtensions: ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx', 'json', 'node'],
};
const DEFAULTS_BEFORE_30 = { ...DEFAULTS, testMatch: DEFAULTS.testMatch.map((glob) => glob.replace('?([mc])', '')) };
/** Widely used presets that leave the choice of files alone. */
const TRANSFORM_PRESET = /^(?:ts-jest|react-native|jest-expo|jest-preset-angular)(?:\/|$)/;

export const jest: RunnerKind = {
  name: 'jest',
  module: '@jest/globals',
  dependency: 'jest',
  configFiles: CONFIG_FILES,
  defaultCall: ['jest'],
  recognise: (words) =>
    words[0] === 'react-scripts' && words[1] === 'test'
      ? { program: words.slice(0, 2), args: words.slice(2) }
      : startedAs(/^jest$/)(words),
  syntax: {
    valued: `
      c config rootDir env testEnvironment testEnvironmentOptions t testNamePattern w maxWorkers maxConcurrency preset
      testTimeout outputFile cacheDirectory changedSince shard seed filter runner testRunner testSequencer resolver globals
      globalSetup globalTeardown transform moduleNameMapper testResultsProcessor workerIdleMemoryLimit openHandlesTimeout
      collectCoverageFrom coverage(?:Directory|Provider|Threshold) testFailureExitCode`,
    lists: `
      projects selectProjects ignoreProjects roots testMatch testRegex testPathPatterns? \\w+IgnorePatterns reporters
      coverageReporters setupFiles setupFilesAfterEnv snapshotSerializers moduleFileExtensions moduleDirectories modulePaths
      b bail`,
    dropped: `
      watch watchAll o onlyChanged f onlyFailures lastCommit changedSince changedFilesWithAncestor shard runTestsByPath
      testPathPatterns? coverage.* collectCoverage.* noCoverage`,
  },
  coverage: { on: ['--coverage', '--coverageThreshold={}'], off: ['--coverage=false'] },
  reorders: true,
  plan: (call, repository) => new JestCall(call, repository).plan(),
};

interface Project {
  root: string;
  settings: Value;
}

class JestCall {
  readonly #call: Call;
  readonly #repository: Repository;
  readonly #defaults: typeof DEFAULTS;

  constructor(call: Call, repository: Repository) {
    this.#call = call;
    this.#repository = repository;
    this.#defaults = (repository.majorVersion(call.folder, 'jest') ?? 30) < 30 ? DEFAULTS_BEFORE_30 : DEFAULTS;
  }

  async plan(): Promise<Plan> {
    const { folder, args, program } = this.#call;
    const given = args.value('config', 'c');
    const config = given ? located(folder, given) : this.#configFor(folder);
    const top = await this.#projectAt(config);
    // Create React App looks only in `src`, and watches unless it is told not to.
    const isReactApp = program[0] === 'react-scripts';
    if (isReactApp) top.settings = spread({ roots: ['src'] }, top.settings);
    const projects = (await this.#projectsOf(top, config)).filter((project) => this.#isSelected(project));
    const rules = projects.map((project) => this.#ruleOf(project));
    const mayBeEmpty = projects.some(({ settings }) => hasLibraryFields(settings));
    const options = [
      ...args.kept,
      ...(isReactApp ? ['--watchAll=false'] : []),
      ...(mayBeEmpty && !args.has('passWithNoTests') ? ['--passWithNoTests'] : []),
    ];
    const rulesAt = indexByFolder(rules);
    return {
      folders: rules.flatMap(({ folders }) => folders),
      doubt: mayBeEmpty ? 'a library supplies some of its settings' : undefined,
      // Its file crawler does not follow symbolic links.
      collects: (path) =>
        this.#repository.project.follow(path) === path &&
        this.#passesPatterns(path, top.root) &&
        anyOfVerdicts(rulesAt(path).map(({ collects }) => collects(path))),
      argumentLists: (paths) => [[...options, '--runTestsByPath', ...paths.map(asOperand)]],
    };
  }

  /** The search goes up the folders, and stops at the first manifest. */
  #configFor(folder: string): string | undefined {
    return this.#repository.nearest(folder, [...CONFIG_FILES, 'package.json']);
  }

  async #projectAt(config: string | undefined): Promise<Project> {
    if (config === undefined) return { root: this.#call.folder, settings: {} };
    const exported = await exportedSettings(this.#repository, config, { defaults: this.#defaults });
    const settings = posix.basename(config) === 'package.json' ? (field(exported, 'jest') ?? {}) : exported;
    // From version 30, the manifest may name a file: `"jest": "./config/jest.json"`.
    if (typeof settings === 'string')
      return this.#projectAt(located(posix.dirname(config), settings).replace(/package\.json$/, ''));
    return this.#project(settings, posix.dirname(config));
  }

  async #project(own: Value, folder: string): Promise<Project> {
    const given = this.#call.args.value('rootDir');
    const [rootDir = '.'] = stringsOf(own, 'rootDir') ?? [];
    const root = given ? located(this.#call.folder, given) : located(folder, rootDir.replace('<rootDir>', '.'));
    const [preset] = this.#call.args.values('preset') ?? stringsOf(own, 'preset') ?? [];
    if (preset === undefined || TRANSFORM_PRESET.test(preset)) return { root, settings: own };
    const from = joinPath(root, 'package.json');
    const specifier = preset.replace('<rootDir>', '.');
    const file =
      settingsFile(this.#repository, from, `${specifier}/jest-preset`) ||
      settingsFile(this.#repository, from, specifier);
    const inherited = file === undefined ? FROM_LIBRARY : file && (await exportedSettings(this.#repository, file));
    return { root, settings: spread(spread({}, inherited), own) };
  }

  async #projectsOf(top: Project, config: string | undefined): Promise<Project[]> {
    const entries = this.#call.args.values('projects') ?? listOf(top.settings, 'projects');
    if (!entries) return [top];
    if (!entries.every((entry) => typeof entry === 'string' || (isFields(entry) && !isOnlyLibrary(entry))))
      throw new UnreadableSetting('projects');
    const globs = entries
      .filter((entry) => typeof entry === 'string')
      .map((glob) => joinPath(glob.replace('<rootDir>', '.')));
    const paths = this.#repository.pathsMatching(globsIn(top.root, globs));
    if (!paths) throw new UnreadableSetting('projects');
    const configs = [...(globs.includes('.') ? [top.root] : []), ...paths]
      .filter((path) => this.#repository.isFolder(path) || /\.(?:[cm]?[jt]s|json)$/.test(path))
      .map((path) => (this.#repository.isFolder(path) ? this.#configFor(path) : path));
    return Promise.all([
      ...configs.map((path) => (path === config ? top : this.#projectAt(path))),
      ...entries.filter(isFields).map((entry) => this.#project(entry, top.root)),
    ]);
  }

  #isSelected({ settings }: Project): boolean {
    const { args } = this.#call;
    if (!args.has('selectProjects', 'ignoreProjects')) return true;
    const isColoured = isFields(field(settings, 'displayName'));
    const [name = ''] = stringsOf(settings, 'displayName', ...(isColoured ? ['name'] : [])) ?? [];
    return (args.values('selectProjects')?.includes(name) ?? true) && !args.values('ignoreProjects')?.includes(name);
  }

  #ruleOf({ root, settings }: Project): Pick<Plan, 'folders' | 'collects'> {
    const setting = (key: string): string[] | undefined =>
      this.#call.args.values(key) ?? stringsOf(sourcesOf(settings, key), key);
    const regexes = (key: string): string[] | undefined =>
      setting(key)?.map((source) =>
        source.replaceAll('<rootDir>', absolute(root).replace(/[$()*+?[\\\]^{|}]/g, '\\$&')),
      );
    const roots = (setting('roots') ?? ['.']).map((path) => located(root, path.replace('<rootDir>', './')));
    const extensions = setting('moduleFileExtensions') ?? this.#defaults.moduleFileExtensions;
    const ignored = [
      ...(regexes('testPathIgnorePatterns') ?? DEFAULTS.testPathIgnorePatterns),
      ...(regexes('modulePathIgnorePatterns') ?? []),
    ];
    const testRegex = setting('testRegex')?.filter(Boolean) ?? [];
    const testMatch = setting('testMatch') ?? (testRegex.length > 0 ? [] : this.#defaults.testMatch);
    const isUnsure = hasLibraryFields(settings) && testRegex.length === 0 && !setting('testMatch');
    const fitsGlobs = matcherInOrder(testMatch, root);
    const collects = (path: string): Verdict => {
      const full = absolute(path);
      if (!roots.some((folder) => isWithin(path, folder)) || !extensions.includes(posix.extname(path).slice(1)))
        return false;
      if (ignored.some((source) => regexOf(source).test(full))) return false;
      const fitsRegex = testRegex.length === 0 || testRegex.some((source) => regexOf(source).test(full));
      return (fitsRegex && fitsGlobs(path)) || (isUnsure ? null : false);
    };
    return { folders: roots, collects };
  }

  /** Operands are regular expressions that ignore case. One that starts with `./` must match from the root. */
  #passesPatterns(path: string, root: string): boolean {
    const { args, folder } = this.#call;
    const patterns = [...args.operands, ...(args.values('testPathPattern', 'testPathPatterns') ?? [])];
    if (args.has('runTestsByPath')) return patterns.some((pattern) => located(folder, pattern) === path);
    const matches = (pattern: string): boolean =>
      [relativeTo(root, path), absolute(path)].some((text) =>
        new RegExp(pattern.replace(/^\.\//, '^'), 'i').test(text),
      );
    return patterns.length === 0 || patterns.some(matches);
  }
}

/** `testRegex` may hold regular expression literals. */
function sourcesOf(settings: Value, key: string): Value {
  return { [key]: listOf(settings, key)?.map((item) => field(item, 'regex') ?? item) };
}

function isOnlyLibrary(settings: Value): boolean {
  return hasLibraryFields(settings) && Object.keys(settings ?? {}).length === 1;
}

/** The last glob that matches decides, and one that starts with `!` excludes. Globs see the absolute path. */
function matcherInOrder(globs: string[], root: string): Matcher {
  const rules = globs.map((glob) => {
    const isNegated = /^!(?!\()/.test(glob);
    const plain = isNegated ? glob.slice(1) : glob;
    const matches: Matcher = plain.startsWith('<rootDir>')
      ? globsIn(root, [joinPath(`.${plain.slice(9).replace(/^\/?/, '/')}`)])
      : (path) => globOf(plain)(absolute(path));
    return { isNegated, matches };
  });
  const byDefault = rules.every(({ isNegated }) => isNegated);
  return (path) => {
    const last = rules.findLast(({ matches }) => matches(path));
    return last ? !last.isNegated : byDefault;
  };
}
