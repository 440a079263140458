// Finds the project's `go test` commands whose packages include a folder.
import { memoize } from '../../../support/collections.ts';
import { isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import { isComputed } from '../../shared/shell.ts';
import type { GoProject } from '../project/go-project.ts';
import { PLAIN_RUN, type TestRun } from '../project/runs/test-run.ts';

export interface FolderRuns {
  /** The preferred one first. */
  own: TestRun[];
  /** For the tests that none of `own` compiles. */
  fallbacks: TestRun[];
  isAssumed: boolean;
}

interface Pattern {
  folder: string;
  /** It ends in `...`. */
  isRecursive: boolean;
}

export class RunScopes {
  readonly #project: GoProject;

  constructor(project: GoProject) {
    this.#project = project;
  }

  /** A nested module is taken to be tested as the one around it is, unless it has commands of its own. */
  runsOf(folder: string): FolderRuns {
    const project = this.#project;
    const module = project.moduleOf(folder);
    const isInModule = (run: TestRun): boolean =>
      this.#patternsOf(run).some((pattern) => project.moduleOf(pattern.folder) === module);
    const including = project.runs.filter((run) =>
      this.#patternsOf(run).some((pattern) => this.#includes(pattern, folder)),
    );
    const own = (including.some(isInModule) ? including.filter(isInModule) : including).map(this.#canonical);
    if (own.length > 0) return { own, fallbacks: [this.#canonical(PLAIN_RUN)], isAssumed: false };
    if (!this.#includes({ folder: '.', isRecursive: true }, folder)) return { own, fallbacks: [], isAssumed: false };
    // The flags for another package's test binary may be unknown to this one.
    const nearest = project.runs
      .filter(isInModule)
      .slice(0, 1)
      .map((run) => ({ ...run, passed: [] }));
    return { own, fallbacks: [...nearest, PLAIN_RUN].map(this.#canonical), isAssumed: nearest.length > 0 };
  }

  readonly #byOptions = new Map<string, TestRun>();

  /** Runs that differ only in their packages become one object, so that their folders can share a command. */
  readonly #canonical = (run: TestRun): TestRun => {
    const key = JSON.stringify([run.flags, run.passed, run.env]);
    if (!this.#byOptions.has(key)) this.#byOptions.set(key, run);
    return this.#byOptions.get(key) ?? run;
  };

  /** A computed list, such as `$(go list ./...)`, is taken for every package below the command's folder. */
  readonly #patternsOf = memoize(({ folder, packages }: TestRun): Pattern[] =>
    packages.flatMap((written) => {
      if (isComputed(written) || /^(?:all|work|\.\.\.)$/.test(written)) return { folder, isRecursive: true };
      const path = written.replace(/\/?[^/]*(?:\.\.\..*|\.go)$/, '') || '.';
      const folders = path.startsWith('.')
        ? [joinPath(folder, path)]
        : this.#project.foldersOf(path, joinPath(folder, 'file.go'));
      return folders.map((each) => ({ folder: each, isRecursive: written.includes('...') }));
    }),
  );

  #includes(pattern: Pattern, folder: string): boolean {
    if (pattern.folder === folder) return true;
    if (!pattern.isRecursive || !isWithin(folder, pattern.folder)) return false;
    const { folder: root = '.', ignored = [] } = this.#project.moduleOf(folder) ?? {};
    const inModule = `./${relativeTo(root, folder)}/`;
    const isIgnored = ignored.some((each) => inModule.includes(`${each.startsWith('./') ? '' : '/'}${each}/`));
    return !isIgnored && !/(?:^|\/)(?:[_.]|vendor\/)/.test(relativeTo(pattern.folder, folder));
  }
}
