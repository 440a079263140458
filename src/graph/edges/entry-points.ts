// The ways into the repository's code that are not imports. Each method records what it reads.
import type { Language } from '../../languages/language.ts';
import type { Program } from '../../languages/linker.ts';
import { groupBy, lazy, memoize } from '../../support/collections.ts';
import { entryPointsOf, isLoadable, nativeLibraryFiles, type Workspace } from '../../workspace/workspace.ts';
import { REPOSITORY, type Reads, TOPIC } from '../dependencies.ts';

export class EntryPoints {
  readonly #workspace: Workspace;
  readonly #reads: Reads;

  constructor(workspace: Workspace, reads: Reads) {
    this.#workspace = workspace;
    this.#reads = reads;
  }

  programs(): Program[] {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#programs();
  }

  /** The method names that templates use. */
  templateCalls(language: Language): ReadonlySet<string> {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#templateCalls(language);
  }

  /** The libraries that other languages build for this one, as a PyO3 crate is for Python. */
  nativeLibrariesFor(language: Language): readonly string[] {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#nativeLibrariesFor(language);
  }

  /** The files of a language that other code may load. */
  modulesOfLanguage(language: Language): readonly string[] {
    this.#reads.add(REPOSITORY, TOPIC.modules);
    return this.#modulesOfLanguage(language);
  }

  modulesOfPackage(folder: string): readonly string[] {
    this.#reads.add(REPOSITORY, TOPIC.modules);
    return this.#modulesOfPackage(folder);
  }

  readonly #programs = lazy(() => entryPointsOf(this.#workspace.linkers.values(), 'program'));

  readonly #templateCalls = memoize((language: Language) => {
    const linkers = [...this.#workspace.linkers].flatMap(([other, linker]) => (other === language ? linker : []));
    return new Set(entryPointsOf(linkers, 'template_call').map(({ name }) => name));
  });

  readonly #nativeLibrariesFor = memoize((language: Language) =>
    nativeLibraryFiles([...this.#workspace.linkers].flatMap(([other, linker]) => (other === language ? [] : linker))),
  );

  readonly #modules = lazy(() => [...this.#workspace.files.values()].filter(isLoadable));
  readonly #byPackage = lazy(() => groupBy(this.#modules(), (file) => file.package));

  readonly #modulesOfLanguage = memoize((language: Language) =>
    this.#modules().flatMap((file) => (file.language === language ? file.path : [])),
  );

  readonly #modulesOfPackage = memoize(
    (folder: string) =>
      this.#byPackage()
        .get(folder)
        ?.map(({ path }) => path) ?? [],
  );
}
