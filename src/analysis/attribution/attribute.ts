// Finds which functions each test statically reaches. The result is a lower bound, so it uses only resolved calls and
// the labelled heuristics. The forward search (`risk`) and the backward one (`map`) share their rules, and so agree.
import { EDGE_KINDS, isAttributableCall, isResolvedCall, isResolvedOrDispatched } from '../../graph/edge-kinds.ts';
import { casesAmong } from '../../graph/search/cases.ts';
import { pathToStart, shortestPaths, type Visit } from '../../graph/search/shortest.ts';
import {
  type Edge,
  type Graph,
  isFunction,
  isSourceFunction,
  isStep,
  type Node,
  type TestFile,
  type TestSet,
} from '../../graph/types.ts';
import type { AttributionMethod } from '../../schema/risk.ts';
import { at, groupBy } from '../../support/collections.ts';

export const ATTRIBUTION_DEPTH = 3;

export interface Attribution {
  method: Exclude<AttributionMethod, 'none'>;
  /** Null if the only evidence is a `tested-by:` comment. */
  test: Node | null;
  /** The steps from the test. The function itself is the last. */
  path: Node[];
}

export interface AttributionOptions {
  detectSpawns: boolean;
}

/** One search, with the edges that one method of attribution may use. */
interface Tier {
  /** Null for resolved calls, whose method is `direct_unit` or `closure` depending on the depth. */
  method: Attribution['method'] | null;
  follows(edge: Edge): boolean;
}

/** Gives the best attribution of each of the targets that has one. */
export type Attributor = (targets: readonly Node[]) => ReadonlyMap<Node, Attribution>;

/** Each function is attributed once, when it is first asked about. */
export function attributor(graph: Graph, options: AttributionOptions): Attributor {
  const asked = new Set<Node>();
  const attributed = new Map<Node, Attribution>();
  return (targets) => {
    let rest = targets.filter((node) => isSourceFunction(node) && !asked.has(node));
    for (const node of rest) asked.add(node);
    for (const tier of tiersFor(options)) {
      for (const [node, visit] of bestVisits(graph, rest, tier))
        attributed.set(node, attributionOf(tier, pathToStart(visit).reverse()));
      rest = rest.filter((node) => !attributed.has(node));
    }
    for (const node of rest)
      if (isFunction(node) && node.unit.testedBy)
        attributed.set(node, { method: 'cli_entry', test: null, path: [node] });
    return attributed;
  };
}

/** A backward search finds the code that is near enough to the targets, and the forward ones stay within that. */
function bestVisits(graph: Graph, targets: readonly Node[], tier: Tier): Map<Node, Visit> {
  const near = search(targets, 'backward', tier.follows);
  const wanted = new Set(targets);
  const found = new Map<Node, Visit>();
  for (const { cases, follows } of groupCases(graph, casesAmong(graph.tests, near.keys()), tier)) {
    for (const [node, visit] of search(cases, 'forward', (edge) => near.has(edge.to) && follows(edge)))
      if (wanted.has(node) && isBetter(visit, found.get(node))) found.set(node, visit);
  }
  return found;
}

/** Every test case that reaches one function, the best attribution first. */
export function attributionsOf(graph: Graph, target: Node, options: AttributionOptions): Attribution[] {
  const byCase = new Map<Node, Attribution>();
  for (const tier of tiersFor(options)) {
    // A first search that ignores mocks finds the few cases that need a search of their own.
    const near = search([target], 'backward', tier.follows);
    const candidates = casesAmong(
      graph.tests,
      [...near.keys()].filter((node) => !byCase.has(node)),
    );
    const found = groupCases(graph, candidates, tier).flatMap(({ cases, follows }) => {
      const visits = search([target], 'backward', follows);
      return cases.flatMap((testCase) => visits.get(testCase) ?? []);
    });
    found.sort((a, b) => a.depth - b.depth || a.node.id - b.node.id);
    for (const visit of found) byCase.set(visit.node, attributionOf(tier, pathToStart(visit)));
  }
  return [...byCase.values()];
}

/** In order of precedence. */
function tiersFor({ detectSpawns }: AttributionOptions): Tier[] {
  // A test may start a program only to print its version, so nothing beyond the entry function is attributed.
  const startsProgram = (edge: Edge): boolean =>
    EDGE_KINDS[edge.kind].attribution === 'cli_entry' || (isResolvedCall(edge) && edge.to.testCode);
  return [
    { method: null, follows: isResolvedCall },
    { method: 'trait_resolved', follows: isResolvedOrDispatched },
    { method: 'public_api', follows: isAttributableCall },
    ...(detectSpawns ? [{ method: 'cli_entry', follows: startsProgram } as const] : []),
  ];
}

/** Cases with the same mocks share one search. For the heuristics they must also be in one file, for `isClassInUse`. */
function groupCases(
  graph: Graph,
  tests: readonly Pick<TestFile, 'bit' | 'cases'>[],
  tier: Tier,
): { cases: Node[]; follows: Tier['follows'] }[] {
  const files = tier.method === null ? [{ bit: 0n, cases: tests.flatMap(({ cases }) => cases) }] : tests;
  return files.flatMap(({ bit, cases: all }) =>
    [...groupBy(all, (testCase) => graph.mocksOf(testCase))].map(([mocked, cases]) => ({
      cases,
      follows: (edge: Edge) => tier.follows(edge) && !mocked?.has(edge.to) && isClassInUse(graph, edge, bit),
    })),
  );
}

/** `shape.area()` reaches `Circle.area` only for tests that use a `Circle`. True for any other kind of edge. */
function isClassInUse({ usedBy }: Graph, { kind, to }: Edge, tests: TestSet): boolean {
  return kind !== 'dispatch' || to.hub || (usedBy(to.ownerClass ?? to) & tests) !== 0n;
}

/** The shorter path wins. A tie goes to the earlier test, so the result does not depend on the order of searches. */
function isBetter(visit: Visit, known: Visit | undefined): boolean {
  if (known?.depth !== visit.depth) return visit.depth < (known?.depth ?? Number.POSITIVE_INFINITY);
  return visit.start.id < known.start.id;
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
