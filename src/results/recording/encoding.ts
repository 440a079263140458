// Converts a recording between its stored form, in which sets are indexes into lists, and its form in memory.
import { RECORDING_VERSION, type StoredRecording } from '../../schema/recording.ts';
import { at, compareText, getOrCreate } from '../../support/collections.ts';
import { encodeIndexes, itemsAt } from '../../support/index-sets.ts';
import { type Activity, type FunctionId, functionId, partsOf, type Recording, type SharedActivity } from './types.ts';

type StoredActivity = Omit<StoredRecording['shared'][number], 'loading'>;

/** Items are numbered as they first appear, so that those which are used together form ranges. */
export function encodeRecording(recording: Recording): StoredRecording {
  const [paths, functions] = [new Map<string, number>(), new Map<FunctionId, number>()];
  const shared = new Map(recording.shared.map((activity, index) => [activity, index]));
  const numberOf = <Item>(numbers: Map<Item, number>, item: Item): number =>
    getOrCreate(numbers, item, () => numbers.size);
  const setOf = (numbers: Map<string, number>, items: readonly string[]): string =>
    encodeIndexes(items.toSorted(compareText).map((item) => numberOf(numbers, item)));
  const encode = ({ ran, loaded, read, listed, uses, unfollowed }: Activity): StoredActivity => ({
    ran: setOf(functions, ran),
    loaded: setOf(paths, loaded),
    read: setOf(paths, read),
    listed: setOf(paths, listed),
    uses: encodeIndexes(uses.map((used) => numberOf(shared, used))),
    unfollowed,
  });
  const activities = {
    unobserved: setOf(paths, recording.unobserved),
    shared: recording.shared.map((activity) => ({ loading: setOf(paths, activity.loading), ...encode(activity) })),
    tests: recording.tests.map((test) => ({
      file: test.file,
      outcome: test.outcome,
      seconds: rounded(test.seconds),
      shares_process: test.sharesProcess,
      by_case: test.byCase,
      ...encode(test),
      cases: test.cases.map((each) => ({
        name: each.name,
        outcome: each.outcome,
        seconds: rounded(each.seconds),
        ...encode(each),
      })),
    })),
  };
  const keys = [...functions.keys()].map(partsOf).map(([file, key]): [number, string] => [numberOf(paths, file), key]);
  const { commit, platform, runtimes, uncommitted } = recording;
  const lists = { paths: [...paths.keys()], functions: keys };
  return { recording_version: RECORDING_VERSION, commit, platform, runtimes, uncommitted, ...lists, ...activities };
}

/** Throws a `RangeError` for an index that is not in its list. */
export function decodeRecording(stored: StoredRecording): Recording {
  const { commit, platform, runtimes, uncommitted, paths } = stored;
  const functions = stored.functions.map(([path, key]) => functionId(at(paths, path), key));
  // One shared activity can use a later one, so all of them exist before any is filled in.
  const shared = stored.shared.map(() => ({}) as SharedActivity);
  const decode = ({ ran, loaded, read, listed, uses, unfollowed }: StoredActivity): Activity => ({
    ran: itemsAt(ran, functions),
    loaded: itemsAt(loaded, paths),
    read: itemsAt(read, paths),
    listed: itemsAt(listed, paths),
    uses: itemsAt(uses, shared),
    unfollowed,
  });
  for (const [index, activity] of stored.shared.entries())
    Object.assign(at(shared, index), { loading: itemsAt(activity.loading, paths), ...decode(activity) });
  const tests = stored.tests.map((test) => ({
    file: test.file,
    outcome: test.outcome,
    seconds: test.seconds,
    sharesProcess: test.shares_process,
    byCase: test.by_case,
    ...decode(test),
    cases: test.cases.map((each) => ({
      name: each.name,
      outcome: each.outcome,
      seconds: each.seconds,
      ...decode(each),
    })),
  }));
  return { commit, platform, runtimes, uncommitted, unobserved: itemsAt(stored.unobserved, paths), shared, tests };
}

function rounded(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
