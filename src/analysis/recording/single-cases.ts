// Decides whether some of a file's test cases can run without the others.
import { rootOf, type Store } from '../../facts/stores.ts';
import { isFunction, simpleName, type TestFile } from '../../graph/types.ts';
import type { Activity, CaseRecord } from '../../results/recording/types.ts';
import { groupBy, reachableFrom, unique } from '../../support/collections.ts';
import { readersOf } from './caches.ts';
import { lazyStoresOf } from './lazy-stores.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import { namesOf, storesOf } from './unit-facts.ts';

/** The cases to run so that `wanted` behave as in the whole file, in their order. Null if that needs the whole file. */
export function casesToRun(runs: RecordedRuns, test: TestFile, wanted: readonly CaseRecord[]): CaseRecord[] | null {
  const record = runs.recordOf(test);
  if (!record?.byCase || mayDependOnOrder(runs, test)) return null;
  const pending = new Set([...sharingFixture(runs, record.cases), ...sharingVariable(runs, record.cases)]);
  const needed = reachableFrom(wanted, (each) => {
    const groups = [...pending].filter((group) => group.has(each));
    for (const group of groups) pending.delete(group);
    return groups.flatMap((group) => [...group]);
  });
  const cases = record.cases.filter((each) => needed.has(each));
  return cases.length < record.cases.length ? cases : null;
}

/**
 * `test_delete(db)` may need what `test_create(db)` left in the fixture. One that other files use too, and that no test
 * asks for by name, is taken to hold no such state.
 */
function sharingFixture(runs: RecordedRuns, cases: readonly CaseRecord[]): Set<CaseRecord>[] {
  const isAskedFor = (setup: Activity): boolean =>
    runs.functionsRunBy(setup).some((node) => isFunction(node) && node.unit.fixture?.automatic === false);
  const mayHoldState = (setup: Activity): boolean =>
    isAskedFor(setup) || (setup.ran.length > 0 && runs.testsOf([setup]).files.length === 1);
  const uses = groupBy(
    cases.flatMap((each) => each.uses.map((setup) => ({ each, setup }))),
    ({ setup }) => setup,
  );
  return [...uses].flatMap(([setup, users]) => (mayHoldState(setup) ? new Set(users.map(({ each }) => each)) : []));
}

/** The cases that ran a function which changes a top-level variable, other than to fill a cache, or one that uses it. */
function sharingVariable(runs: RecordedRuns, cases: readonly CaseRecord[]): Set<CaseRecord>[] {
  const writers = unique(cases.flatMap((each) => runs.functionsRunBy(each))).filter(
    (node) => storesOf(node).length > 0,
  );
  return writers.flatMap((writer) => {
    const lazy = lazyStoresOf(writer).map(({ store }) => store);
    const readers = storesOf(writer).flatMap((store) =>
      lazy.includes(store) ? [] : readersOf(runs.graph, writer, store),
    );
    if (readers.length === 0) return [];
    const using = new Set([writer, ...readers].flatMap((node) => runs.ranNode(node)));
    // No record shows which case runs a reader that is written in a test.
    const isReadInTest = readers.some(({ unit }) => unit.kind === 'test');
    return new Set(cases.filter((each) => isReadInTest || using.has(each)));
  });
}

/** A test changes a top-level variable or a class attribute of the file, or has a mark such as `@pytest.mark.dependency`. */
function mayDependOnOrder({ graph }: RecordedRuns, { file }: TestFile): boolean {
  const { stores, values, imported, ordersTests = false } = file.facts;
  const variables = new Set(
    graph.nodesOf
      .get(file.path)
      ?.filter(({ unit }) => unit.kind === 'variable')
      .map(simpleName),
  );
  const isShared = ({ holder, target, changesContents }: Store): boolean =>
    holder === 'module'
      ? !imported.includes(rootOf(values, target))
      : changesContents && holder === 'instance' && variables.has(namesOf(file, target)[1] ?? '');
  return ordersTests || stores.some(isShared);
}
