// The evidence that ties each test file to a change.
import { posix } from 'node:path';
import { edgesOf, likeliestRoutes, type Route } from '../graph/search/likeliest.ts';
import { isGated, testsIn } from '../graph/search/live.ts';
import { type Graph, isListed, type Node, type TestFile } from '../graph/types.ts';
import { append, groupBy, unique } from '../support/collections.ts';
import { changesCode, changesTests, type Impact } from './impact.ts';
import { foldersOf, type Namesakes } from './namesakes.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Signs {
  edited: boolean;
  /** The changed files that the test is named after, and those that it imports. */
  named: string[];
  imports: string[];
  /** Whether it loads a changed file at any remove, and whether it lies beside one. */
  loads: 'surely' | 'perhaps' | null;
  beside: boolean;
  /** Whether its folder among the tests has the name of a changed file's. */
  mirrors: boolean;
  /** From 0 to 1: how much its titles sound like the name of a changed function. */
  likeness: number;
  /** For each search, the routes from the file's cases, the likeliest first. */
  routes: Route[][];
}

/** Past this many changed functions, neighbours share a search, which keeps the cost linear. */
const MAX_SEARCHES = 32;
/** What is left of a route's chance when it picks a method of a type that the test never has in use. */
const UNUSED_TYPE = 0.1;

export function gatherSigns(
  graph: Graph,
  impacts: readonly Impact[],
  affected: readonly TestFile[],
  namesakes: Namesakes,
): (test: TestFile) => Signs {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(edited.filter(changesTests).map(({ edit }) => edit.file));
  const folders = new Set([...editedFiles].map((file) => posix.dirname(file)));
  const mirrored = new Set([...editedFiles].map((file) => foldersOf(file).join('/')));
  const named = new Map<TestFile, string[]>();
  const formerImports = new Map<string, string[]>();
  for (const { edit, modules } of edited) {
    for (const test of edit.role === 'source' ? namesakes.of(edit.file) : []) append(named, test, edit.file);
    for (const { file } of modules)
      if (file.path !== edit.file) append(formerImports, file.path, edit.previousFile ?? edit.file);
  }
  const loaded = edited.flatMap(({ modules, bodies }) => [...modules, ...bodies.slice(0, 1)]);
  const loaders = new Map<TestFile, Signs['loads']>();
  for (const test of testsIn(affected, loaded, graph.loadedBy)) loaders.set(test, 'perhaps');
  for (const test of testsIn(affected, loaded, graph.surelyLoadedBy)) loaders.set(test, 'surely');
  const routes = routesByTest(graph, impacts);
  const vocabulary = new Vocabulary(affected, graph.tests.length);
  const names = edited
    .flatMap(({ edit, bodies }) => [...bodies.filter(isListed).map(({ unit }) => unit), ...edit.removed])
    .map(({ name }) => name);
  const likenesses = names.slice(0, MAX_SEARCHES).map((name) => vocabulary.likeness(name));
  return (test) => {
    const { path, resolutions } = test.file;
    const imported = resolutions.flatMap(({ targets }) => targets.map(({ file }) => file));
    const isOther = !editedFiles.has(path);
    return {
      edited: editedTests.has(path),
      named: named.get(test) ?? [],
      imports: unique([
        ...imported.filter((file) => editedFiles.has(file) && file !== path),
        ...(formerImports.get(path) ?? []),
      ]),
      loads: (isOther && loaders.get(test)) || null,
      beside: isOther && folders.has(posix.dirname(path)),
      mirrors: mirrored.has(foldersOf(path).join('/')),
      likeness: Math.max(0, ...likenesses.map((likeness) => likeness(test))),
      routes: routes.get(test) ?? [],
    };
  };
}

function routesByTest(graph: Graph, impacts: readonly Impact[]): Map<TestFile, Route[][]> {
  // What changed inside a test file says only that the file changed.
  const touched = impacts
    .flatMap(({ bodies, declarations }) => [...bodies, ...declarations])
    .filter((node) => !(node.testCode && node.file.test));
  // A string that fits a file of code, or its folder, is a reason for caution, but far weaker than a call.
  const readers = impacts.flatMap((impact) => (impact.edit.code ? [] : impact.readers));
  const targets = unique([...touched, ...readers]);
  const testOf = new Map(graph.tests.flatMap((test) => test.cases.map((testCase) => [testCase, test] as const)));
  const size = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = new Map<TestFile, Route[][]>();
  for (let start = 0; start < targets.length; start += size) {
    const found = [...likeliestRoutes(targets.slice(start, start + size)).values()].filter(({ node }) =>
      testOf.has(node),
    );
    for (const [test, routes] of groupBy(found, ({ node }) => testOf.get(node) as TestFile)) {
      const weighed = routes.map((route) => weighedFor(graph, test, route)).filter(({ chance }) => chance > 0);
      if (weighed.length > 0) append(byTest, test, weighed.sort(likeliestFirst));
    }
  }
  return byTest;
}

/** The search is the same for all tests; what one test mocks, loads and makes is taken into account here. */
function weighedFor(graph: Graph, { bit }: TestFile, route: Route): Route {
  const mocked = graph.mocked.get(route.node);
  let { chance } = route;
  for (const edge of edgesOf(route)) {
    if (mocked?.has(edge.to)) return { ...route, chance: 0 };
    if (isGated(edge) && edge.to.unit.container !== undefined && (graph.usedBy(edge.to.gate as Node) & bit) === 0n)
      chance *= UNUSED_TYPE;
  }
  return { ...route, chance };
}

export function likeliestFirst(a: Route, b: Route): number {
  return b.chance - a.chance || a.node.id - b.node.id;
}
