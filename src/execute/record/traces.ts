// Turns the trace folder of one command into the records of its tests.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TraceContext, TraceEntry } from '../../recorders/trace.ts';
import { orNull } from '../../repo/disk.ts';
import {
  type Activity,
  type CaseRecord,
  type Recording,
  type SharedActivity,
  type TestRecord,
  worstOutcome,
} from '../../results/recording/types.ts';
import { at, compareText, groupBy, sum, unique } from '../../support/collections.ts';
import type { Checkout } from './checkout.ts';

export type Traced = Pick<Recording, 'shared' | 'tests' | 'unobserved'>;

const START_UP: TraceContext = { kind: 'start-up' };

/** `isBuilt`: a build runs before the tests, so they may run its output in place of the source. */
export function readTraces(folder: string, checkout: Checkout, isBuilt: boolean): Traced {
  const entries = readEntries(folder).map((entry) => ({ ...entry, context: normalised(entry.context, checkout) }));
  const followed = new Set(entries.flatMap((entry) => entry.followed ?? []));
  const byContext = [...groupBy(entries, ({ context }) => JSON.stringify(context))].sort(([a], [b]) =>
    compareText(a, b),
  );
  const groups = byContext.map(([, same]) => ({
    context: at(same, 0).context,
    entries: same,
    activity: { ...activityOf(same, checkout, isBuilt, followed), loading: [] } as SharedActivity,
  }));

  const setups = new Map(
    groups.flatMap(({ context, activity }) => (context.kind === 'setup' ? [[context.id, activity]] : [])),
  );
  for (const { context, entries: own, activity } of groups) {
    activity.uses = unique(own.flatMap(({ uses = [] }) => uses)).flatMap((id) => setups.get(id) ?? []);
    if (context.kind === 'load') activity.loading = context.modules;
  }
  const startUp = groups.flatMap(({ context, activity }) => (context.kind === 'start-up' ? activity : []));
  const ofTests = groups.flatMap((group) => ('file' in group.context ? { ...group, context: group.context } : []));
  const tests = [...groupBy(ofTests, ({ context }) => context.file)].map(([file, parts]): TestRecord => {
    const own = parts.find(({ context }) => context.kind === 'file');
    const activity = own?.activity ?? activityOf([], checkout, isBuilt, followed);
    const cases = parts.flatMap(({ context, entries: same, activity: its }): CaseRecord[] =>
      context.kind === 'case' ? [{ name: context.name, ...resultOf(same), ...its }] : [],
    );
    const all = parts.flatMap((part) => part.entries);
    const { outcome, seconds } = resultOf(all);
    return {
      file,
      ...activity,
      uses: [...startUp, ...activity.uses],
      outcome: worstOutcome([outcome, ...cases.map((each) => each.outcome)]),
      seconds,
      sharesProcess: all.some(({ sharesProcess }) => sharesProcess),
      byCase: cases.length > 0 && (own?.entries ?? []).every((entry) => (entry.outcome ?? 'passed') === 'passed'),
      cases,
    };
  });
  return {
    shared: groups.flatMap(({ context, activity }) => ('file' in context ? [] : activity)),
    tests,
    unobserved: unique(entries.flatMap(({ unobserved = [] }) => unobserved.flatMap(checkout.pathsOf))),
  };
}

/** A line that is cut short, because its process was killed, could have been about any test. */
function readEntries(folder: string): TraceEntry[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  const lines = files.flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean));
  return lines.map((line) => orNull((): TraceEntry => JSON.parse(line)) ?? { context: START_UP, unfollowed: true });
}

/** Gives a context its repository paths. Where that is not possible, it counts for every test of the command. */
function normalised(context: TraceContext, { pathsOf, workspace }: Checkout): TraceContext {
  if (context.kind === 'start-up') return START_UP;
  if (context.kind === 'setup') return { kind: 'setup', id: context.id };
  if (context.kind === 'load') {
    const modules = unique(context.modules.flatMap(pathsOf)).sort(compareText);
    return modules.length > 0 ? { kind: 'load', modules } : START_UP;
  }
  // mocha also loads the helpers that lie among the tests, and what they do may matter to any test.
  const file = pathsOf(context.file).findLast((path) => workspace.files.get(path)?.test);
  if (file === undefined) return START_UP;
  return context.kind === 'file' ? { kind: 'file', file } : { kind: 'case', file, name: context.name };
}

function resultOf(entries: readonly TraceEntry[]): Pick<CaseRecord, 'outcome' | 'seconds'> {
  return {
    outcome: worstOutcome(entries.flatMap(({ outcome }) => outcome ?? [])),
    seconds: sum(entries.map(({ seconds = 0 }) => Math.max(seconds, 0))),
  };
}

function activityOf(
  entries: readonly TraceEntry[],
  checkout: Checkout,
  isBuilt: boolean,
  followed: ReadonlySet<number>,
): Activity {
  const { workspace, pathsOf, isUntracked } = checkout;
  const pathsIn = (field: 'loaded' | 'read' | 'listed'): string[] =>
    unique(entries.flatMap((entry) => entry[field] ?? []).flatMap(pathsOf));
  const ran = entries
    .flatMap((entry) => Object.entries(entry.ran ?? {}))
    .flatMap(([traced, positions]) =>
      positions.length > 0
        ? pathsOf(traced)
            .slice(0, 1)
            .map((path) => ({ path, positions }))
        : [],
    );
  // The functions of `dist/cart.js` are copies of those in `src/cart.ts`, and we cannot tell which.
  const isBuildOutput = (path: string): boolean =>
    !workspace.paths.has(path) || (isBuilt && workspace.roles.roleOf(path) === 'generated');
  return {
    ran: unique(
      ran.flatMap(({ path, positions }) => positions.flatMap((position) => checkout.functionsAt(path, position))),
    ),
    loaded: pathsIn('loaded'),
    // A file that does not exist is kept, since a change that adds it affects the test that looked for it.
    read: pathsIn('read').filter((path) => !isUntracked(path)),
    listed: pathsIn('listed'),
    uses: [],
    unfollowed:
      ran.some(({ path }) => isBuildOutput(path)) ||
      entries.some(({ unfollowed, started = [] }) => unfollowed || started.some((id) => !followed.has(id))),
  };
}
