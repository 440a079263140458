// The rules that select tests for an edit to code, by following the graph.
import { isDefinite, isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { findReachingTests, testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { shortList } from '../../support/words.ts';
import { changesCode, type Impact } from '../change/impact.ts';
import { compileChecks } from './compilation.ts';

/** The tests that one rule selects, and the reason to show. */
export type Selected = [tests: TestFile[], reason: string];

/** The tests that are known to load, run or read what changed. */
export function* definiteUsers(graph: Graph, impacts: readonly Impact[]): Iterable<Selected> {
  const modules = impacts.flatMap((impact) => impact.modules);
  const bodies = impacts.flatMap((impact) => impact.bodies);
  const read = impacts.filter(({ readers }) => readers.length > 0);
  const readers = read.flatMap((impact) => impact.readers);
  const edited = impacts.filter(changesCode);
  yield [testsReaching(graph, modules, bodies, 'definite'), `can load or run what changed in ${filesOf(edited)}`];
  yield [
    testsReaching(graph, [], readers, 'definite'),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`,
  ];
}

/** The tests that may do so through code that cannot be followed. */
export function* possibleUsers(graph: Graph, impacts: readonly Impact[]): Iterable<Selected> {
  const modules = impacts.flatMap((impact) => impact.modules);
  const code = impacts.flatMap(({ bodies, readers }) => [...bodies, ...readers]);
  yield [
    testsReaching(graph, modules, code, 'possible'),
    'may run the changed code through a computed import, a spawned program or a file that cannot be analysed',
  ];
}

/** The tests that are needed, besides those selected so far, to show that the edited files still compile and load. */
export function* loadChecks(
  graph: Graph,
  impacts: readonly Impact[],
  selectedSoFar: ReadonlySet<TestFile>,
): Iterable<Selected> {
  yield [compileChecks(graph, impacts, selectedSoFar), 'so that the change is at least compiled'];
}

/** What changed in a file of code, if that cannot alter a run. It completes "Only … changed". */
export function harmlessEditOf(impact: Impact): string | null {
  return impact.edit.code !== null && !changesCode(impact) ? 'comments' : null;
}

/** The tests that load any of `modules`, and those with a path to any of `code`. */
export function testsReaching(
  graph: Graph,
  modules: Node[],
  code: Node[],
  certainty: 'definite' | 'possible',
): TestFile[] {
  const { tests } = graph;
  const [loadedBy, follows] =
    certainty === 'definite' ? [graph.definitelyLoadedBy, isDefinite] : [graph.loadedBy, isDefiniteOrPossible];
  return [
    ...testsIn(tests, modules, loadedBy),
    ...testsIn(tests, code, findReachingTests(tests, code, follows, loadedBy)),
  ];
}

export function filesOf(impacts: readonly Impact[]): string {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}
