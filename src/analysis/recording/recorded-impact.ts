// Finds the tests that a recording shows to meet a change, and the part of the change that it cannot speak for.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { type Activity, partsOf } from '../../results/recording/types.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { findAddedOrRemoved, type Impact } from '../change/impact.ts';
import type { IsAddedOrRemoved } from '../change/readers.ts';
import { selectsWholePackage } from '../selection/whole-package.ts';
import { findCacheUsers } from './cached-results.ts';
import { edgeFilterFor, withNewSignature } from './caller-edges.ts';
import { findRecordedCallers } from './recorded-callers.ts';
import { functionsThatRead, hasKnownReaders, unseenReaders, unseenReferrers } from './recorded-reads.ts';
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
  const data = [...narrowed].filter((impact) => hasKnownReaders(runs, impact));
  const ran = impacts.flatMap(({ bodies }) => bodies).filter((node) => runs.knows(node));
  const changed = new Set([...ran, ...data.flatMap((impact) => functionsThatRead(runs, impact))]);
  const inferred = testsOfCallers(runs, [...narrowed], changed);
  if (data.length > 0)
    for (const test of runs.graph.tests) if (!test.file.language.toolchain.readsAreRecorded) inferred.add(test);
  const rest = (impact: Impact): Impact => ({
    ...impact,
    bodies: [],
    users: [],
    rebound: [],
    readers: [],
    referrers: unseenReferrers(runs, impact),
  });
  return {
    seen,
    cached: findCacheUsers(runs, [...changed]),
    inferred,
    remaining: impacts.map((impact) => (narrowed.has(impact) ? rest(impact) : impact)),
    narrowedData: data.map(({ edit }) => edit.file),
  };
}

/** The caller finds the caches of `changed`. */
function testsOfCallers(runs: RecordedRuns, impacts: readonly Impact[], changed: ReadonlySet<Node>): TestParts {
  const edited = impacts.flatMap(({ bodies }) => bodies);
  const passed = impacts.flatMap((impact) => withNewSignature(runs, impact));
  const found = [...groupBy(impacts, (impact) => edgeFilterFor(runs, impact))].map(([follows, same]) =>
    findRecordedCallers(
      runs,
      same.flatMap((impact) => [...impact.bodies, ...impact.users, ...unseenReaders(runs, impact)]),
      { edited, passed, follows },
    ),
  );
  const [functions, tests] = [found.flatMap((each) => each.functions), found.flatMap((each) => each.tests)];
  const parts = runs.testsOf(functions.flatMap((node) => runs.ranNode(node)));
  parts.addAll(
    findCacheUsers(
      runs,
      functions.filter((node) => !changed.has(node)),
    ),
  );
  for (const test of [...tests, ...testsInOtherLanguages(runs.graph, functions)]) parts.add(test);
  return parts;
}

/** A recorder sees one language, although a Python test can call a Rust function. */
function testsInOtherLanguages({ tests, loadedBy }: Graph, functions: readonly Node[]): TestFile[] {
  return [...groupBy(functions, ({ file }) => file.language)].flatMap(([language, nodes]) =>
    testsIn(tests, nodes, loadedBy).filter(({ file }) => file.language !== language),
  );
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
