// Where tests share a process, only the first may run a function whose result is then cached. This finds the others.
import { isDefinite } from '../../graph/edge-kinds.ts';
import type { Node } from '../../graph/types.ts';
import type { Activity } from '../../results/recording/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import { CacheFinder } from './cache-finder.ts';
import { findRecordedCallers } from './recorded-callers.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import type { TestParts } from './test-parts.ts';

/**
 * The tests that may have used a kept result of any of `functions`. A caller can have kept one only if it ran in the
 * same test, so the search for caches passes no other.
 */
export function findCacheUsers(runs: RecordedRuns, functions: readonly Node[]): TestParts {
  const ranIn = (node: Node): readonly Activity[] => runs.ran(runs.idOf(node));
  const shared = new Set(functions.flatMap(ranIn).filter((activity) => runs.isFollowedByOthers(activity)));
  const mayHaveRun = (node: Node): boolean =>
    runs.knows(node) ? ranIn(node).some((each) => shared.has(each)) : passesOn(node);
  const callers = reachableFrom(functions.filter(mayHaveRun), ({ incoming }) =>
    incoming.flatMap((edge) => (isDefinite(edge) && mayHaveRun(edge.from) ? edge.from : [])),
  );
  const finder = new CacheFinder(runs.graph);
  const users = findRecordedCallers(
    runs,
    [...callers].flatMap((node) => finder.usersOf(node)),
  );
  const parts = runs.testsOf(users.functions.flatMap(ranIn).filter((activity) => runs.isFollowedByOthers(activity)));
  for (const test of users.tests) if (runs.recordOf(test)?.sharesProcess) parts.add(test);
  return parts;
}

/** Code that has no record of its own, and that can lie between a function and its caller. */
function passesOn({ hub, unit }: Node): boolean {
  return hub || unit.kind === 'closure' || unit.kind === 'variable' || unit.kind === 'class';
}
