// Resolves a Go file's imports, and the top-level names that it takes from other files.
import type { Import } from '../../../facts/file-facts.ts';
import { memoize } from '../../../support/collections.ts';
import { type LinkInput, type Load, possibleLoads, type Resolution, topLevelLoads } from '../../linker.ts';
import { isTestFile } from '../files.ts';
import type { GoProject } from '../project/go-project.ts';
import { isImportPath, OWN_BINARY, OWN_PACKAGE, parseNameSpecifier } from '../specifiers.ts';
import type { Package, Packages } from './packages.ts';

export class Imports {
  readonly #facts: LinkInput['facts'];
  readonly #project: GoProject;
  readonly #packages: Packages;

  constructor({ facts }: LinkInput, project: GoProject, packages: Packages) {
    this.#facts = facts;
    this.#project = project;
    this.#packages = packages;
  }

  resolve(file: string, { kind, specifier }: Import): Resolution {
    if (kind === 'name') return this.#resolveName(file, specifier);
    if (specifier === OWN_BINARY) return { targets: [], loads: possibleLoads(this.#filesOf(this.#packages.of(file))) };
    const loaded = specifier === OWN_PACKAGE ? this.#loadedWith(file) : this.#firstFilesOf(specifier, file);
    // Nothing is looked up in these targets. They tell a package of the repository from a library.
    const targets = specifier === OWN_PACKAGE ? [] : loaded.map((each) => ({ file: each }));
    return { targets, loads: topLevelLoads(loaded) };
  }

  /** The part of a file that did not parse may use anything of its own package and of those that it imports. */
  loadsOfUnparsedCode(file: string): Load[] {
    const { problem, imports = [] } = this.#facts.get(file) ?? {};
    if (problem === undefined) return [];
    const folders = imports.flatMap(({ specifier }) => this.#foldersOf(specifier, file));
    const own = this.#packages.of(file);
    const lists = [
      isTestFile(file) ? this.#filesOf(own) : own.sources,
      ...folders.map((each) => this.#packages.in(each).sources),
    ];
    return lists.flatMap((files) => possibleLoads(files));
  }

  #resolveName(file: string, specifier: string): Resolution {
    const { importPath, name } = parseNameSpecifier(specifier);
    const declaring =
      importPath === OWN_PACKAGE
        ? this.#packages.declaringNear(file, name)
        : this.#foldersOf(importPath, file).flatMap((folder) => this.#packages.declaringIn(folder, name, file));
    return { targets: declaring.map((each) => ({ file: each, members: [name] })), loads: [] };
  }

  /** The first file of a package stands for it, and loads the others. That keeps the number of edges linear. */
  #loadedWith(file: string): string[] {
    const { sources, tests } = this.#packages.of(file);
    const group = isTestFile(file) ? tests : sources;
    if (file !== group[0]) return group.slice(0, 1);
    return [...group.slice(1), ...(isTestFile(file) ? sources.slice(0, 1) : [])];
  }

  #firstFilesOf(specifier: string, file: string): string[] {
    return this.#foldersOf(specifier, file).flatMap((folder) => this.#packages.in(folder).sources.slice(0, 1));
  }

  #foldersOf(specifier: string, file: string): string[] {
    return isImportPath(specifier) ? this.#project.foldersOf(specifier, file) : [];
  }

  readonly #filesOf = memoize(({ sources, tests }: Package) => [...sources, ...tests]);
}
