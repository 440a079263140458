// Records vitest. Its main process gives the outcomes, and each worker what its files ran. No reporter or setup file is
// added, since `--reporter` would replace the project's own.
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { sum } from '../../../support/collections.ts';
import { fileContext, START_UP } from '../activity.ts';
import { attempt, basename, dirname, join, readdirSync, realpathSync } from '../originals.ts';
import { write } from '../output.ts';
import { flushAtExit } from '../recording.ts';
import { wrap } from '../wrap.ts';
import { mayUseOnly, type Outcome } from './outcomes.ts';
import { recordVitestWorker, runId } from './vitest-worker.ts';

interface Task {
  type: string;
  mode: string;
  tasks?: Task[];
  result?: { state: string; duration?: number };
}

interface File extends Task {
  filepath: string;
  projectName?: string;
  pool?: string;
  setupDuration?: number;
  collectDuration?: number;
  prepareDuration?: number;
  environmentLoad?: number;
}

interface Vitest {
  config: { testNamePattern?: RegExp };
  state: { getFiles(): File[]; getUnhandledErrors(): ({ VITEST_TEST_PATH?: string } | undefined)[] };
}

/** The others run tests in a browser, in another runtime, or in `vm` contexts whose scripts are shared between files. */
const RECORDED_POOLS = new Set(['forks', 'threads']);

export function recordVitest(): void {
  const program = attempt(() => realpathSync.native(process.argv[1] ?? '')) ?? '';
  if (!isMainThread || basename(program) !== 'vitest.mjs') recordVitestWorker();
  else {
    // For the files that a global setup reads, and the processes that it starts.
    flushAtExit();
    // If this fails, no file gets an outcome.
    watchMainClass(join(dirname(program), 'dist/chunks')).catch(() => {});
  }
}

/** vitest exports only the type of its main class, but the chunk that it is about to load exports the class. */
async function watchMainClass(chunks: string): Promise<void> {
  // The project's own preloads come first.
  await new Promise(setImmediate);
  const chunk = readdirSync(chunks).find((name) => /^cli-api\..*\.js$/.test(name)) ?? '';
  const exported: { name?: string; prototype: object }[] = Object.values(
    await import(pathToFileURL(join(chunks, chunk)).href),
  );
  const { prototype } = exported.find((each) => each?.name === 'Vitest') ?? { prototype: {} };
  wrap<Vitest>(prototype, 'report', (call, [event, , , reason], vitest) => {
    if (event === 'onTestRunEnd') writeOutcomes(vitest, reason === 'interrupted');
    return call();
  });
}

function writeOutcomes({ config, state }: Vitest, isInterrupted: boolean): void {
  const errorPaths = state.getUnhandledErrors().map((error) => error?.VITEST_TEST_PATH);
  for (const file of state.getFiles()) {
    const { filepath, projectName, pool = '' } = file;
    let outcome = errorPaths.includes(filepath) ? 'failed' : outcomeOf(file);
    if (outcome === 'skipped' && (isInterrupted || config.testNamePattern || mayUseOnly(filepath))) outcome = 'partial';
    if (outcome !== 'failed' && !RECORDED_POOLS.has(pool)) outcome = 'partial';
    const { setupDuration, collectDuration, prepareDuration, environmentLoad, result } = file;
    const times = [setupDuration, collectDuration, prepareDuration, environmentLoad, result?.duration];
    const seconds = sum(times.map((time = 0) => time)) / 1000;
    write({ context: fileContext(filepath), outcome, seconds, started: [runId(projectName, filepath)] });
  }
  // An error that names no file, such as a worker's crash, may be any file's.
  if (errorPaths.includes(undefined)) write({ context: START_UP, unfollowed: true });
}

function outcomeOf(file: File): Outcome {
  const within = (task: Task): Task[] => [task, ...(task.tasks ?? []).flatMap(within)];
  const tasks = within(file);
  if (tasks.some(({ result }) => result?.state === 'fail')) return 'failed';
  if (!/^(?:pass|skip|todo)$/.test(file.result?.state ?? '')) return 'partial';
  const hasRun = ({ type, mode, result }: Task): boolean =>
    type === 'suite' || mode === 'todo' || result?.state === 'pass';
  return tasks.every(hasRun) ? 'passed' : 'skipped';
}
