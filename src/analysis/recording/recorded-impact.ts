// Finds the tests that a recording shows to meet a change, and the part of the change that it cannot speak for.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Node, TestFile } from '../../graph/types.ts';
import { isProjectFile } from '../../languages/index.ts';
import { type Activity, partsOf } from '../../results/recording/types.ts';
import { at, groupBy, unique } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { findAddedOrRemoved, type Impact } from '../change/impact.ts';
import type { IsAddedOrRemoved } from '../change/readers.ts';
import { selectsWholePackage } from '../selection/whole-package.ts';
import { findCacheUsers } from './cached-results.ts';
import { findRecordedCallers } from './recorded-callers.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import type { TestParts } from './test-parts.ts';

export interface RecordedImpact {
  /** The tests that ran, loaded or read what changed. They are affected even if the graph misses them. */
  seen: TestParts;
  /** The tests that may have used a result which another test got from what changed. The same goes for them. */
  cached: TestParts;
  /** The tests that ran a caller of what changed, or used a cached result of one. They are affected if the graph agrees. */
  inferred: TestParts;
  /** The impacts without what those cover. The static analysis decides for the rest. */
  remaining: Impact[];
  /** The data files that no longer need to select every test of their package. */
  narrowedData: string[];
}

export function findRecordedImpact(runs: RecordedRuns, impacts: readonly Impact[]): RecordedImpact {
  const isAddedOrRemoved = findAddedOrRemoved(
    runs.graph.workspace.paths,
    impacts.map(({ edit }) => edit),
  );
  const seen = runs.testsOf(impacts.flatMap((impact) => activitiesMeeting(runs, impact, isAddedOrRemoved)));
  for (const impact of impacts) addUnknownLoaders(runs, impact, seen);

  const narrowed = new Set(impacts.filter((impact) => canNarrow(runs, impact)));
  const data = new Set([...narrowed].filter((impact) => hasKnownReaders(runs, impact)));
  const code = [...narrowed].flatMap((impact) => [
    ...impact.bodies,
    ...impact.users,
    ...(data.has(impact) ? impact.readers.filter(mayBeBundled) : impact.readers),
  ]);
  const callers = findRecordedCallers(
    runs,
    code,
    [...narrowed].flatMap((impact) => withNewSignature(runs, impact)),
  );
  const inferred = runs.testsOf(callers.functions.flatMap((node) => runs.ranNode(node)));
  const readingFunctions = [...data].flatMap((impact) => functionsThatRead(runs, impact));
  const changed = new Set([...impacts.flatMap(({ bodies }) => bodies), ...readingFunctions]);
  inferred.addAll(
    findCacheUsers(
      runs,
      callers.functions.filter((node) => !changed.has(node)),
    ),
  );
  for (const test of callers.tests) inferred.add(test);
  for (const test of testsInOtherLanguages(runs, callers.functions, [...data])) inferred.add(test);
  return {
    seen,
    cached: findCacheUsers(
      runs,
      [...changed].filter((node) => runs.knows(node)),
    ),
    inferred,
    remaining: impacts.map((impact) =>
      narrowed.has(impact) ? { ...impact, bodies: [], users: [], rebound: [], readers: [] } : impact,
    ),
    narrowedData: [...data].map(({ edit }) => edit.file),
  };
}

/** A recorder sees one language, although a Python test can call a Rust function, and cargo's sees no read. */
function testsInOtherLanguages(runs: RecordedRuns, functions: readonly Node[], data: readonly Impact[]): TestFile[] {
  const { tests, loadedBy } = runs.graph;
  const callers = [...groupBy(functions, ({ file }) => file.language)].flatMap(([language, nodes]) =>
    testsIn(tests, nodes, loadedBy).filter(({ file }) => file.language !== language),
  );
  const readers = data.flatMap(({ edit }) => {
    const languages = new Set(runs.testsOf(runs.read(edit.file)).files.map(({ file }) => file.language));
    return tests.filter(({ file }) => !languages.has(file.language));
  });
  return [...callers, ...readers];
}

