// Joins the recordings of several shards, or of several runs, of one commit.
import { at, compareText, groupBy, sum, unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { type Activity, type CaseRecord, type Recording, type TestRecord, worstOutcome } from './types.ts';

export function mergeRecordings(recordings: readonly Recording[]): Recording {
  const [first, ...others] = [at(recordings, 0), ...recordings.slice(1)];
  if (others.length === 0) return first;
  requireSame(recordings, 'commits', ({ commit }) => commit.slice(0, 12));
  requireSame(recordings, 'platforms', ({ platform }) => platform);
  const runtimes = [
    ...groupBy(
      recordings.flatMap((each) => each.runtimes),
      ({ name }) => name,
    ).values(),
  ];
  for (const same of runtimes) requireSame(same, 'runtimes', ({ name, version }) => `${name} ${version}`);
  return {
    ...first,
    runtimes: runtimes.map((same) => at(same, 0)),
    uncommitted: mergeUncommitted(recordings),
    unobserved: unique(recordings.flatMap(({ unobserved }) => unobserved)),
    shared: recordings.flatMap(({ shared }) => shared),
    tests: mergeTests(recordings.flatMap(({ tests }) => tests)),
  };
}

/** A file that ran several times gets all that it did, its worst outcome and its mean time. */
export function mergeTests(tests: readonly TestRecord[]): TestRecord[] {
  const merged = [...groupBy(tests, ({ file }) => file)].map(([file, runs]) => ({
    file,
    ...mergeRuns(runs),
    sharesProcess: runs.some(({ sharesProcess }) => sharesProcess),
    byCase: runs.every(({ byCase }) => byCase),
    cases: [
      ...groupBy(
        runs.flatMap(({ cases }) => cases),
        ({ name }) => name,
      ),
    ].map(([name, same]) => ({ name, ...mergeRuns(same) })),
  }));
  return merged.sort((a, b) => compareText(a.file, b.file));
}

function mergeRuns(runs: readonly Omit<CaseRecord, 'name'>[]): Omit<CaseRecord, 'name'> {
  const all = <Item>(listOf: (activity: Activity) => Item[]): Item[] => unique(runs.flatMap(listOf));
  return {
    outcome: worstOutcome(runs.map(({ outcome }) => outcome)),
    seconds: sum(runs.map(({ seconds }) => seconds)) / runs.length,
    ran: all(({ ran }) => ran),
    loaded: all(({ loaded }) => loaded),
    read: all(({ read }) => read),
    listed: all(({ listed }) => listed),
    uses: all(({ uses }) => uses),
    unfollowed: runs.some(({ unfollowed }) => unfollowed),
  };
}

/** A file that was not the same in all of them gets an empty hash, which matches no version of it. */
function mergeUncommitted(recordings: readonly Recording[]): Recording['uncommitted'] {
  const byFile = groupBy(
    recordings.flatMap(({ uncommitted }) => uncommitted),
    ({ file }) => file,
  );
  return [...byFile].map(([file, entries]) => {
    const { hash } = at(entries, 0);
    return {
      file,
      hash: entries.length === recordings.length && entries.every((each) => each.hash === hash) ? hash : '',
    };
  });
}

function requireSame<Item>(items: readonly Item[], what: string, describe: (item: Item) => string): void {
  const [one, other] = unique(items.map(describe));
  if (other !== undefined)
    throw new InputError(
      `The recordings are of different ${what}, ${one} and ${other}. Give only the shards of one run.`,
    );
}
