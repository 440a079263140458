// Go's packages: which files of a folder are compiled together, and which of them declares each top-level name.
import { posix } from 'node:path';
import { append, groupBy, memoize } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import { isExternalTest, isTestFile } from '../files.ts';

/** The files for every platform and build tag are included, since we do not know where the tests will run. */
export interface Package {
  sources: readonly string[];
  /** The `_test.go` files, which are linked into one binary whichever of the two package names they have. */
  tests: readonly string[];
}

export class Packages {
  readonly #facts: LinkInput['facts'];
  readonly #byFolder: ReadonlyMap<string, string[]>;

  /** It goes by `files`, since a linker for the repository as it was has no facts of a deleted file. */
  constructor({ files, facts }: LinkInput) {
    this.#facts = facts;
    this.#byFolder = groupBy([...files].filter((path) => path.endsWith('.go')).sort(), posix.dirname);
  }

  get folders(): string[] {
    return [...this.#byFolder.keys()];
  }

  readonly in = memoize((folder: string): Package => this.#packageWhere(folder, (file) => !this.#isIgnored(file)));

  /** A file that the go command ignores can be run only with others of its kind: `go run gen.go tables.go`. */
  of(file: string): Package {
    const folder = posix.dirname(file);
    return this.#isIgnored(file) ? this.#ignoredIn(folder) : this.in(folder);
  }

  /** The files that declare a name which `file` uses without a qualifier. */
  declaringNear(file: string, name: string): string[] {
    const isVisible = (other: string): boolean =>
      this.#isExternalTest(other) === this.#isExternalTest(file) && (isTestFile(file) || !isTestFile(other));
    return this.#declarationsIn(this.of(file)).get(name)?.filter(isVisible) ?? [];
  }

  /** The files that declare a name of an imported package. Its external tests also see what `export_test.go` adds. */
  declaringIn(folder: string, name: string, importer: string): string[] {
    const isOwnTest = isTestFile(importer) && posix.dirname(importer) === folder;
    const isVisible = (other: string): boolean => !isTestFile(other) || (isOwnTest && !this.#isExternalTest(other));
    return this.#declarationsIn(this.in(folder)).get(name)?.filter(isVisible) ?? [];
  }

  readonly #ignoredIn = memoize(
    (folder: string): Package => this.#packageWhere(folder, (file) => this.#isIgnored(file)),
  );

  readonly #declarationsIn = memoize(({ sources, tests }: Package) => {
    const byName = new Map<string, string[]>();
    for (const file of [...sources, ...tests])
      for (const name of this.#facts.get(file)?.exports ?? []) append(byName, name, file);
    return byName;
  });

  #packageWhere(folder: string, belongs: (file: string) => boolean): Package {
    const files = this.#byFolder.get(folder)?.filter(belongs) ?? [];
    return { sources: files.filter((file) => !isTestFile(file)), tests: files.filter(isTestFile) };
  }

  #isIgnored(file: string): boolean {
    return /^[_.]/.test(posix.basename(file)) || this.#facts.get(file)?.buildConstraint === 'ignore';
  }

  #isExternalTest(file: string): boolean {
    return isExternalTest(file, this.#facts.get(file));
  }
}
