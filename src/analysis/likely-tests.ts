// Orders the affected tests by how likely each is to run the change. All evidence counts, the strongest first.
import { posix } from 'node:path';
import { edgesOf, likeliestRoutes, type Route } from '../graph/search/likeliest.ts';
import { shortestPaths } from '../graph/search/shortest.ts';
import { type Graph, isStep, type Node, placeOf, RESOLVED, type TestFile } from '../graph/types.ts';
import type { Confidence, LikelyCase, LikelyTest } from '../schema/changed.ts';
import { append, at, compareText, groupBy, sum, unique } from '../support/collections.ts';
import { someOf } from '../support/words.ts';
import { commandLine } from './commands.ts';
import type { Impact } from './impact.ts';
import type { Namesakes } from './namesakes.ts';

/** Past this many changed functions, neighbours share a search, which keeps the cost linear. */
const MAX_SEARCHES = 32;
const MAX_CASES = 10;
const WEIGHTS = { edited: 2, namedAndImports: 0.6, named: 0.2, imports: 0.1, sameFolder: 0.02 };

interface Signs {
  edited: boolean;
  /** The changed files that the test is named after, imports, imports at some remove, and lies beside. */
  named: string[];
  imports: string[];
  loads: boolean;
  beside: boolean;
  /** For each search, the routes from the file's cases, the likeliest first. */
  routes: Route[][];
}

export function likelyTests(
  graph: Graph,
  impacts: readonly Impact[],
  affected: readonly TestFile[],
  namesakes: Namesakes,
): LikelyTest[] {
  const signsOf = gatherSigns(graph, impacts, namesakes);
  const scored = affected.flatMap((test) => {
    const signs = signsOf(test);
    const reasons = reasonsFor(signs);
    return reasons.length > 0 ? { row: rowFor(test, signs, reasons), score: scoreOf(signs) } : [];
  });
  // A file that its runner leaves out is no use as a pick.
  scored.sort(
    (a, b) =>
      Number(a.row.command === null) - Number(b.row.command === null) ||
      b.score - a.score ||
      compareText(a.row.file, b.row.file),
  );
  return scored.map(({ row }) => row);
}

function gatherSigns(graph: Graph, impacts: readonly Impact[], namesakes: Namesakes): (test: TestFile) => Signs {
  const edited = impacts.filter(({ bodies, modules }) => bodies.length + modules.length > 0);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(
    edited
      .filter(({ edit, bodies }) => edit.role === 'test' || bodies.some((node) => node.testCode))
      .map(({ edit }) => edit.file),
  );
  const named = new Map<TestFile, string[]>();
  for (const { edit } of edited)
    for (const test of edit.role === 'source' ? namesakes.of(edit.file) : []) append(named, test, edit.file);
  const folders = new Set([...editedFiles].map(posix.dirname));
  const tops = edited.flatMap(({ edit, modules }) => [
    ...modules,
    ...(graph.nodesOf.get(edit.file)?.slice(0, 1) ?? []),
  ]);
  const loaders = shortestPaths(tops, {
    direction: 'backward',
    maxDepth: Number.POSITIVE_INFINITY,
    follows: ({ kind }) => kind === 'load',
  });
  const routes = routesByTest(graph, impacts);
  const formerImports = new Map(
    edited.flatMap(({ edit, modules }) =>
      modules.filter((top) => top.file.path !== edit.file).map((top) => [top.file, edit.file]),
    ),
  );
  return (test) => {
    const { path, resolutions } = test.file;
    const imports = resolutions
      .flatMap(({ targets }) => targets.map((target) => target.file))
      .filter((file) => editedFiles.has(file) && file !== path);
    return {
      edited: editedTests.has(path),
      named: named.get(test) ?? [],
      imports: unique([...imports, ...[formerImports.get(test.file) ?? []].flat()]),
      loads: test.roots.some((root) => loaders.has(root)) && !editedFiles.has(path),
      beside: folders.has(posix.dirname(path)) && !editedFiles.has(path),
      routes: routes.get(test) ?? [],
    };
  };
}

