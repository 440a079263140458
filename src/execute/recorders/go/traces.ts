// Turns the runs of each test binary into trace entries.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { CasesByFile } from '../../../languages/runner.ts';
import { type BinaryRun, RUNS_EXTENSION } from '../../../recorders/go/protocol.ts';
import type { TraceContext, TraceEntry } from '../../../recorders/trace.ts';
import { orNull } from '../../../repo/disk.ts';
import type { Outcome } from '../../../schema/recording.ts';
import { groupBy } from '../../../support/collections.ts';
import { describer, type Modules, type Observed, observedIn } from './observations.ts';

export interface RecordedCommand {
  root: string;
  cases: CasesByFile;
  modules: Modules;
}

type Describe = ReturnType<typeof describer>;

export function writeTraces(folder: string, { root, cases, modules }: RecordedCommand): void {
  const describe = describer(modules);
  const byFolder = groupBy(cases, ([path]) => join(root, posix.dirname(path)));
  for (const name of readdirSync(folder).filter((each) => each.endsWith(RUNS_EXTENSION))) {
    const lines = readFileSync(join(folder, name), 'utf8').split('\n');
    const runs = lines.flatMap((line) => orNull((): BinaryRun => JSON.parse(line)) ?? []);
    const own = new Map(byFolder.get(runs[0]?.folder ?? ''));
    for (const entry of entriesOf(name, runs, own, describe))
      appendFileSync(join(folder, 'go.jsonl'), `${JSON.stringify(entry)}\n`);
  }
}

/**
 * What happened only when the tests ran together may depend on what one left for another, so it counts for all of them.
 * So does what `TestMain` does.
 */
function entriesOf(id: string, runs: readonly BinaryRun[], cases: CasesByFile, describe: Describe): TraceEntry[] {
  const [alone, others] = [runs.filter(({ kind }) => kind === 'alone'), runs.filter(({ kind }) => kind !== 'alone')];
  const together = others.find(({ kind }) => kind === 'together');
  if (!together) return [];
  const unexplained = observedIn(together);
  const filesOf = groupBy(
    [...cases].flatMap(([file, names]) => names.map((name) => ({ file, name }))),
    ({ name }) => name,
  );
  const ofTests = alone.flatMap((run) => {
    const observed = observedIn(run);
    remove(unexplained, observed);
    const owners = run.names.flatMap((name) => filesOf.get(name) ?? []);
    const files = [...new Set(owners.map(({ file }) => file))];
    const entry = { ...describe(observed), outcome: outcomeOf(run, together), seconds: run.seconds / files.length };
    // A test that fails only when it is alone needs others, so its file's cases cannot be picked.
    const isCase = run.names.length === 1 && entry.outcome !== 'partial';
    const contextOf = (file: string): TraceContext =>
      isCase ? { kind: 'case', file, name: run.names.join() } : { kind: 'file', file };
    return files.map((file): TraceEntry => ({ ...entry, context: contextOf(file) }));
  });
  const main = others.filter(({ kind }) => kind === 'main');
  const [started, context] = [new Set(alone.flatMap(({ names }) => names)), { kind: 'setup', id } as const];
  const isUnexplained = together.status !== 0 && alone.every(({ status }) => status === 0);
  const ofFiles = [...cases].map(([file, names]): TraceEntry => {
    const isCutShort = names.some((name) => !started.has(name)) || main.some(({ blocks }) => blocks === null);
    const outcome = isUnexplained ? 'failed' : isCutShort ? 'partial' : undefined;
    return { context: { kind: 'file', file }, uses: [id], outcome };
  });
  return [
    ...ofTests,
    ...ofFiles,
    ...[unexplained, ...main.map(observedIn)].map((each) => ({ ...describe(each), context })),
  ];
}

function outcomeOf({ status, blocks, isComplete }: BinaryRun, together: BinaryRun): Outcome {
  if (status !== 0) return together.status === 0 ? 'partial' : 'failed';
  if (blocks === null) return 'partial';
  return isComplete ? 'passed' : 'skipped';
}

function remove(from: Observed, { blocks, opened }: Observed): void {
  for (const block of blocks) from.blocks.delete(block);
  for (const path of opened) from.opened.delete(path);
}
