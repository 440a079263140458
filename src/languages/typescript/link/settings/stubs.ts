// A mapper's stub is normally a target of the imports that it replaces. This finds the stubs that replace imports
// outside the configuration's folder, which are not resolved with its mappers. Those count as loaded for all its tests.
import { posix } from 'node:path';
import { memoize, reachableFrom, unique } from '../../../../support/collections.ts';
import { isWithin, joinPath } from '../../../../support/paths.ts';
import type { LinkInput } from '../../../linker.ts';
import type { Package, Packages } from '../../project/packages.ts';
import type { ModuleFiles } from '../files.ts';
import type { Configuration } from './configurations.ts';
import { type Mapper, mappersOf, replacementPaths } from './mappers.ts';

export class IndirectStubs {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;

  constructor(project: LinkInput, packages: Packages, files: ModuleFiles) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
  }

  of({ folder, parts }: Configuration): string[] {
    return parts.flatMap((part) => {
      const mappers = mappersOf(part).tables.flat();
      return mappers.flatMap((mapper) => {
        const paths = mapper.fixed.flatMap((replacement) => replacementPaths(replacement, part));
        const files = paths.flatMap((path) => this.#files.file(path) ?? []);
        return files.filter((file) => this.#isIndirect(file, mapper, folder));
      });
    });
  }

  #isIndirect(stub: string, { apply }: Mapper, folder: string): boolean {
    const matches = (specifier: string): boolean => apply(specifier) !== null;
    const name = this.#packages.above(stub)[0]?.manifest.name;
    // An alias from a workspace package's name to its own source is not a stub.
    if (name && [name, `${name}/${posix.parse(stub).name}`].some(matches)) return false;
    if (this.#importedByDependencies(folder).some(matches)) return true;
    // A stub that none of the folder's own imports uses is there for an installed library. An entry point is no stub.
    return posix.parse(stub).name !== 'index' && !this.#importedIn(folder).some(matches);
  }

  readonly #importedIn = memoize((folder: string): string[] =>
    this.#specifiersOf([...this.#project.facts.keys()].filter((file) => isWithin(file, folder))),
  );

  /** The specifiers in the source of the workspace packages that the folder's package depends on. */
  readonly #importedByDependencies = memoize((folder: string): string[] => {
    const dependenciesOf = (own: Package): Package[] =>
      [...own.dependencies.keys()].flatMap((name) => this.#packages.named(manifestOf(own.folder), name) ?? []);
    const reached = reachableFrom(this.#packages.above(manifestOf(folder)).slice(0, 1), dependenciesOf);
    const outside = [...reached].filter((own) => !isWithin(own.folder, folder));
    return this.#specifiersOf(outside.flatMap((own) => this.#files.sourceOfPackage(manifestOf(own.folder))));
  });

  #specifiersOf(files: string[]): string[] {
    return unique(
      files.flatMap((file) => this.#project.facts.get(file)?.imports.map(({ specifier }) => specifier) ?? []),
    );
  }
}

function manifestOf(folder: string): string {
  return joinPath(folder, 'package.json');
}
