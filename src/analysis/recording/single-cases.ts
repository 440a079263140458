// Decides whether some of a file's test cases can run without the others.
import { rootOf } from '../../facts/stores.ts';
import type { TestFile } from '../../graph/types.ts';
import type { Activity, CaseRecord } from '../../results/recording/types.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import type { RecordedRuns } from './recorded-runs.ts';

/** The cases to run so that `wanted` behave as in the whole file, in their order. Null if that needs the whole file. */
export function casesToRun(runs: RecordedRuns, test: TestFile, wanted: readonly CaseRecord[]): CaseRecord[] | null {
  const record = runs.recordOf(test);
  if (!record?.byCase || mayDependOnOrder(test)) return null;
  // `test_delete(db)` may need what `test_create(db)` left in a fixture of the class or the module, and may check it.
  const isOwn = memoize((setup: Activity): boolean => setup.ran.length > 0 && runs.testsOf([setup]).files.length === 1);
  const usersOf = memoize((setup: Activity): CaseRecord[] =>
    record.cases.filter(({ uses }) => uses.some((used) => used === setup)),
  );
  const needed = reachableFrom<Activity>(wanted, (each) => [
    ...each.uses.filter(isOwn),
    ...('name' in each ? [] : usersOf(each)),
  ]);
  const cases = record.cases.filter((each) => needed.has(each));
  return cases.length < record.cases.length ? cases : null;
}

/** A test changes one of the file's top-level variables or classes, or has a mark such as `@pytest.mark.dependency`. */
function mayDependOnOrder({ file: { facts } }: TestFile): boolean {
  const { stores, values, imported, ordersTests = false } = facts;
  return (
    ordersTests ||
    stores.some(({ holder, target }) => holder === 'module' && !imported.includes(rootOf(values, target)))
  );
}
