// Where tests share a process, only the first may run a function whose result is then cached. This finds the others.

import { directCallees } from '../../graph/direct-edges.ts';
import { EDGE_KINDS } from '../../graph/edge-kinds.ts';
import type { Edge, Graph, Node, TestFile, TestSet } from '../../graph/types.ts';
import type { Activity } from '../../results/recording/types.ts';
import { at, groupBy, memoize, reachableFrom } from '../../support/collections.ts';
import { cachesOf, mayCacheAnyCode } from './caches.ts';
import { isNoFrameworkLookup } from './caller-edges.ts';
import { isConstructor } from './lazy-stores.ts';
import { findRecordedCallers, type RecordedCallers } from './recorded-callers.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import { TestParts } from './test-parts.ts';

/**
 * The tests that may have used a kept result of any of `functions`. A caller can have kept one only if it ran in the
 * same test, so the search for caches passes no other.
 */
export function findCacheUsers(runs: RecordedRuns, functions: readonly Node[]): TestParts {
  const shared = new Set(sharedRunsOf(runs, functions));
  const mayHaveRun = (node: Node): boolean =>
    runs.knows(node) ? runs.ranNode(node).some((each) => shared.has(each)) : passesOn(node);
  const callers = reachableFrom(functions.filter(mayHaveRun), ({ incoming }) =>
    incoming.flatMap((edge) => (mayCall(edge) && mayHaveRun(edge.from) ? edge.from : [])),
  );
  const changed = new Set(functions);
  const sourcesOf = (node: Node): Node[] =>
    changed.has(node) ? [] : directCallees(node, mayCall).filter((callee) => callers.has(callee));
  const caches = [...new Set([...callers, ...hiddenCallers(runs, callers, shared)])].flatMap((node) =>
    cachesOf(runs.graph, node, sourcesOf(node)),
  );
  const parts = new TestParts();
  for (const [isUsedByName, some] of groupBy(caches, ({ users }) => users.some(({ hub }) => !hub))) {
    for (const ofClass of groupBy(some, ({ constructors }) => constructors[0]).values()) {
      const users = ofClass.flatMap((cache) => cache.users);
      const callers = findRecordedCallers(runs, users, isUsedByName ? { follows: isNoFrameworkLookup } : {});
      parts.addAll(testsUsing(runs, callers, at(ofClass, 0).constructors));
    }
  }
  return parts;
}

/**
 * A constructor, a special method or a function in a table may be called with no edge to show it, as by a singleton's
 * metaclass or a dependency container. A cache that ran in every test in which such a function did may be its caller.
 */
function hiddenCallers(runs: RecordedRuns, callers: ReadonlySet<Node>, shared: ReadonlySet<Activity>): Node[] {
  const hasKnownCaller = ({ incoming }: Node): boolean =>
    incoming.some(({ kind, from }) => kind === 'call' && (callers.has(from) || from.testCode));
  const entered = [...callers].filter(
    (node) => runs.knows(node) && !node.testCode && (isConstructor(node) || !hasKnownCaller(node)),
  );
  const mayCache = memoize((node: Node) => mayCacheAnyCode(runs.graph, node));
  return entered.flatMap((node) => {
    const own = runs.ranNode(node).filter((activity) => shared.has(activity));
    const candidates = (own[0] ? runs.functionsRunBy(own[0]) : []).filter(mayCache);
    return candidates.filter((candidate) => {
      const theirs = new Set(runs.ranNode(candidate));
      return own.every((activity) => theirs.has(activity));
    });
  });
}

function testsUsing(
  runs: RecordedRuns,
  { functions, tests }: RecordedCallers,
  constructors: readonly Node[],
): TestParts {
  const using = sharedRunsOf(runs, functions);
  // A test that builds its own object finds nothing in it, unless it also has one from a fixture or a module.
  const building = new Set(constructors.flatMap((node) => runs.ranNode(node)));
  const withSharedObject = runs.testsOf(
    [...building].filter((activity) => runs.servesSeveral(activity)),
    (module) => importersOf(runs.graph, module),
  );
  const parts = runs.testsOf(using.filter((activity) => !building.has(activity)));
  parts.addAll(runs.testsOf(using), (test) => withSharedObject.has(test));
  for (const test of tests)
    if (runs.recordOf(test)?.sharesProcess && mayLackOwnObject(runs, test, building, withSharedObject)) parts.add(test);
  return parts;
}

/** The tests that import the module at the top level or in test code. Any other that loads it is known by its record. */
function importersOf({ tests }: Graph, module: Node): TestSet {
  const modules = reachableFrom([module], ({ incoming }) =>
    incoming.flatMap(({ kind, from }) =>
      kind === 'load' && !from.hub && (from.parent === null || from.testCode) ? from.module : [],
    ),
  );
  return tests.reduce((set, { roots, bit }) => (roots.some((root) => modules.has(root)) ? set | bit : set), 0n);
}

/** For a test that uses the cache in its own code, where the recording does not show which of its cases do. */
function mayLackOwnObject(
  runs: RecordedRuns,
  test: TestFile,
  building: ReadonlySet<Activity>,
  withSharedObject: TestParts,
): boolean {
  const record = runs.recordOf(test);
  return withSharedObject.has(test) || !(record ? [record, ...record.cases] : []).some((each) => building.has(each));
}

/** The activities that ran the functions, apart from those after which the modules were loaded afresh. */
function sharedRunsOf(runs: RecordedRuns, functions: readonly Node[]): Activity[] {
  return functions.flatMap((node) => runs.ranNode(node)).filter((activity) => runs.isFollowedByOthers(activity));
}

/** A function that only names another gets no result from it, but a table such as `[total]` may be called through. */
function mayCall({ kind, runs, from, to }: Edge): boolean {
  const { affected, likely } = EDGE_KINDS[kind];
  return (
    affected === 'definite' &&
    likely &&
    kind !== 'implicit_member' &&
    (runs || from.kind === 'variable' || to.kind === 'variable')
  );
}

/** Code that has no record of its own, and that can lie between a function and its caller. */
function passesOn({ hub, unit }: Node): boolean {
  return hub || unit.kind === 'closure' || unit.kind === 'variable';
}
