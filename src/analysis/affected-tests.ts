// Every test file that a change could break. People skip the others, so any doubt puts a test in.
import { posix } from 'node:path';
import { reachOf, testsIn } from '../graph/search/live.ts';
import { type Edge, type Graph, isCertain, type Node, type TestFile } from '../graph/types.ts';
import { LANGUAGES } from '../languages/index.ts';
import { matcher } from '../languages/layout.ts';
import type { Config } from '../repo/config.ts';
import { groupBy, unique } from '../support/collections.ts';
import { isWithin } from '../support/paths.ts';
import { counted, someOf } from '../support/words.ts';
import { changesCode, type Impact } from './impact.ts';
import type { Namesakes } from './namesakes.ts';

export interface Affected {
  tests: TestFile[];
  reasons: string[];
}

/** Some tests, and why they are selected. */
type Finding = [tests: TestFile[], why: string];

export function affectedTests(
  graph: Graph,
  impacts: readonly Impact[],
  namesakes: Namesakes,
  triggers: Config['test_triggers'],
): Affected {
  const selected = new Set<TestFile>();
  const reasons: string[] = [];
  for (const [tests, why] of findings(graph, impacts, namesakes, triggers, selected)) {
    const added = unique(tests).filter((test) => !selected.has(test));
    if (added.length > 0)
      reasons.push(`${counted(added.length, selected.size > 0 ? 'more test file' : 'test file')}: ${why}.`);
    for (const test of added) selected.add(test);
  }
  const tests = graph.tests.filter((test) => selected.has(test));
  const unrun = tests.filter(({ file }) => !file.test?.runner).map(({ file }) => file.path);
  if (unrun.length > 0)
    reasons.push(
      `No command runs ${someOf(unrun, 3)}, which the runner's configuration leaves out. Set test_commands if it should.`,
    );
  return { tests, reasons: reasons.length > 0 ? reasons : [whyNone(graph, impacts)] };
}

/** The plainest reasons first, since a test is counted under the first that selects it. */
function* findings(
  graph: Graph,
  impacts: readonly Impact[],
  namesakes: Namesakes,
  triggers: Config['test_triggers'],
  selected: ReadonlySet<TestFile>,
): Iterable<Finding> {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  yield [graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === 'test'), 'changed'];
  const modules = impacts.flatMap((impact) => impact.modules);
  const bodies = impacts.flatMap((impact) => impact.bodies);
  const read = impacts.filter(({ readers }) => readers.length > 0);
  const readers = read.flatMap((impact) => impact.readers);
  yield [reaching(graph, modules, bodies, 'surely'), `can load or run what changed in ${filesOf(edited)}`];
  yield [reaching(graph, [], readers, 'surely'), `may read ${filesOf(read)}, as a string fits the path or its folder`];
  yield [impacts.flatMap((impact) => snapshotOwner(graph, impact)), 'a snapshot changed'];
  for (const { files, tests } of triggers) {
    const [isTrigger, isTriggered] = [matcher(files), matcher(tests)];
    const triggering = impacts.filter(({ edit }) => isTrigger(edit.file) || isTrigger(edit.previousFile ?? edit.file));
    if (triggering.length > 0)
      yield [
        graph.tests.filter(({ file }) => isTriggered(file.path)),
        `test_triggers selects them for ${filesOf(triggering)}`,
      ];
  }
  for (const [folder, unexplained] of groupBy(
    impacts.filter((impact) => selectsPackage(graph, impact)),
    ({ edit }) => edit.package,
  )) {
    const scope = folder === '.' ? 'the repository' : folder;
    yield [
      [folder, ...packagesNaming(graph, unexplained)].flatMap((each) => testsOfPackage(graph, each)),
      `${filesOf(unexplained)} can affect any test of ${scope} in ways that imports do not show`,
    ];
  }
  yield [
    reaching(graph, modules, [...bodies, ...readers], 'perhaps'),
    'may run the changed code through a computed import, a spawned program or a file that cannot be analysed',
  ];
  yield [
    edited.flatMap(({ edit }) => (edit.role === 'source' ? namesakes.of(edit.file) : [])),
    'named after a changed file',
  ];
  for (const impact of edited)
    yield [compilerOf(graph, impact.bodies[0], selected), 'so that the change is at least compiled'];
}

