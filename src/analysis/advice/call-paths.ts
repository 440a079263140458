// Paths of resolved calls from test cases to changed code. Unlike attribution, they may be of any length.
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import { casesAmong } from '../../graph/search/cases.ts';
import { pathToStart, shortestPaths, type Visit } from '../../graph/search/shortest.ts';
import { type Edge, type Graph, isStep, type Node, type TestFile } from '../../graph/types.ts';
import { groupBy, memoize, reachableFrom } from '../../support/collections.ts';

export interface CallPaths {
  /** For each target that a case reaches, the steps of the shortest path. The target is the last. */
  pathTo: Map<Node, Node[]>;
  /** The cases that reach some target. */
  cases: Set<Node>;
}

/** A path counts for a case only if that case mocks nothing on it. Another case's mocks make no difference. */
export function findCallPaths(graph: Graph, tests: readonly TestFile[], targets: readonly Node[]): CallPaths {
  const callers = reachableFrom(targets, ({ incoming }) => incoming.filter(isResolvedCall).map(({ from }) => from));
  const best = new Map<Node, Visit>();
  const cases = new Set<Node>();
  for (const { starts, follows } of groupByMocks(graph, tests, callers)) {
    const forward = shortestPaths(starts, { direction: 'forward', maxDepth: Infinity, follows });
    for (const visit of targets.flatMap((target) => forward.get(target) ?? []))
      if (visit.depth < (best.get(visit.node)?.depth ?? Infinity)) best.set(visit.node, visit);
    const backward = shortestPaths(targets, { direction: 'backward', maxDepth: Infinity, follows });
    for (const start of starts) if (backward.has(start)) cases.add(start);
  }
  const stepsOf = (visit: Visit): Node[] => pathToStart(visit).reverse().filter(isStep);
  return { pathTo: new Map([...best].map(([target, visit]) => [target, stepsOf(visit)])), cases };
}

/** Cases share a search if they mock the same of `callers`, which for most cases is none. */
function groupByMocks(
  graph: Graph,
  tests: readonly TestFile[],
  callers: ReadonlySet<Node>,
): { starts: Node[]; follows(edge: Edge): boolean }[] {
  const relevantMocks = memoize((mocked: ReadonlySet<Node> | undefined) =>
    [...(mocked ?? [])].flatMap((node) => (callers.has(node) ? node.id : [])).join(),
  );
  const cases = casesAmong(tests, callers).flatMap((test) => test.cases);
  return [...groupBy(cases, (node) => relevantMocks(graph.mocksOf(node))).values()].map((starts) => {
    const mocked = starts[0] && graph.mocksOf(starts[0]);
    const follows = (edge: Edge): boolean =>
      isResolvedCall(edge) && !edge.to.alwaysOverridden && callers.has(edge.to) && !mocked?.has(edge.to);
    return { starts, follows };
  });
}
