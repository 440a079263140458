// Which functions a test statically reaches. It is a lower bound, so it uses only resolved calls and the labelled
// heuristics. The search forwards from all tests and the search backwards from one function share their rules, and
// so cannot disagree.
import { shortestPaths, trail, type Visit } from '../graph/search/shortest.ts';
import { type Edge, type Graph, isListed, isStep, type Node, RESOLVED, type TestFile } from '../graph/types.ts';
import type { AttributionMethod } from '../schema/risk.ts';
import { at, closure, groupBy, unique } from '../support/collections.ts';

export const ATTRIBUTION_DEPTH = 3;

export interface Attribution {
  method: Exclude<AttributionMethod, 'none'>;
  /** Null when the author vouches for it with `tested-by:`, and there is no path. */
  test: Node | null;
  /** The steps from the test; the function itself is the last. */
  path: Node[];
}

export interface AttributionOptions {
  detectSpawns: boolean;
}

interface Tier {
  /** Null for resolved calls, whose method depends on the depth. */
  method: Attribution['method'] | null;
  follows(edge: Edge): boolean;
}

/** In order of precedence. */
function tiersFor({ detectSpawns }: AttributionOptions): Tier[] {
  const resolved = ({ kind }: Edge): boolean => RESOLVED.has(kind);
  const dispatched = (edge: Edge): boolean => resolved(edge) || edge.kind === 'dispatch';
  // A program may be started only to print its version, so nothing past its entry is credited.
  const spawned = (edge: Edge): boolean => edge.kind === 'spawn' || (resolved(edge) && edge.to.testCode);
  return [
    { method: null, follows: resolved },
    { method: 'trait_resolved', follows: dispatched },
    { method: 'public_api', follows: (edge) => dispatched(edge) || edge.kind === 'public_api' },
    ...(detectSpawns ? [{ method: 'cli_entry', follows: spawned } as const] : []),
  ];
}

/** The best attribution of every function that has one. */
export function attributeAll(graph: Graph, options: AttributionOptions): Map<Node, Attribution> {
  const attributed = new Map<Node, Attribution>();
  for (const tier of tiersFor(options)) {
    const found = new Map<Node, Visit>();
    for (const group of groupCases(graph, graph.tests, tier)) {
      for (const [node, visit] of search(group.cases, 'forward', group.follows)) {
        if (isListed(node) && isBetter(visit, found.get(node))) found.set(node, visit);
      }
    }
    for (const [node, visit] of found)
      if (!attributed.has(node)) attributed.set(node, attributionOf(tier, trail(visit).reverse()));
  }
  for (const node of graph.nodes) {
    if (node.unit.testedBy && isListed(node) && !attributed.has(node))
      attributed.set(node, { method: 'cli_entry', test: null, path: [node] });
  }
  return attributed;
}

/** All that the tests lead to by resolved calls and dispatch, however many, and through nothing that one mocks. */
export function reachedAtAnyDepth({ mocked, usedBy }: Graph, tests: readonly TestFile[]): Set<Node> {
  const cases = tests.flatMap((test) => test.cases);
  const bits = tests.reduce((all, { bit }) => all | bit, 0n);
  const replaced = new Set(unique(cases.map((node) => mocked.get(node))).flatMap((nodes) => [...(nodes ?? [])]));
  const follows = ({ kind, to }: Edge): boolean =>
    !replaced.has(to) && (RESOLVED.has(kind) || (kind === 'dispatch' && (usedBy(to.gate ?? to) & bits) !== 0n));
  return closure(cases, ({ outgoing }) => outgoing.filter(follows).map(({ to }) => to));
}

/** A tie goes to the earlier test, so that the order of the searches has no say. */
function isBetter(visit: Visit, known: Visit | undefined): boolean {
  if (known?.depth !== visit.depth) return visit.depth < (known?.depth ?? Number.POSITIVE_INFINITY);
  return visit.start.id < known.start.id;
}

/** Every test case that reaches one function, the best attribution first. */
export function attributionsOf(graph: Graph, target: Node, options: AttributionOptions): Attribution[] {
  const byCase = new Map<Node, Attribution>();
  for (const tier of tiersFor(options)) {
    const near = search([target], 'backward', tier.follows);
    const candidates = graph.tests.map((test) => ({
      ...test,
      cases: test.cases.filter((node) => near.has(node) && !byCase.has(node)),
    }));
    const found = groupCases(graph, candidates, tier).flatMap(({ cases, follows }) => {
      const visits = search([target], 'backward', follows);
      return cases.flatMap((testCase) => visits.get(testCase) ?? []);
    });
    found.sort((a, b) => a.depth - b.depth || a.node.id - b.node.id);
    for (const visit of found) byCase.set(visit.node, attributionOf(tier, trail(visit)));
  }
  return [...byCase.values()];
}

/** Cases share one search unless they mock different functions or, for dispatch, have different types in use. */
function groupCases(
  graph: Graph,
  tests: readonly TestFile[],
  tier: Tier,
): { cases: Node[]; follows: Tier['follows'] }[] {
  const together = tier.method === null ? [{ bit: 0n, cases: tests.flatMap(({ cases }) => cases) }] : tests;
  return together.flatMap(({ bit, cases: all }) =>
    [...groupBy(all, (testCase) => graph.mocked.get(testCase))].map(([mocked, cases]) => {
      const inUse = ({ kind, to }: Edge): boolean => kind !== 'dispatch' || (graph.usedBy(to.gate ?? to) & bit) !== 0n;
      return { cases, follows: (edge: Edge) => tier.follows(edge) && !mocked?.has(edge.to) && inUse(edge) };
    }),
  );
}

function search(
  starts: readonly Node[],
  direction: 'forward' | 'backward',
  follows: Tier['follows'],
): Map<Node, Visit> {
  return shortestPaths(starts, { direction, maxDepth: ATTRIBUTION_DEPTH, follows });
}

function attributionOf({ method }: Tier, fromTest: Node[]): Attribution {
  const path = fromTest.filter(isStep);
  return { method: method ?? (path.length === 1 ? 'direct_unit' : 'closure'), test: at(fromTest, 0), path };
}