/** One test that compiles the node's file, unless one is selected already. */
function compilerOf(graph: Graph, node: Node | undefined, selected: ReadonlySet<TestFile>): TestFile[] {
  if (!node?.file.language.compiled) return [];
  const loaders = testsIn(graph.tests, [node], graph.loadedBy).filter(
    ({ file }) => file.test?.runner && file.language === node.file.language,
  );
  return loaders.some((test) => selected.has(test)) ? [] : loaders.slice(0, 1);
}

function filesOf(impacts: readonly Impact[]): string {
  return someOf(
    impacts.map(({ edit }) => edit.file),
    3,
  );
}

/** Only an edit inside a function's body is followed below the level of imports. */
function reaching(graph: Graph, modules: Node[], code: Node[], how: 'surely' | 'perhaps'): TestFile[] {
  const { tests } = graph;
  const loaded = how === 'surely' ? graph.surelyLoadedBy : graph.loadedBy;
  const follows = (edge: Edge): boolean => edge.kind !== 'hint' && (how === 'perhaps' || isCertain(edge));
  return [...testsIn(tests, modules, loaded), ...testsIn(tests, code, reachOf(tests, code, follows, loaded))];
}

function snapshotOwner(graph: Graph, { edit }: Impact): TestFile[] {
  const owner = /^(.*\/|)__snapshots__\/(.*)\.snap$/.exec(edit.file)?.slice(1).join('');
  return owner === undefined ? [] : graph.tests.filter(({ file }) => file.path === owner);
}

/** Whether the file can matter in a way that the graph has no edge for. */
function selectsPackage(graph: Graph, impact: Impact): boolean {
  const { edit, modules } = impact;
  if (edit.role === 'prose' || snapshotOwner(graph, impact).length > 0) return false;
  if (edit.code && !changesCode(impact)) return false;
  if (LANGUAGES.some((language) => language.isProjectFile(edit.file))) return true;
  // Code at the top of a package that is neither source nor test configures some tool, perhaps the compiler.
  if (edit.role === 'excluded') return posix.dirname(edit.file) === edit.package;
  const top = graph.nodesOf.get(edit.file)?.[0];
  const imported = top ? top.incoming.some(({ kind, from }) => kind === 'load' && !from.hub) : modules.length > 0;
  // Code among the tests that nothing imports or runs is data that they read.
  const isData = edit.role === 'other' || (edit.role === 'test' && !top?.file.test && !edit.heldTests);
  return isData && !imported;
}

/** Packages whose manifests or compiler settings name a changed file, as `extends` does. */
function packagesNaming({ workspace }: Graph, impacts: readonly Impact[]): string[] {
  const tails = impacts
    .map(({ edit }) =>
      edit.file
        .split('/')
        .slice(-2)
        .join('/')
        .replace(/\.json$/, ''),
    )
    .filter((tail) => tail.includes('/'));
  const naming = [...workspace.projectTexts].filter(([, text]) => tails.some((tail) => text.includes(tail)));
  return unique(naming.map(([path]) => workspace.layout.packageOf(path)));
}

/** The tests inside a package's folder, and those elsewhere that load any of its code. */
function testsOfPackage(graph: Graph, folder: string): TestFile[] {
  if (folder === '.') return graph.tests;
  const inside = [...graph.nodesOf].flatMap(([path, nodes]) => (isWithin(path, folder) ? nodes.slice(0, 1) : []));
  return testsIn(graph.tests, inside, graph.loadedBy);
}

function whyNone(graph: Graph, impacts: readonly Impact[]): string {
  if (impacts.length === 0) return 'Nothing changed, or only what ignore_changes lists.';
  if (graph.tests.length === 0)
    return 'No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.';
  if (impacts.every(({ edit }) => edit.role === 'prose')) return 'Only prose changed.';
  const harmless = (impact: Impact): boolean =>
    impact.edit.role === 'prose' || (impact.edit.code !== null && !changesCode(impact));
  return impacts.every(harmless) ? 'Only comments and prose changed.' : 'No test file can run the changed code.';
}
