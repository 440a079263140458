// Every test file that a change could break. People skip the others, so any doubt puts a test in.
import { posix } from 'node:path';
import { testsThatCanRun, testsThatLoad } from '../graph/search/live.ts';
import type { Edge, Graph, TestFile } from '../graph/types.ts';
import { LANGUAGES } from '../languages/index.ts';
import { groupBy, unique } from '../support/collections.ts';
import { isWithin } from '../support/paths.ts';
import { counted, someOf } from '../support/words.ts';
import type { Impact } from './impact.ts';
import type { Namesakes } from './namesakes.ts';

export interface Affected {
  tests: TestFile[];
  reasons: string[];
}

export function affectedTests(graph: Graph, impacts: readonly Impact[], namesakes: Namesakes): Affected {
  const selected = new Set<TestFile>();
  const reasons: string[] = [];
  const select = (tests: TestFile[], why: string): void => {
    const added = unique(tests).filter((test) => !selected.has(test));
    for (const test of added) selected.add(test);
    if (added.length > 0)
      reasons.push(`${counted(added.length, reasons.length > 0 ? 'more test file' : 'test file')}: ${why}.`);
  };

  const edited = impacts.filter(({ bodies, modules }) => bodies.length + modules.length > 0);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  select(
    graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === 'test'),
    'changed',
  );
  select(
    reaching(graph, impacts, ({ kind }) => kind !== 'doubt'),
    'can run the changed code',
  );
  select(
    impacts.flatMap((impact) => snapshotOwner(graph, impact)),
    'a snapshot changed',
  );
  for (const [folder, unexplained] of groupBy(
    impacts.filter((impact) => selectsPackage(graph, impact)),
    ({ edit }) => edit.package,
  )) {
    const files = someOf(
      unexplained.map(({ edit }) => edit.file),
      3,
    );
    select(
      testsOfPackage(graph, folder),
      `${files} can affect any test of ${folder === '.' ? 'the repository' : folder} in ways that imports do not show`,
    );
  }
  select(
    reaching(graph, impacts, () => true),
    'may run the changed code through a computed import, a spawned program or a file that cannot be analysed',
  );
  select(
    edited.flatMap(({ edit }) => (edit.role === 'source' ? namesakes.of(edit.file) : [])),
    'named after a changed file',
  );

  const tests = graph.tests.filter((test) => selected.has(test));
  return { tests, reasons: reasons.length > 0 ? reasons : [whyNone(graph, impacts)] };
}

/** Only an edit inside a function's body is followed below the level of imports. */
function reaching(graph: Graph, impacts: readonly Impact[], follows: (edge: Edge) => boolean): TestFile[] {
  const modules = impacts.flatMap((impact) => impact.modules);
  const code = impacts.flatMap(({ bodies, readers }) => [...bodies, ...readers]);
  return [...testsThatLoad(graph, modules, follows), ...testsThatCanRun(graph, [...code, ...modules], follows)];
}

function snapshotOwner(graph: Graph, { edit }: Impact): TestFile[] {
  const owner = /^(.*\/|)__snapshots__\/(.*)\.snap$/.exec(edit.file)?.slice(1).join('');
  return owner === undefined ? [] : graph.tests.filter(({ file }) => file.path === owner);
}

/** Whether the file can matter in a way that the graph has no edge for. */
function selectsPackage(graph: Graph, impact: Impact): boolean {
  const { edit, bodies, modules } = impact;
  if (edit.role === 'prose' || snapshotOwner(graph, impact).length > 0) return false;
  if (edit.code && bodies.length + modules.length === 0) return false;
  if (LANGUAGES.some((language) => language.isProjectFile(edit.file))) return true;
  // Code at the top of a package that is neither source nor test configures some tool, perhaps the compiler.
  if (edit.role === 'excluded') return posix.dirname(edit.file) === edit.package;
  const top = graph.nodesOf.get(edit.file)?.[0];
  const imported = top ? top.incoming.some(({ kind, from }) => kind === 'load' && !from.hub) : modules.length > 0;
  // Code among the tests that nothing imports or runs is data that they read.
  const isData = edit.role === 'other' || (edit.role === 'test' && !top?.file.test && !edit.heldTests);
  return isData && !imported;
}

/** The tests inside a package's folder, and those elsewhere that load any of its code. */
function testsOfPackage(graph: Graph, folder: string): TestFile[] {
  if (folder === '.') return graph.tests;
  const inside = [...graph.nodesOf].flatMap(([path, nodes]) => (isWithin(path, folder) ? nodes.slice(0, 1) : []));
  return testsThatLoad(graph, inside, () => true);
}

function whyNone(graph: Graph, impacts: readonly Impact[]): string {
  if (impacts.length === 0) return 'Nothing changed.';
  if (graph.tests.length === 0)
    return 'No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.';
  if (impacts.every(({ edit }) => edit.role === 'prose')) return 'Only prose changed.';
  const harmless = ({ edit, bodies, modules }: Impact): boolean =>
    edit.role === 'prose' || (edit.code !== null && bodies.length + modules.length === 0);
  return impacts.every(harmless) ? 'Only comments and prose changed.' : 'No test file can run the changed code.';
}
