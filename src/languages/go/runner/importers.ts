// Finds the folders that are compiled with a package.
import { posix } from 'node:path';
import { append, lazy, reachableFrom, unique } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import { isExternalTest, isTestFile } from '../files.ts';
import type { GoProject } from '../project/go-project.ts';
import { isImportPath } from '../specifiers.ts';

export class Importers {
  readonly #facts: LinkInput['facts'];
  /** By folder, the files that import it, and the folders that its product code imports. */
  readonly #imports: () => Record<'importing' | 'imported', ReadonlyMap<string, string[]>>;

  constructor({ facts }: LinkInput, project: GoProject) {
    this.#facts = facts;
    this.#imports = lazy(() => {
      const [importing, imported] = [new Map<string, string[]>(), new Map<string, string[]>()];
      for (const [file, { imports }] of facts)
        for (const { specifier } of imports.filter((each) => isImportPath(each.specifier)))
          for (const folder of project.foldersOf(specifier, file)) {
            append(importing, folder, file);
            if (!isTestFile(file)) append(imported, posix.dirname(file), folder);
          }
      return { importing, imported };
    });
  }

  /** The folders themselves, and those that import one at any depth. */
  ofAny(folders: readonly string[]): Set<string> {
    return new Set([...folders, ...this.#filesImporting(folders).map(posix.dirname)]);
  }

  /**
   * The packages that the folder imports and whose own tests import it, both at any depth. Go allows that only from an
   * external test package, and reports the cycle only when it builds those tests.
   */
  inTestCycleWith(folder: string): string[] {
    const imported = reachableFrom([folder], (each) => this.#imports().imported.get(each) ?? []);
    const tests = this.#filesImporting([folder]).filter(
      (file) => isTestFile(file) && !isExternalTest(file, this.#facts.get(file)),
    );
    return unique(tests.map(posix.dirname)).filter((each) => imported.has(each));
  }

  /** At any depth. What a `_test.go` file imports is not passed on. */
  #filesImporting(folders: readonly string[]): string[] {
    const importing = (folder: string): readonly string[] => this.#imports().importing.get(folder) ?? [];
    const packages = reachableFrom(folders, (folder) =>
      importing(folder)
        .filter((file) => !isTestFile(file))
        .map(posix.dirname),
    );
    return [...packages].flatMap(importing);
  }
}
