// The rules that select tests for an edit to code, by following the graph.
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import type { WholeSuiteCause } from '../../schema/changed.ts';
import { unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import type { Impact } from '../change/impact.ts';
import { computedLoad, knownUse, type Selected, unknownEffect } from './causes.ts';
import { compileChecks } from './compilation.ts';
import { docstringReaders } from './docstrings.ts';
import { loadingTests } from './load-checks.ts';
import { describePossibleLoads, findScriptsThatMayRun } from './possible-loads.ts';
import { testsThatBuild } from './type-builds.ts';

type Certainty = 'definite' | 'possible';

/** The tests that each impact selects under one rule. */
type TestsByImpact = Map<Impact, TestFile[]>;

/** The tests that are known to load, run or read what changed. */
export function* definiteUsers(graph: Graph, impacts: readonly Impact[]): Iterable<Selected> {
  const edited = impacts.filter(({ modules, bodies }) => modules.length + bodies.length > 0);
  const running = testsByImpact(graph, edited, 'definite', ({ bodies }) => bodies);
  for (const [impact, tests] of running)
    running.set(impact, unique([...tests, ...testsIn(graph.tests, impact.modules, graph.definitelyLoadedBy)]));
  yield selectedBy(running, `can load or run what changed in ${filesOf(edited)}`, knownUse);

  const rebound = impacts.filter(({ users }) => users.length > 0);
  yield selectedBy(
    nameUsers(graph, rebound, 'definite'),
    `can use a top-level name that changed in ${filesOf(rebound)}`,
    knownUse,
  );

  const read = impacts.filter(({ readers }) => readers.length > 0);
  yield selectedBy(
    testsByImpact(graph, read, 'definite', ({ readers }) => readers),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`,
    unknownEffect,
  );

  const documented = impacts.filter((impact) => impact.documented.length > 0);
  const functions = documented.flatMap((impact) => impact.documented);
  const cause = documented[0] && knownUse(documented[0].edit.file);
  yield [docstringReaders(graph, functions), `may read a docstring that changed in ${filesOf(documented)}`, cause];
}

/** The tests that may do so through code that cannot be followed. */
export function* possibleUsers(
  graph: Graph,
  impacts: readonly Impact[],
  selectedSoFar: ReadonlySet<TestFile>,
): Iterable<Selected> {
  const mayRun = findScriptsThatMayRun(graph);
  const codeOf = ({ modules, bodies, readers }: Impact): Node[] => [...modules, ...bodies, ...readers.filter(mayRun)];
  const [running, using] = [testsByImpact(graph, impacts, 'possible', codeOf), nameUsers(graph, impacts, 'possible')];
  for (const [impact, tests] of running)
    running.set(
      impact,
      [...tests, ...(using.get(impact) ?? [])].filter((test) => !selectedSoFar.has(test)),
    );
  const tests = unique([...running.values()].flat());
  if (tests.length === 0) return;
  const { description, loader } = describePossibleLoads(
    graph,
    tests,
    impacts.flatMap((each) => [...codeOf(each), ...each.users]),
  );
  yield selectedBy(running, `may run the changed code through ${description}`, (file) =>
    loader === undefined ? unknownEffect(file) : computedLoad(file, loader),
  );
}

/** The tests that are needed, besides those selected so far, to show that the edited files still compile and load. */
export function* loadChecks(
  graph: Graph,
  impacts: readonly Impact[],
  selectedSoFar: ReadonlySet<TestFile>,
  recordedLoaders?: (module: Node) => TestFile[],
): Iterable<Selected> {
  yield [compileChecks(graph, impacts, selectedSoFar), 'so that the change is at least compiled'];
  yield [testsThatBuild(graph, impacts, selectedSoFar), 'so that the build which comes first checks the changed types'];
  const interpreted = impacts.filter(({ rebound }) => rebound.some(({ file }) => file.language.semantics.libraryOf));
  const modules = interpreted.flatMap(({ rebound }) => rebound);
  yield [
    loadingTests(graph, modules, selectedSoFar, recordedLoaders),
    `to check that ${filesOf(interpreted)} can still be loaded`,
  ];
}

/** The tests that load any of `modules`, and those with a path to any of `code`. */
export function testsReaching(graph: Graph, modules: Node[], code: Node[], certainty: Certainty): TestFile[] {
  const { tests } = graph;
  const { loadedBy, reachedBy } = searchesOf(graph, certainty);
  return [...testsIn(tests, modules, loadedBy), ...testsIn(tests, code, reachedBy)];
}

/** The tests with a path to each impact's `code`. */
function testsByImpact(
  graph: Graph,
  impacts: readonly Impact[],
  certainty: Certainty,
  codeOf: (impact: Impact) => Node[],
): TestsByImpact {
  const { reachedBy } = searchesOf(graph, certainty);
  return new Map(impacts.map((impact) => [impact, testsIn(graph.tests, codeOf(impact), reachedBy)]));
}

/** Some users are found by name alone, so a test counts only if it also loads the edited file. */
function nameUsers(graph: Graph, impacts: readonly Impact[], certainty: Certainty): TestsByImpact {
  const { loadedBy } = searchesOf(graph, certainty);
  const reaching = testsByImpact(graph, impacts, certainty, ({ users }) => users);
  return new Map([...reaching].map(([impact, tests]) => [impact, testsIn(tests, impact.rebound, loadedBy)]));
}

function selectedBy(byImpact: TestsByImpact, reason: string, causeOf: (file: string) => WholeSuiteCause): Selected {
  const [widest] = [...byImpact].sort(([, a], [, b]) => b.length - a.length);
  return [[...byImpact.values()].flat(), reason, widest && causeOf(widest[0].edit.file)];
}

function searchesOf(graph: Graph, certainty: Certainty): Pick<Graph, 'loadedBy' | 'reachedBy'> {
  return certainty === 'definite'
    ? { loadedBy: graph.definitelyLoadedBy, reachedBy: graph.definitelyReachedBy }
    : graph;
}

export function filesOf(impacts: readonly Impact[]): string {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}
