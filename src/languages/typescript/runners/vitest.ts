// Which files vitest collects, and how to give it some of them.
import { posix } from 'node:path';
import { isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import { exportedSettings } from '../project/exported-settings.ts';
import { indexByFolder } from '../project/folder-index.ts';
import type { Repository } from '../project/repository.ts';
import { called, field, hasLibraryFields, isFields, located, merged, type Value } from '../project/values.ts';
import { anyOfVerdicts, type Call, type Plan, type RunnerKind, startedAs, type Verdict } from './kind.ts';
import { asOperand, globsIn, listOf, type Matcher, stringsOf, treesIn, UnreadableSetting } from './patterns.ts';
import { storiesOf } from './storybook.ts';

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];
const named = (...stems: string[]): string[] => stems.flatMap((stem) => EXTENSIONS.map((end) => `${stem}.${end}`));
const CONFIG_FILES = named('vitest.config', 'vite.config');
const WORKSPACE_FILES = [
  ...named('vitest.workspace', 'vitest.projects'),
  'vitest.workspace.json',
  'vitest.projects.json',
];

const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_TESTS = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**', '**/.git/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/dist/**', '**/cypress/**', '**/.{idea,cache,output,temp}/**'];

export const vitest: RunnerKind = {
  name: 'vitest',
  module: 'vitest',
  dependency: 'vitest',
  configFiles: [...named('vitest.config'), ...WORKSPACE_FILES],
  defaultCall: ['vitest'],
  recognise(words) {
    const call = startedAs(/^vitest$/)(words);
    return /^(?:bench|list|init|related|typecheck)$/.test(call?.args[0] ?? '') ? null : call;
  },
  syntax: {
    valued: `
      c config r root dir project workspace mode environment pool reporter outputFile.* t testNamePattern exclude shard
      bail retry.* maxWorkers minWorkers maxConcurrency \\w+Timeout slowTestThreshold configLoader execArgv tagsFilter diff
      attachmentsDir changed browser browser.name typecheck.(?:checker|tsconfig) sequence.(?:seed|hooks|setupFiles)
      coverage.(?:provider|reporter|include|exclude|extension|reportsDirectory|thresholds.[a-z]+) poolOptions.*(?:Threads|Forks)`,
    dropped: 'run w watch noWatch ui open standalone changed shard coverage.* noCoverage',
  },
  // Setting each threshold to 0 would leave those for globs in force, so the whole object is replaced.
  coverage: { on: ['--coverage.enabled', '--coverage.thresholds=0'], off: ['--coverage.enabled=false'] },
  reorders: true,
  watches: true,
  plan: (call, repository) => new VitestCall(call, repository).plan(),
};

/** A set of settings with its own files: the whole configuration, or an entry of `projects`. */
interface Project {
  root: string;
  settings: Value;
}

interface Rules {
  folders: string[];
  collects(path: string): Verdict;
  /** Null without `includeSource`. */
  collectsInline: Matcher | null;
  checksTypes: boolean;
  isPartlyKnown: boolean;
  loads: string[];
}

class VitestCall {
  readonly #call: Call;
  readonly #repository: Repository;
  readonly #exclude: string[];

  constructor(call: Call, repository: Repository) {
    this.#call = call;
    this.#repository = repository;
    this.#exclude = (repository.majorVersion(call.folder, 'vitest') ?? 0) >= 4 ? EXCLUDE : EXCLUDE_BEFORE_4;
  }

