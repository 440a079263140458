// Looks a recording up by the nodes and the test files of the graph.
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import {
  type Activity,
  activitiesOf,
  type CaseRecord,
  type FunctionId,
  functionId,
  partsOf,
  type Recording,
  type SharedActivity,
  type TestRecord,
} from '../../results/recording/types.ts';
import { append, groupBy, memoize, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { functionKeys } from './function-keys.ts';
import { TestParts } from './test-parts.ts';

export class RecordedRuns {
  readonly graph: Graph;
  readonly recording: Recording;
  /** For each path, the activities that loaded it, read it or listed it. */
  readonly loaded: Lookup<string>;
  readonly read: Lookup<string>;
  readonly listed: Lookup<string>;
  readonly #ran = new Map<FunctionId, Activity[]>();
  readonly #functionsIn: Map<string, FunctionId[]>;
  readonly #users: Lookup<Activity>;
  readonly #records = new Map<TestFile, TestRecord>();
  readonly #owners = new Map<Activity, { test: TestFile; testCase?: CaseRecord }>();
  readonly #unobserved: ReadonlySet<string>;
  /** The test files that shared a process with others. */
  readonly #sharing: TestFile[];
  readonly #keysOf = memoize(({ facts }: SourceFile) => functionKeys(facts.units));

  readonly #nodesIn = memoize(
    (path: string) => new Map(this.graph.nodesOf.get(path)?.map((node) => [this.idOf(node), node])),
  );

  constructor(graph: Graph, recording: Recording) {
    this.graph = graph;
    this.recording = recording;
    const all = activitiesOf(recording);
    for (const activity of all) for (const id of activity.ran) append(this.#ran, id, activity);
    this.#functionsIn = groupBy(this.#ran.keys(), (id) => partsOf(id)[0]);
    this.loaded = lookupBy(all, ({ loaded }) => loaded);
    this.read = lookupBy(all, ({ read }) => read);
    this.listed = lookupBy(all, ({ listed }) => listed);
    this.#users = lookupBy<Activity>(all, ({ uses }) => uses);
    this.#unobserved = new Set(recording.unobserved);
    const byPath = new Map(recording.tests.map((record) => [record.file, record]));
    for (const test of graph.tests) {
      const record = byPath.get(test.file.path);
      if (!record) continue;
      this.#records.set(test, record);
      this.#owners.set(record, { test });
      for (const testCase of record.cases) this.#owners.set(testCase, { test, testCase });
    }
    this.#sharing = graph.tests.filter((test) => this.recordOf(test)?.sharesProcess);
  }

  recordOf(test: TestFile): TestRecord | undefined {
    return this.#records.get(test);
  }

  /** Null unless the node is a named function. */
  idOf({ file, unit, hub }: Node): FunctionId | null {
    const key = hub || unit.kind !== 'function' ? undefined : this.#keysOf(file).get(unit);
    return key === undefined ? null : functionId(file.path, key);
  }

  /** The activities that entered the function. */
  ran(id: FunctionId | null): readonly Activity[] {
    return (id !== null && this.#ran.get(id)) || [];
  }

  ranNode(node: Node): readonly Activity[] {
    return this.ran(this.idOf(node));
  }

  /** The functions that the activity ran and that still exist. */
  functionsRunBy({ ran }: Activity): Node[] {
    return ran.flatMap((id) => this.#nodesIn(partsOf(id)[0]).get(id) ?? []);
  }

  /** Whether it is shared code, or the collection of a file whose cases are recorded. */
  servesSeveral(activity: Activity): boolean {
    const owner = this.#owners.get(activity);
    return !owner || (owner.testCase === undefined && (this.recordOf(owner.test)?.cases.length ?? 0) > 0);
  }

  /** The functions that ran in a file, by the keys that they had then. */
  functionsIn(path: string): readonly FunctionId[] {
    return this.#functionsIn.get(path) ?? [];
  }

  /** The activities that loaded the file or ran any of its functions. */
  using(path: string): Activity[] {
    return [...this.loaded(path), ...this.functionsIn(path).flatMap((id) => this.ran(id))];
  }

  isObserved(path: string): boolean {
    return !this.#unobserved.has(path);
  }

  /**
   * Whether the recording shows every run of the node. A function that was never seen to run may be one that the
   * recorder cannot see, as when numba compiles it or the tests use an installed copy.
   */
  knows(node: Node): boolean {
    return this.ranNode(node).length > 0 && this.isObserved(node.file.path);
  }

  /** Whether it is a function of a module that was seen to load, and was not seen to run. */
  knowsNeverRan(node: Node): boolean {
    const { path } = node.file;
    return (
      this.idOf(node) !== null &&
      this.ranNode(node).length === 0 &&
      this.isObserved(path) &&
      this.loaded(path).length > 0
    );
  }

  /** Whether a later test could find what the activity left in its modules. */
  isFollowedByOthers(activity: Activity): boolean {
    const owner = this.#owners.get(activity);
    return !owner || owner.testCase !== undefined || this.recordOf(owner.test)?.sharesProcess === true;
  }

  /** The tests that these activities count for. Shared code counts for every test that uses it or loads its module. */
  testsOf(activities: Iterable<Activity>, loadedBy = this.graph.loadedBy): TestParts {
    const parts = new TestParts();
    const modules = new Set<string>();
    const all = reachableFrom(activities, (activity) => {
      const fresh = modulesLoadedBy(activity).filter((path) => !modules.has(path));
      for (const path of fresh) modules.add(path);
      return [...this.#users(activity), ...fresh.flatMap((path) => this.using(path))];
    });
    for (const activity of all) {
      const owner = this.#owners.get(activity);
      if (owner) parts.add(owner.test, owner.testCase);
    }
    // Only the first test of a process is seen to load a module, so the graph gives the others.
    const nodes = [...modules].flatMap((path) => this.graph.nodesOf.get(path)?.slice(0, 1) ?? []);
    for (const test of testsIn(this.#sharing, nodes, loadedBy)) parts.add(test);
    return parts;
  }

  /** The tests that entered the function themselves or in a fixture, and not only while a module was being loaded. */
  testsThatRan(node: Node): TestParts {
    return this.testsOf(this.ranNode(node).filter((each) => modulesLoadedBy(each).length === 0));
  }
}

type Lookup<Key> = (key: Key) => readonly Activity[];

function lookupBy<Key>(activities: readonly Activity[], keysOf: (activity: Activity) => readonly Key[]): Lookup<Key> {
  const index = new Map<Key, Activity[]>();
  for (const activity of activities) for (const key of keysOf(activity)) append(index, key, activity);
  return (key) => index.get(key) ?? [];
}

/** Empty unless the activity is the loading of modules. */
function modulesLoadedBy(activity: Activity | SharedActivity): string[] {
  return 'loading' in activity ? activity.loading : [];
}
