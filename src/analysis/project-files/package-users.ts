// Finds the files of code that use an installed package, a tool or a package's metadata.
import { posix } from 'node:path';
import type { MetadataKind, Tool } from '../../languages/packaging.ts';
import { append, memoize, unique } from '../../support/collections.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import type { Ecosystem } from './differences.ts';
import type { ProjectChange } from './project-change.ts';

type Index = Record<'imported' | 'named', Map<string, SourceFile[]>>;

/** No package has this name. It lists the files that may use any. */
const ANY_NAME = '<any>';

export class PackageUsers {
  readonly #files: SourceFile[];
  readonly #change: ProjectChange;
  readonly #indexOf = memoize((ecosystem: Ecosystem) => this.#index(ecosystem));
  readonly #byProgram = new Map<string, SourceFile[]>();

  constructor({ files, roles, paths }: Workspace, change: ProjectChange) {
    // An installed copy, such as `.yarn/releases/yarn.cjs`, is not the project's code.
    this.#files = [...files.values()].filter(
      ({ path, language }) => !roles.isSkipped(path) || !language.files.isCopy(path, paths),
    );
    this.#change = change;
    for (const file of this.#files) {
      const words = file.facts.spawns.flatMap((spawn) => spawn.words).flatMap((word) => word.split(/\s+/));
      for (const program of unique(words.map((word) => posix.basename(word)))) append(this.#byProgram, program, file);
    }
  }

  importing(ecosystem: Ecosystem, name: string): SourceFile[] {
    return this.#lookUp(ecosystem, 'imported', name);
  }

  /** The files that have its name in a string, or in a command that they start. */
  naming(ecosystem: Ecosystem, name: string): SourceFile[] {
    return unique([...this.#lookUp(ecosystem, 'named', name), ...(this.#byProgram.get(name) ?? [])]);
  }

  /** The files that import the tool or start it, and so may make it read its settings. */
  ofTool(tool: Tool): SourceFile[] {
    const owners = this.#change.ecosystems.filter(({ packaging }) =>
      packaging.tools.some(({ name }) => name === tool.name),
    );
    return unique([
      ...owners.flatMap((ecosystem) => tool.packages.flatMap((name) => this.importing(ecosystem, name))),
      ...tool.words.flatMap((word) => this.#byProgram.get(word) ?? []),
    ]);
  }

  readingMetadata({ language, packaging }: Ecosystem, kind: MetadataKind): SourceFile[] {
    return this.#files.filter((file) => file.language === language && packaging.readsMetadata(this.textOf(file), kind));
  }

  textOf({ path }: SourceFile): string {
    return this.#change.texts.get(path) ?? '';
  }

  #lookUp(ecosystem: Ecosystem, how: keyof Index, name: string): SourceFile[] {
    const index = this.#indexOf(ecosystem)[how];
    const own = ecosystem.packaging.importNames(name).flatMap((each) => index.get(each) ?? []);
    return unique([...own, ...(index.get(ANY_NAME) ?? [])]);
  }

  #index({ language, packaging }: Ecosystem): Index {
    const index: Index = { imported: new Map(), named: new Map() };
    for (const file of this.#files.filter((each) => each.language === language)) {
      const isParsed = !file.opaque && file.facts.problem === undefined;
      const { imported, named } = packaging.referencesIn(isParsed ? file.facts : null, this.textOf(file));
      for (const name of unique(imported)) append(index.imported, name, file);
      for (const name of unique(named)) append(index.named, name, file);
      // A file that is too large to read may use any package.
      if (!this.#change.texts.has(file.path)) append(index.named, ANY_NAME, file);
    }
    return index;
  }
}
