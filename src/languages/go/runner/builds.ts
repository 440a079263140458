// Decides which of the project's runs test or build each folder, and which files stand for that work.
import { posix } from 'node:path';
import { groupBy, lazy, memoize, unique } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import { isTestFile } from '../files.ts';
import type { GoProject } from '../project/go-project.ts';
import type { TestRun } from '../project/runs/test-run.ts';
import { type Compiled, constraintOf, tagsOf, whereCompiled } from './constraints.ts';
import { Importers } from './importers.ts';
import { RunScopes } from './run-scopes.ts';

/** One folder under one set of tags. `go test` compiles all its files together, so any of `targets` shows an error in any. */
export interface Build {
  folder: string;
  run: TestRun;
  /** No command of the project that we could read includes the folder, although some include its module. */
  isAssumed: boolean;
  /** The files that are compiled. */
  files: ReadonlySet<string>;
  /** The test files that it is to run. If there is none, one other file that stands for compiling the folder. */
  targets: string[];
  /** The test files that it runs only on another platform. */
  elsewhere: string[];
}

export class Builds {
  readonly importers: Importers;
  readonly #input: LinkInput;
  readonly #scopes: RunScopes;
  readonly #byFolder: () => ReadonlyMap<string, string[]>;

  constructor(input: LinkInput, project: GoProject) {
    this.#input = input;
    this.#scopes = new RunScopes(project);
    this.#byFolder = lazy(() => groupBy([...input.facts.keys()].filter(isSeenByGo).sort(), posix.dirname));
    this.importers = new Importers(input, project);
  }

  /** The tests of a file that does not parse may be missing from its facts. */
  holdsTests(file: string): boolean {
    const { units = [], problem } = this.#input.facts.get(file) ?? {};
    return isTestFile(file) && (problem !== undefined || units.some(({ kind }) => kind === 'test'));
  }

  filesIn(folder: string): readonly string[] {
    return this.#byFolder().get(folder) ?? [];
  }

  readonly in = memoize((folder: string): Build[] => {
    const { own, fallbacks, isAssumed } = this.#scopes.runsOf(folder);
    const builds: Build[] = [];
    for (const run of [...own, ...fallbacks]) {
      const build = this.#buildOf(folder, run, builds, own.includes(run));
      if (build) builds.push({ ...build, isAssumed });
    }
    return builds;
  });

  /**
   * After the first run, another repeats the tests only if its tags alter the code that they test, or it gives them
   * other flags, such as `-integration`. Otherwise it is left with the files that need its tags. A run that is not the
   * project's own only takes tests that no other does.
   */
  #buildOf(folder: string, run: TestRun, earlier: readonly Build[], isOwn: boolean): Omit<Build, 'isAssumed'> | null {
    const all = this.filesIn(folder);
    const files = all.filter((file) => this.#compiled(file, run) === 'here');
    const isNew = (file: string): boolean => earlier.every((build) => !build.files.has(file));
    const altersCode = (build: Build): boolean => isOwn && this.#alteredBetween(build.run)(run).has(folder);
    const altersFlags = (build: Build): boolean =>
      isOwn && !run.isPartial && build.run.passed.join() !== run.passed.join();
    const repeats = earlier.every((build) => altersCode(build) || altersFlags(build));
    const tests = files.filter((file) => this.holdsTests(file) && (repeats || isNew(file)));
    const others = files.filter(
      (file) => !this.holdsTests(file) && (earlier.every(altersCode) || (isOwn && isNew(file))),
    );
    // A `_test.go` file also loads the folder's other files, and they do not load it.
    const targets = tests.length > 0 ? tests : [others.find(isTestFile) ?? others[0] ?? []].flat();
    const isLeft = (file: string): boolean =>
      isNew(file) && earlier.every(({ elsewhere }) => !elsewhere.includes(file));
    const elsewhere = all.filter(
      (file) => this.holdsTests(file) && this.#compiled(file, run) === 'elsewhere' && isLeft(file),
    );
    return targets.length > 0 ? { folder, run, files: new Set(files), targets, elsewhere } : null;
  }

  #compiled(file: string, run: TestRun): Compiled {
    return this.#evaluatorOf(run)(this.#constraintOf(file));
  }

  readonly #constraintOf = memoize((file: string) => constraintOf(file, this.#input.facts.get(file)));

  readonly #evaluatorOf = memoize((run: TestRun) => {
    const tags = new Set(tagsOf(run));
    return memoize((constraint: string) => whereCompiled(constraint, tags));
  });

  readonly #constrainedSources = lazy(() =>
    [...this.#byFolder().values()].flat().filter((file) => !isTestFile(file) && this.#constraintOf(file) !== ''),
  );

  /** The folders whose tests are compiled with other product code under one run than under the other. */
  readonly #alteredBetween = memoize((first: TestRun) =>
    memoize((second: TestRun): ReadonlySet<string> => {
      const differs = (file: string): boolean =>
        (this.#compiled(file, first) === 'here') !== (this.#compiled(file, second) === 'here');
      return this.importers.ofAny(unique(this.#constrainedSources().filter(differs).map(posix.dirname)));
    }),
  );
}

/** Whether the go command would look at the file if it were given its folder. */
export function isSeenByGo(file: string): boolean {
  return file.endsWith('.go') && !/(?:^|\/)(?:testdata\/|[_.][^/]*$)/.test(file);
}
