// Matches a JUnit record that names a suite of several files, as Go's reports name a package.
import type { Node, TestFile } from '../../graph/types.ts';
import type { TestRecord } from '../../results/junit/parse.ts';
import { groupBy } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';

export interface TestMatch {
  test: TestFile;
  /** Empty if only the file is known. */
  cases: Node[];
}

/**
 * A subtest with a computed name, such as `TestTotal/row_3`, counts as the nearest test above it that is known. The
 * method `CartSuite.TestAdd` is reported under the test that runs its suite: `TestCart/TestAdd`.
 */
export function suiteLocator(tests: readonly TestFile[]): (record: TestRecord) => TestMatch | null {
  const all = tests.flatMap((test) => test.cases.map((node) => ({ test, node })));
  const byName = groupBy(all, ({ node }) => node.unit.name.replace(/^[^/.]+\./, '/'));
  return ({ name, trace }) => {
    const names = [name, ...foldersAbove(name)].flatMap((each) => [each, each.replace(/^[^/]+/, '')]);
    const found = names.map((each) => byName.get(each)).find(Boolean) ?? [];
    const isInTrace = ({ file }: TestFile): boolean => trace.includes(`${file.path.split('/').at(-1)}:`);
    const candidates = found.length > 0 ? [...new Set(found.map(({ test }) => test))] : tests;
    const starter = byName.get(name.split('/', 1)[0] ?? '')?.[0]?.test;
    const narrowed = [candidates, candidates.filter(isInTrace), candidates.filter((test) => test === starter)];
    const test = narrowed.find(({ length }) => length === 1)?.[0] ?? starter;
    return test ? { test, cases: found.flatMap((each) => (each.test === test ? each.node : [])) } : null;
  };
}