  async plan(): Promise<Plan> {
    const { folder, args } = this.#call;
    const start = located(folder, args.value('root', 'r') ?? '.');
    const given = args.value('config', 'c');
    const config = given ? located(start, given) : this.#repository.nearest(start, CONFIG_FILES);
    const settings = await this.#read(config);
    const [ownRoot = '.'] = stringsOf(settings, 'test', 'root') ?? stringsOf(settings, 'root') ?? [];
    const top = { root: args.has('root', 'r') ? start : located(folder, ownRoot), settings };
    const projects = (await this.#projectsOf(top, config)).filter((project) => this.#isSelected(project));
    const rules = await Promise.all(projects.map((project) => this.#rulesOf(project, project === top)));
    const options = [...args.kept];
    if (rules.some(({ isPartlyKnown }) => isPartlyKnown) && !args.has('passWithNoTests'))
      options.push('--passWithNoTests');
    // Some flags take an optional value, so `--silent a.test.ts` would consume the path.
    const endsWithFlag = /^-[^=]*$/.test(options.at(-1) ?? '');
    const rulesAt = indexByFolder(rules);
    return {
      folders: rules.flatMap(({ folders }) => folders),
      doubt: rules.some(({ isPartlyKnown }) => isPartlyKnown) ? 'a library supplies some of its settings' : undefined,
      collects: (path) => anyOfVerdicts(rulesAt(path).map(({ collects }) => collects(path))),
      collectsInline: rules.some(({ collectsInline }) => collectsInline)
        ? (path) => rulesAt(path).some(({ collectsInline }) => collectsInline?.(path))
        : undefined,
      checksTypes: rules.some(({ checksTypes }) => checksTypes),
      loads: rules.flatMap(({ loads }) => loads),
      argumentLists: (paths) => [
        endsWithFlag ? ['run', ...paths.map(asOperand), ...options] : ['run', ...options, ...paths.map(asOperand)],
      ],
    };
  }

  async #read(file: string | undefined): Promise<Value> {
    const defaults = { include: INCLUDE, exclude: this.#exclude };
    const known = { configDefaults: defaults, defaultInclude: INCLUDE, defaultExclude: this.#exclude };
    return file === undefined ? {} : exportedSettings(this.#repository, file, known);
  }

  async #projectsOf(top: Project, config: string | undefined): Promise<Project[]> {
    const { folder, args } = this.#call;
    const given = args.values('workspace') ?? listOf(top.settings, 'test', 'workspace');
    const isFile = given?.length === 1 && typeof given[0] === 'string' && /workspace[^/]*\.\w+$/.test(given[0]);
    const hasFiles = (this.#repository.majorVersion(folder, 'vitest') ?? 0) < 4;
    const found = hasFiles
      ? this.#repository.firstIn(config ? posix.dirname(config) : top.root, WORKSPACE_FILES)
      : undefined;
    const file = isFile ? located(top.root, String(given[0])) : found;
    const entries =
      listOf(top.settings, 'test', 'projects') ??
      (file ? listOf({ projects: await this.#read(file) }, 'projects') : given);
    if (!entries) return [top];
    const globs = entries.filter((entry) => typeof entry === 'string');
    const inline = entries.filter((entry) => typeof entry !== 'string');
    return Promise.all([
      ...this.#pathsMatching(top.root, globs).map((path) => (path === config ? top : this.#projectAt(path))),
      ...inline.map(async (entry) => this.#inlineProject(await called(entry), top)),
    ]);
  }

  #pathsMatching(root: string, globs: string[]): string[] {
    const matches = globsIn(
      root,
      globs.map((glob) => glob.replace('<rootDir>', '.').replace(/(?<=.)\/$/, '')),
    );
    const isProject = (path: string): boolean => this.#repository.isFolder(path) || /\.[cm]?[jt]s$/.test(path);
    const paths = globs.length > 0 ? this.#repository.pathsMatching(matches) : [];
    if (!paths) throw new UnreadableSetting('test.projects');
    return [...(globs.some((glob) => joinPath(glob) === '.') ? [root] : []), ...paths.filter(isProject)];
  }

  async #projectAt(path: string): Promise<Project> {
    const isFolder = this.#repository.isFolder(path);
    const settings = await this.#read(isFolder ? this.#repository.firstIn(path, CONFIG_FILES) : path);
    const root = isFolder ? path : posix.dirname(path);
    const name =
      field(settings, 'test', 'name') === undefined ? this.#repository.packages.at(root)?.manifest.name : undefined;
    const fallback =
      field(settings, 'test', 'name') === undefined ? { test: { name: name ?? posix.basename(root) } } : {};
    return {
      root: located(root, stringsOf(settings, 'test', 'root')?.[0] ?? '.'),
      settings: merged(settings, fallback),
    };
  }

  async #inlineProject(own: Value, top: Project): Promise<Project> {
    const parent = field(own, 'extends');
    if (!isFields(own) || parent === null) throw new UnreadableSetting('test.projects');
    let inherited = parent === true ? top.settings : {};
    if (typeof parent === 'string') inherited = await this.#read(located(top.root, parent));
    const [root = '.'] = stringsOf(own, 'test', 'root') ?? stringsOf(own, 'root') ?? [];
    return { root: located(top.root, root), settings: merged(inherited, own) };
  }

  /** `--project` takes names with wildcards, and `!name` for all others. */
  #isSelected({ settings }: Project): boolean {
    const filters = this.#call.args.values('project')?.map((filter) => filter.toLowerCase());
    if (!filters) return true;
    const isLabelled = isFields(field(settings, 'test', 'name'));
    const name = stringsOf(settings, 'test', 'name', ...(isLabelled ? ['label'] : []))?.[0]?.toLowerCase() ?? '';
    return filters.some((filter) =>
      filter.startsWith('!') ? !matchesPattern(filter.slice(1), name) : matchesPattern(filter, name),
    );
  }

  async #rulesOf({ root, settings }: Project, isTop: boolean): Promise<Rules> {
    const { args } = this.#call;
    const setting = (...keys: string[]): string[] | undefined => stringsOf(settings, 'test', ...keys);
    // Options that choose files reach only the top-level settings, and not those of `projects`.
    const option = (name: string): string[] | undefined => (isTop ? args.values(name) : undefined);
    const [dir] = option('dir') ?? setting('dir') ?? [];
    const base = dir === undefined ? root : located(root, dir);
    const stories = await storiesOf(settings, root, this.#repository);
    const included = stories?.matches ?? globsIn(base, setting('include') ?? INCLUDE);
    const excluded = treesIn(base, [...(setting('exclude') ?? this.#exclude), ...(option('exclude') ?? [])]);
    const inSource = globsIn(base, setting('includeSource') ?? []);

    const isOn = (key: string): boolean =>
      (isTop && args.has(`typecheck.${key}`)) || field(settings, 'test', 'typecheck', key) === true;
    const checksTypes = (isTop && args.has('typecheck', 'typecheck.only')) || isOn('enabled');
    const typeTests = globsIn(base, checksTypes ? (setting('typecheck', 'include') ?? TYPE_TESTS) : []);
    const skippedTypeTests = treesIn(base, checksTypes ? (setting('typecheck', 'exclude') ?? this.#exclude) : []);

    const passes = this.#filterIn(base);
    const isPartlyKnown = [settings, field(settings, 'test')].some(hasLibraryFields);
    const collects = (path: string): Verdict => {
      if (typeTests(path) && !skippedTypeTests(path)) return passes(path);
      if (checksTypes && isOn('only')) return false;
      const verdict = included(path) || (isPartlyKnown && !setting('include') && isWithin(path, base) ? null : false);
      return verdict !== false && !excluded(path) && passes(path) && verdict;
    };
    const collectsInline =
      inSource.folders.length > 0 ? (path: string) => inSource(path) && !excluded(path) && passes(path) : null;
    const folders = [base, ...included.folders, ...inSource.folders, ...typeTests.folders];
    return { folders, collects, collectsInline, checksTypes, isPartlyKnown, loads: stories?.loads ?? [] };
  }

  /** An operand is any part of a path below `base`, ignoring case. It may also be written from the call's folder. */
  #filterIn(base: string): Matcher {
    const { folder, args } = this.#call;
    const filters = args.operands.filter((word, index) => index > 0 || !/^(?:run|watch|dev)$/.test(word));
    const parts = filters.flatMap((filter) => {
      const fromBase = relativeTo(base, located(folder, filter));
      return [filter, fromBase === '.' ? '' : fromBase + (filter.endsWith('/') ? '/' : '')];
    });
    return (path) =>
      parts.length === 0 || parts.some((part) => relativeTo(base, path).toLowerCase().includes(part.toLowerCase()));
  }
}