function routesByTest(graph: Graph, impacts: readonly Impact[]): Map<TestFile, Route[][]> {
  const isTarget = ({ unit }: Node): boolean => unit.kind !== 'test' && unit.kind !== 'suite';
  const targets = unique(
    impacts.flatMap(({ bodies, declarations, readers }) => [...bodies.filter(isTarget), ...declarations, ...readers]),
  );
  const testOf = new Map(graph.tests.flatMap((test) => test.cases.map((testCase) => [testCase, test] as const)));
  const size = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = new Map<TestFile, Route[][]>();
  for (let start = 0; start < targets.length; start += size) {
    const found = [...likeliestRoutes(targets.slice(start, start + size)).values()].filter(({ node }) =>
      testOf.has(node),
    );
    const unmocked = found.filter(
      (route) =>
        !graph.mocked.has(route.node) || !edgesOf(route).some(({ to }) => graph.mocked.get(route.node)?.has(to)),
    );
    for (const [test, routes] of groupBy(unmocked, ({ node }) => testOf.get(node) as TestFile))
      append(byTest, test, routes.sort(likeliestFirst));
  }
  return byTest;
}

function likeliestFirst(a: Route, b: Route): number {
  return b.chance - a.chance || a.node.id - b.node.id;
}

function scoreOf({ edited, named, imports, beside, routes }: Signs): number {
  // Further cases often share the first one's path, so each adds less than the one before.
  const reach = sum(routes.map((found) => sum(found.map(({ chance }, rank) => chance / (rank + 1) ** 2))));
  const naming = named.length === 0 ? 0 : imports.length > 0 ? WEIGHTS.namedAndImports : WEIGHTS.named;
  return (
    reach +
    naming +
    Number(edited) * WEIGHTS.edited +
    Number(imports.length > 0) * WEIGHTS.imports +
    Number(beside) * WEIGHTS.sameFolder
  );
}

function rowFor({ file }: TestFile, signs: Signs, reasons: string[]): LikelyTest {
  const routes = signs.routes.flat().sort(likeliestFirst);
  const ofCases = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  // A case far less likely than the file's best is noise.
  const notable = ofCases.filter((route) => route.chance >= at(ofCases, 0).chance / 4 && !onlyLoads(route));
  return {
    file: file.path,
    package: file.package,
    confidence: confidenceOf(signs),
    reasons,
    reaches: unique(routes.filter((route) => !onlyLoads(route)).map(targetOf))
      .filter(isStep)
      .map(placeOf),
    cases: notable.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(notable.length - MAX_CASES, 0),
    command: file.test?.runner ? commandLine([file]) : null,
  };
}

function caseOf(route: Route): LikelyCase {
  const { line, name } = placeOf(route.node);
  return { line, name, call_path: stepsOf(route).map(placeOf), inferred: !isResolved(route) };
}

function confidenceOf({ edited, named, imports, routes }: Signs): Confidence {
  const all = routes.flat();
  if (edited || all.some(isResolved) || named.some((file) => imports.includes(file))) return 'high';
  return named.length + imports.length > 0 || all.some((route) => !onlyLoads(route)) ? 'medium' : 'low';
}

function reasonsFor({ edited, named, imports, loads, beside, routes }: Signs): string[] {
  const best = routes.map((found) => at(found, 0)).sort(likeliestFirst);
  return [
    ...(edited ? ['changed'] : []),
    ...unique(best.slice(0, 3).map(describe)),
    ...(named.length > 0 ? [`named after ${someOf(named, 2)}`] : []),
    ...(imports.length > 0 ? [`imports ${someOf(imports, 2)}`] : loads ? ['imports a changed file indirectly'] : []),
    ...(beside ? ['in the same folder as a changed file'] : []),
  ];
}

function describe(route: Route): string {
  const names = stepsOf(route).map((node) => placeOf(node).name);
  const target = targetOf(route);
  if (names.length === 0) return `uses ${placeOf(target).name} in ${target.file.path}`;
  if (onlyLoads(route)) return `loads a module that uses ${names.at(-1)}`;
  const path = (names.length > 4 ? [names[0], '…', ...names.slice(-2)] : names).join(' → ');
  if (!isResolved(route)) return `may reach ${path} (inferred)`;
  return `${names.length > 1 ? 'reaches' : target.unit.kind === 'function' ? 'calls' : 'uses'} ${path}`;
}

function targetOf(route: Route): Node {
  return edgesOf(route).at(-1)?.to ?? route.node;
}

function stepsOf(route: Route): Node[] {
  return edgesOf(route)
    .map(({ to }) => to)
    .filter(isStep);
}

function isResolved(route: Route): boolean {
  return edgesOf(route).every(({ kind }) => RESOLVED.has(kind));
}

/** Whether the route is there only because an import runs a module's top level. */
function onlyLoads(route: Route): boolean {
  const first = edgesOf(route).find(({ to }) => !to.testCode);
  return first?.kind === 'load' && first.from.unit.kind === 'module';
}
