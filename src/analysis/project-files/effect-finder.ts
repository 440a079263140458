// The rules that several kinds of difference share: what uses a tool, and what a file of code that uses it can affect.
import { posix } from 'node:path';
import type { Graph } from '../../graph/types.ts';
import type { Tool } from '../../languages/packaging.ts';
import { memoize } from '../../support/collections.ts';
import { isWithin, relativeTo } from '../../support/paths.ts';
import { shortList } from '../../support/words.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { findImporters } from '../change/importers.ts';
import { testsOfPackage } from '../selection/whole-package.ts';
import { type Difference, quoted } from './differences.ts';
import { PackageUsers } from './package-users.ts';
import type { ProjectChange } from './project-change.ts';
import { namePattern, toolPattern } from './test-runs.ts';
import { toolOfFile } from './tools.ts';

export interface Effect {
  difference: Difference;
  reason: string;
  /** Every test of this package is affected. */
  folder?: string;
  /** The tests that load these files are affected. */
  users?: SourceFile[];
}

export function placeOf(folder: string): string {
  return folder === '.' ? 'the repository' : folder;
}

export class EffectFinder {
  readonly graph: Graph;
  readonly users: PackageUsers;
  readonly #change: ProjectChange;
  readonly #setUpBy: (file: SourceFile) => SourceFile | undefined;
  readonly #packagesLoading = memoize(
    (folder: string) => new Set(testsOfPackage(this.graph, folder).map(({ file }) => file.package)),
  );

  constructor(graph: Graph, change: ProjectChange) {
    this.graph = graph;
    this.#change = change;
    this.users = new PackageUsers(graph.workspace, change);
    const importersOf = findImporters(graph.workspace);
    const isSetup = memoize((file: SourceFile) => this.#isSetup(file));
    this.#setUpBy = memoize(({ path }: SourceFile) =>
      importersOf(path)
        .flatMap((each) => graph.workspace.files.get(each) ?? [])
        .find(isSetup),
    );
  }

  /** `start` is the reason up to the list of files. Code that sets tests up affects them without being loaded by them. */
  ofUsers(difference: Difference, start: string, found: SourceFile[]): Effect[] {
    const users = found.filter((file) => !this.#isOnlyForTool(file));
    if (users.length === 0) return [];
    const setups = new Set(users.flatMap((user) => this.#setUpBy(user) ?? []));
    const loadedFirst = [...users].sort((a, b) => Number(this.isLoaded(b)) - Number(this.isLoaded(a)));
    return [
      {
        difference,
        users,
        reason: `${start} ${shortList(
          loadedFirst.map(({ path }) => path),
          3,
        )}`,
      },
      ...[...setups].map(({ path, package: folder }) => ({
        difference,
        folder,
        reason: `${start} ${path} or what that imports, which can affect any test of ${placeOf(folder)}`,
      })),
    ];
  }

  /** A tool of the package in `folder` affects the tests whose run names it, and the code that uses it. */
  ofTool(difference: Difference, subject: string, tool: Tool, folder: string): Effect[] {
    const users = this.users.ofTool(tool).filter(({ path }) => isWithin(path, folder) || tool.packages.length === 0);
    return [
      ...this.ofRuns(difference, subject, toolPattern(tool.words), folder, tool.followsImports),
      ...this.ofUsers(difference, `${subject} may be used by`, users),
    ];
  }

  /** The test runs in or around `folder` whose text matches. With `followsImports`, also those that load its code. */
  ofRuns(difference: Difference, subject: string, pattern: RegExp, folder: string, followsImports = false): Effect[] {
    return this.#change.runs.flatMap((run) => {
      const inner = isWithin(run.folder, folder) ? run.folder : folder;
      const isAround = isWithin(inner, run.folder);
      const word = isAround || followsImports ? pattern.exec(run.text)?.[0] : undefined;
      if (word === undefined || !(isAround || this.#packagesLoading(folder).has(run.folder))) return [];
      const why = `the test run in ${run.file} names ${quoted(word)}`;
      return {
        difference,
        folder: inner,
        reason: `${subject} can affect any test of ${placeOf(inner)}, because ${why}`,
      };
    });
  }

  isLoaded({ path }: SourceFile): boolean {
    const module = this.graph.nodesOf.get(path)?.[0];
    return module !== undefined && this.graph.loadedBy(module) !== 0n;
  }

  /** Those of `files` that a test of one of the packages can load. */
  loadedIn(packages: ReadonlySet<string>, files: readonly SourceFile[]): SourceFile[] {
    const { nodesOf, loadedBy } = this.graph;
    return files.filter(({ path }) =>
      nodesOf
        .get(path)
        ?.slice(0, 1)
        .some((module) => (loadedBy(module) & this.#testsIn(packages)) !== 0n),
    );
  }

  readonly #testsIn = memoize((packages: ReadonlySet<string>) =>
    this.graph.tests.reduce((set, { file, bit }) => (packages.has(file.package) ? set | bit : set), 0n),
  );

  /** A computed import could load `eslint.config.js`, but it is not there for that. */
  #isOnlyForTool({ path }: SourceFile): boolean {
    const module = this.graph.nodesOf.get(path)?.[0];
    const isToolFile = toolOfFile(this.#change.tools, this.graph.workspace.roles, path) !== undefined;
    return isToolFile && (!module || this.graph.definitelyLoadedBy(module) === 0n);
  }

  /** A configuration at the top of a package, as `babel.config.js` is, or a script that a test command starts. */
  #isSetup({ path, role, package: folder }: SourceFile): boolean {
    if (role !== 'excluded' || toolOfFile(this.#change.tools, this.graph.workspace.roles, path)) return false;
    if (posix.dirname(path) === folder) return true;
    const pattern = namePattern(relativeTo(folder, path).replace(/(?:\/index)?\.\w+$/, ''));
    return this.#change.runs.some((run) => isWithin(path, run.folder) && pattern.test(run.text));
  }
}
