// The likeliest path from each test case to each changed function.

import { TRAITS } from '../../facts/unit-table.ts';
import { casesAmong } from '../../graph/search/cases.ts';
import { edgesOf, likeliestFirst, likeliestRoutes, type Route } from '../../graph/search/likeliest.ts';
import { needsOwnerClass } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { append, unique } from '../../support/collections.ts';
import { type Impact, specificReaders } from '../change/impact.ts';

/** With more changed functions than this, neighbours share one search, which keeps the cost linear. */
const MAX_SEARCHES = 32;
/** Multiplies the weight of a route that guesses a method of a class which the test file never uses. */
const UNUSED_CLASS = 0.1;
/** Multiplies the weight of an import on a route to a changed constant. */
const LOAD_OF_CONSTANT = 0.1;

/** For each test file, a list of routes for each search, the likeliest first. */
export function routesToChange(graph: Graph, impacts: readonly Impact[]): Map<TestFile, Route[][]> {
  const targets = targetsOf(impacts);
  const perSearch = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = new Map<TestFile, Route[][]>();
  for (let start = 0; start < targets.length; start += perSearch) {
    const found = routesTo(targets.slice(start, start + perSearch));
    for (const { test, cases } of casesAmong(graph.tests, found.keys())) {
      const adjusted = cases.flatMap((node) => adjustedFor(graph, test, found.get(node) as Route) ?? []);
      if (adjusted.length > 0) append(byTest, test, adjusted.sort(likeliestFirst));
    }
  }
  return byTest;
}

/** Every importer runs `PATTERN = re.compile(…)`, but it matters most to the tests that go on to use `PATTERN`. */
function routesTo(targets: readonly Node[]): Map<Node, Route> {
  const loadFactor = targets.every(({ unit }) => unit.kind === 'variable') ? LOAD_OF_CONSTANT : 1;
  return likeliestRoutes(targets, ({ kind, weight }) => (kind === 'load' ? weight * loadFactor : weight));
}

function targetsOf(impacts: readonly Impact[]): Node[] {
  // A changed test file is ranked by its `edited` signal, and not by paths to its own code.
  const changed = impacts
    .flatMap(({ bodies, declarations }) => [...bodies, ...declarations])
    .filter((node) => !(node.testCode && node.file.test));
  // A string that names a data file is as good as a call. One that matches a file of code, such as "src", is not.
  const readers = impacts.flatMap((impact) => (impact.edit.code ? [] : specificReaders(impact)));
  return unique([...changed, ...readers]);
}

/** One search serves all tests, so what one test mocks and uses is applied here. Null if a mock cuts the route. */
function adjustedFor(graph: Graph, { bit }: TestFile, route: Route): Route | null {
  const mocked = graph.mocksOf(route.node);
  let { weight } = route;
  for (const edge of edgesOf(route)) {
    const { to } = edge;
    if (mocked?.has(to)) return null;
    if (needsOwnerClass(edge) && to.has(TRAITS.method) && (graph.usedBy(to.ownerClass as Node) & bit) === 0n)
      weight *= UNUSED_CLASS;
  }
  return { ...route, weight };
}
