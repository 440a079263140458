// A set of tests in which a file is either whole or has only some of its cases.
import type { TestFile } from '../../graph/types.ts';
import type { CaseRecord } from '../../results/recording/types.ts';
import { getOrCreate } from '../../support/collections.ts';

export class TestParts {
  readonly #cases = new Map<TestFile, Set<CaseRecord> | 'all'>();

  /** With no case, it adds the whole file. */
  add(test: TestFile, testCase?: CaseRecord): void {
    const known = testCase && getOrCreate(this.#cases, test, () => new Set<CaseRecord>());
    if (!testCase) this.#cases.set(test, 'all');
    else if (known !== 'all') known?.add(testCase);
  }

  addAll(other: TestParts, accepts: (test: TestFile) => boolean = () => true): void {
    for (const [test, cases] of other.#cases)
      if (accepts(test)) for (const testCase of cases === 'all' ? [undefined] : cases) this.add(test, testCase);
  }

  has(test: TestFile): boolean {
    return this.#cases.has(test);
  }

  get files(): TestFile[] {
    return [...this.#cases.keys()];
  }

  /** Null for a whole file, and for one that is not in the set. */
  casesOf(test: TestFile): CaseRecord[] | null {
    const cases = this.#cases.get(test);
    return cases === undefined || cases === 'all' ? null : [...cases];
  }
}