function activitiesMeeting(
  runs: RecordedRuns,
  { edit, bodies, modules }: Impact,
  isAddedOrRemoved: IsAddedOrRemoved,
): Activity[] {
  const paths = unique([edit.file, edit.previousFile ?? edit.file]);
  const differsWhole = !edit.code || modules.some(({ file }) => file.path === edit.file);
  // A function whose key has changed, because another got the same name, is found by that name.
  const names = new Set([...bodies.map(({ unit }) => unit), ...edit.removed].map(({ name }) => name));
  const current = new Set(runs.graph.nodesOf.get(edit.file)?.map((node) => runs.idOf(node)));
  const gone = runs
    .functionsIn(edit.file)
    .filter((id) => !current.has(id) && names.has(partsOf(id)[1].replace(/#\d+\/\d+$/, '')));
  // A new `data/en/a.json` changes the listing of `data/en`, and that of `data` if `en` is new too.
  const newEntries =
    edit.status === 'modified' ? [] : paths.flatMap((path) => [path, ...foldersAbove(path).filter(isAddedOrRemoved)]);
  return [
    ...[...bodies.map((node) => runs.idOf(node)), ...gone].flatMap((id) => runs.ran(id)),
    ...(differsWhole ? paths.flatMap((path) => runs.using(path)) : []),
    ...[...paths, ...newEntries].flatMap((path) => runs.read(path)),
    ...newEntries.flatMap((entry) => runs.listed(posix.dirname(entry))),
  ];
}

/** The graph cannot tell which names a test uses if it does not know that the test loads their file. */
function addUnknownLoaders(runs: RecordedRuns, { edit, rebound: [module] }: Impact, seen: TestParts): void {
  if (module) seen.addAll(runs.testsOf(runs.using(edit.file)), ({ bit }) => (runs.graph.loadedBy(module) & bit) === 0n);
}

/** An edited test file always runs, and an edited function in `vitest.config.ts` can affect any test. */
function canNarrow({ graph }: RecordedRuns, impact: Impact): boolean {
  const { code, file, role } = impact.edit;
  return !(role === 'test' && graph.workspace.files.get(file)?.test) && !(code && selectsWholePackage(graph, impact));
}

/**
 * A file that no test was seen to read may be read in a way that no recorder sees, and so may a tool's settings. Nor do
 * all recorders see a test that only checks whether a file exists.
 */
function hasKnownReaders(runs: RecordedRuns, { edit: { file, status, code } }: Impact): boolean {
  const isSettings = isProjectFile(file) || posix.basename(file).startsWith('.');
  return !code && status === 'modified' && !isSettings && runs.isObserved(file) && runs.read(file).length > 0;
}

/** It may get the file's text from a bundler or a compiler: `import text from './terms.txt?raw'`. */
function mayBeBundled({ file: { facts }, unit, parent }: Node): boolean {
  const isOwn = (id: number): boolean => facts.units[id] === unit;
  const isImport = parent === null || unit.kind === 'variable' || facts.imports.some((each) => isOwn(each.unit));
  return isImport && facts.reads.some((read) => read.kind === 'text' && isOwn(read.unit));
}

/** A new signature can matter to a test that never entered the function: express picks error handlers by their length. */
function withNewSignature({ graph }: RecordedRuns, { edit }: Impact): Node[] {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  return edit.code?.units.flatMap(({ id, hasNewSignature }) => (hasNewSignature ? at(nodes, id) : [])) ?? [];
}

/** The functions that may have read the file, and so may have cached its text: those with I/O that ran when it was read. */
function functionsThatRead(runs: RecordedRuns, { edit, readers }: Impact): Node[] {
  const ran = new Set(runs.read(edit.file).flatMap((activity) => activity.ran));
  const nodes = unique([...ran].map((id) => partsOf(id)[0])).flatMap((path) => runs.graph.nodesOf.get(path) ?? []);
  const naming = new Set(readers);
  return nodes.filter((node) => (node.unit.impure || naming.has(node)) && ran.has(runs.idOf(node) ?? ''));
}
