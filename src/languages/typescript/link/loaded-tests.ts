// Runs a file of tests that no runner collects through the collected files that load it: `require('./unit/cart')`.
import { append, memoize, reachableFrom, unique } from '../../../support/collections.ts';
import { isPossibleLoad, type Linker, type LinkInput } from '../../linker.ts';
import type { Runner } from '../../runner.ts';

export class LoadedTests {
  readonly #project: LinkInput;
  readonly #resolve: Linker['resolve'];
  /** The runners whose own rules take a file. */
  readonly #collecting: (file: string) => Runner[];
  #loaders: Map<string, string[]> | undefined;

  constructor(project: LinkInput, resolve: Linker['resolve'], collecting: (file: string) => Runner[]) {
    this.#project = project;
    this.#resolve = resolve;
    this.#collecting = collecting;
  }

  runnersOf(file: string): Runner[] {
    return unique(this.#loadersOf(file).flatMap(this.#collecting)).map(this.#throughLoaders);
  }

  readonly #throughLoaders = memoize(
    (runner: Runner): Runner => ({
      ...runner,
      commands: (files) =>
        runner.commands(
          unique(files.flatMap(this.#loadersOf)).filter((loader) => this.#collecting(loader).includes(runner)),
        ),
    }),
  );

  readonly #loadersOf = memoize((file: string): string[] => {
    this.#loaders ??= this.#findLoaders();
    return [...reachableFrom([file], (loaded) => this.#loaders?.get(loaded) ?? [])];
  });

  #findLoaders(): Map<string, string[]> {
    const { facts, isTestCode } = this.#project;
    const loaders = new Map<string, string[]>();
    for (const [file, { imports }] of [...facts].filter(([path]) => isTestCode(path))) {
      const loads = imports.flatMap((request) => this.#resolve(file, request).loads);
      for (const loaded of unique(loads.flatMap((load) => (isPossibleLoad(load) ? load.files : load.file))))
        if (isTestCode(loaded)) append(loaders, loaded, file);
    }
    return loaders;
  }
}
