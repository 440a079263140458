// The rules that select tests for an edit to code, by following the graph.
import { isDefinite, isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { findReachingTests, testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { shortList } from '../../support/words.ts';
import { changesCode, type Impact } from '../change/impact.ts';
import { compileChecks } from './compilation.ts';
import { docstringReaders } from './docstrings.ts';
import { loadingTests } from './load-checks.ts';
import { describePossibleLoads, withoutUnusedScripts } from './possible-loads.ts';

/** The tests that one rule selects, and the reason to show. */
export type Selected = [tests: TestFile[], reason: string];

type Certainty = 'definite' | 'possible';

/** The tests that are known to load, run or read what changed. */
export function* definiteUsers(graph: Graph, impacts: readonly Impact[]): Iterable<Selected> {
  const modules = impacts.flatMap((impact) => impact.modules);
  const bodies = impacts.flatMap((impact) => impact.bodies);
  const edited = impacts.filter((impact) => impact.modules.length + impact.bodies.length > 0);
  yield [testsReaching(graph, modules, bodies, 'definite'), `can load or run what changed in ${filesOf(edited)}`];
  const rebound = impacts.filter(({ users }) => users.length > 0);
  yield [nameUsers(graph, rebound, 'definite'), `can use a top-level name that changed in ${filesOf(rebound)}`];
  const read = impacts.filter(({ readers }) => readers.length > 0);
  const readers = read.flatMap((impact) => impact.readers);
  yield [
    testsReaching(graph, [], readers, 'definite'),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`,
  ];
  const documented = impacts.filter((impact) => impact.documented.length > 0);
  const functions = documented.flatMap((impact) => impact.documented);
  yield [docstringReaders(graph, functions), `may read a docstring that changed in ${filesOf(documented)}`];
}

/** The tests that may do so through code that cannot be followed. */
export function* possibleUsers(
  graph: Graph,
  impacts: readonly Impact[],
  selectedSoFar: ReadonlySet<TestFile>,
): Iterable<Selected> {
  const readers = withoutUnusedScripts(
    graph,
    impacts.flatMap((impact) => impact.readers),
  );
  const code = [...impacts.flatMap(({ modules, bodies }) => [...modules, ...bodies]), ...readers];
  const tests = [...testsReaching(graph, [], code, 'possible'), ...nameUsers(graph, impacts, 'possible')].filter(
    (test) => !selectedSoFar.has(test),
  );
  const targets = [...code, ...impacts.flatMap(({ users }) => users)];
  if (tests.length > 0)
    yield [tests, `may run the changed code through ${describePossibleLoads(graph, tests, targets)}`];
}

/** The tests that are needed, besides those selected so far, to show that the edited files still compile and load. */
export function* loadChecks(
  graph: Graph,
  impacts: readonly Impact[],
  selectedSoFar: ReadonlySet<TestFile>,
): Iterable<Selected> {
  yield [compileChecks(graph, impacts, selectedSoFar), 'so that the change is at least compiled'];
  const interpreted = impacts.filter(({ rebound }) => rebound.some(({ file }) => file.language.semantics.libraryOf));
  const modules = interpreted.flatMap(({ rebound }) => rebound);
  yield [loadingTests(graph, modules, selectedSoFar), `to check that ${filesOf(interpreted)} can still be loaded`];
}

/** What changed in a file of code, if that cannot alter a run. Each item completes "Only … changed". */
export function harmlessEditOf(impact: Impact): string[] | null {
  const { code } = impact.edit;
  if (code === null || changesCode(impact)) return null;
  return code.harmless.length > 0 ? code.harmless : ['formatting'];
}

/** The tests that load any of `modules`, and those with a path to any of `code`. */
export function testsReaching(graph: Graph, modules: Node[], code: Node[], certainty: Certainty): TestFile[] {
  const { tests } = graph;
  const { loadedBy, follows } = searchOf(graph, certainty);
  return [
    ...testsIn(tests, modules, loadedBy),
    ...testsIn(tests, code, findReachingTests(tests, code, follows, loadedBy)),
  ];
}

/** Some users are found by name alone, so a test counts only if it also loads the edited file. */
function nameUsers(graph: Graph, impacts: readonly Impact[], certainty: Certainty): TestFile[] {
  const { loadedBy, follows } = searchOf(graph, certainty);
  const all = impacts.flatMap(({ users }) => users);
  const reaching = findReachingTests(graph.tests, all, follows, loadedBy);
  return impacts.flatMap(({ rebound, users }) => testsIn(testsIn(graph.tests, rebound, loadedBy), users, reaching));
}

function searchOf(graph: Graph, certainty: Certainty): { loadedBy: Graph['loadedBy']; follows: typeof isDefinite } {
  return certainty === 'definite'
    ? { loadedBy: graph.definitelyLoadedBy, follows: isDefinite }
    : { loadedBy: graph.loadedBy, follows: isDefiniteOrPossible };
}

export function filesOf(impacts: readonly Impact[]): string {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}
