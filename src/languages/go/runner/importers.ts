// Finds the folders that are compiled with a package.
import { posix } from 'node:path';
import { append, lazy, reachableFrom } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import { isTestFile } from '../files.ts';
import type { GoProject } from '../project/go-project.ts';
import { isImportPath } from '../specifiers.ts';

export class Importers {
  /** By folder, the files that import it. */
  readonly #byFolder: () => ReadonlyMap<string, string[]>;

  constructor({ facts }: LinkInput, project: GoProject) {
    this.#byFolder = lazy(() => {
      const byFolder = new Map<string, string[]>();
      for (const [file, { imports }] of facts)
        for (const { specifier } of imports.filter((each) => isImportPath(each.specifier)))
          for (const folder of project.foldersOf(specifier, file)) append(byFolder, folder, file);
      return byFolder;
    });
  }

  /** The folders themselves, and those that import one at any depth. What a `_test.go` file imports is not passed on. */
  ofAny(folders: readonly string[]): Set<string> {
    const importing = (folder: string): readonly string[] => this.#byFolder().get(folder) ?? [];
    const packages = [
      ...reachableFrom(folders, (folder) =>
        importing(folder)
          .filter((file) => !isTestFile(file))
          .map(posix.dirname),
      ),
    ];
    return new Set([...packages, ...packages.flatMap(importing).map(posix.dirname)]);
  }
}
