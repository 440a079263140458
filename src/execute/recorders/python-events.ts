// Turns the events of a Python run into trace entries. One process may collect a test, and another run it or crash.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { TraceContext, TraceEntry } from '../../recorders/trace.ts';
import { orNull } from '../../repo/disk.ts';
import type { Outcome } from '../../schema/recording.ts';
import { groupBy, sum, unique } from '../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../support/paths.ts';

/** `key` tells a test from the others of its file. The parameters of one case are several tests with one `name`. */
interface Test {
  name?: string;
  key: string;
}

/** A line of a `*.events` file. */
type RunEvent =
  | { kind: 'collected'; file: string; tests: Test[]; seconds: number }
  | ({ kind: 'ended'; file: string; outcome: Outcome; seconds: number } & Test)
  /** The first module that was loaded of an installed package: `shop/__init__.py`. */
  | { kind: 'installed'; module: string };

/** `paths` are the repository's files. */
export function traceEvents(folder: string, paths: ReadonlySet<string>): void {
  const events = readdirSync(folder)
    .filter((name) => name.endsWith('.events'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'))
    .flatMap((line) => orNull((): RunEvent => JSON.parse(line)) ?? []);
  const ofTests = events.filter((event) => event.kind !== 'installed');
  const installed = unique(events.flatMap((event) => (event.kind === 'installed' ? event.module : [])));
  const entries: TraceEntry[] = [
    ...[...groupBy(ofTests, ({ file }) => file)].flatMap(([file, own]) => outcomesOf(file, own)),
    { context: { kind: 'start-up' }, unobserved: originalsOf(installed, paths) },
  ];
  writeFileSync(join(folder, 'events.jsonl'), entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
}

function outcomesOf(file: string, events: readonly RunEvent[]): TraceEntry[] {
  const collected = events.filter((event) => event.kind === 'collected');
  const ended = events.filter((event) => event.kind === 'ended');
  const endedKeys = new Set(ended.map(({ key }) => key));
  // A filter, `--failfast` or a crash leaves a test that was collected and never ended.
  const unended = collected.flatMap(({ tests }) => tests).filter(({ key }) => !endedKeys.has(key));
  const results = [...ended, ...unended.map(({ name }) => ({ name, outcome: 'partial' as const, seconds: 0 }))];
  const hasCases = results.some(({ name }) => name !== undefined);
  const contextOf = (name?: string): TraceContext =>
    name === undefined ? { kind: 'file', file } : { kind: 'case', file, name };
  return [
    { context: contextOf(), sharesProcess: true, seconds: sum(collected.map(({ seconds }) => seconds)) },
    ...results.map(({ name, outcome, seconds }) => ({
      context: contextOf(name),
      outcome,
      seconds,
      // A test with no name has no outcome of its own, and running the file's cases by name would leave it out.
      unfollowed: hasCases && name === undefined && outcome !== 'passed',
    })),
  ];
}

/** After `pip install .`, the tests run a copy of `src/shop/`, and no function of the original is seen to run. */
function originalsOf(modules: readonly string[], paths: ReadonlySet<string>): string[] {
  const code = [...paths].filter((path) => path.endsWith('.py'));
  const byName = groupBy(code, (path) => posix.basename(path));
  const originals = modules.flatMap((module) =>
    (byName.get(posix.basename(module)) ?? []).flatMap((path) => {
      const top = foldersAbove(path).find((folder) => joinPath(folder, module) === path);
      // `shop/backends/redis/__init__.py` is not the package `redis`.
      if (top === undefined || paths.has(joinPath(top, '__init__.py'))) return [];
      return joinPath(top, module.replace(/\/.*/s, ''));
    }),
  );
  return [...paths].filter((path) => originals.some((original) => isWithin(path, original)));
}
