// Records the files that one of vitest's workers runs, by watching the worker's state.
import vm from 'node:vm';
import { fileContext, START_UP } from '../activity.ts';
import { enter, flush, leftoverWork } from '../contexts.ts';
import { countOfOtherTakes, hasOtherReader, stopCounting } from '../counters.ts';
import { idOf } from '../originals.ts';
import { write } from '../output.ts';
import { projectScript } from '../paths.ts';
import { watchPendingWork } from '../pending-work.ts';
import { recordFunctions } from '../recording.ts';
import { onAssignment, wrap } from '../wrap.ts';

interface WorkerState {
  ctx: { pool: string; projectName?: string; files: unknown[] };
  config: { isolate?: boolean; poolOptions?: Record<string, { isolate?: boolean } | undefined> };
  /** The test file. */
  filepath?: string;
  /** The running task. It is cleared when a file ends, right after vitest has taken its coverage. */
  current?: { type: string };
  onCleanup?(listener: () => void): void;
}

const watched = new WeakSet<WorkerState>();
let isShared: boolean | undefined;
let filesRun = 0;

/** The main process lists it in `started`, so a file is complete only if each of its projects' workers reports it. */
export function runId(projectName: string | undefined, filepath: string): number {
  return idOf(projectName ?? '', filepath);
}

export function recordVitestWorker(): void {
  // vitest runs every module that it has transformed through this function.
  wrap(vm, 'runInThisContext', (call, [code, options]) => {
    const file = projectScript((options as { filename?: string } | undefined)?.filename ?? '');
    const state: WorkerState | undefined = Reflect.get(globalThis, '__vitest_worker__');
    if (file === null || !state) return call();
    if (!watched.has(state)) watch(state);
    // Such a fixture runs only for the first file that uses it, and nothing shows which others do.
    if (isShared && /\bscope:\s*["']worker["']/.test(String(code))) write({ context: START_UP, unfollowed: true });
    // Every file runs the setup files again, and must not depend on what another file's imports ran.
    if (isShared && file === projectScript(state.filepath ?? '') && !hasOtherReader()) flush();
    return call();
  });
}

function watch(state: WorkerState): void {
  watched.add(state);
  const { ctx, config } = state;
  if (isShared === undefined) {
    // With `singleFork`, vitest 3 gives one worker all the files. They share the modules that are left to Node.
    isShared = (config.poolOptions?.[ctx.pool]?.isolate ?? config.isolate) === false || ctx.files.length > 1;
    recordFunctions({ isShared });
    watchPendingWork();
    // Fixtures with the scope of a worker are torn down here.
    if (isShared) state.onCleanup?.(() => flush(hasOtherReader()));
  }

  let isCollecting = true;
  let takesAtLastTask = countOfOtherTakes();
  const startFile = (filepath: string | undefined): void => {
    if (filepath === undefined) return;
    isCollecting = true;
    // Under vitest's own coverage, what ran since the last file is in this file's take.
    enter(fileContext(filepath), hasOtherReader());
    write({ context: fileContext(filepath), sharesProcess: isShared, unfollowed: !isShared && filesRun > 0 });
  };
  const endFile = (filepath: string): void => {
    // A test that starts coverage of its own and never takes it leaves the file incomplete.
    const isComplete = !hasOtherReader() || countOfOtherTakes() > takesAtLastTask;
    filesRun++;
    enter(isShared ? START_UP : fileContext(filepath), hasOtherReader());
    const confirm = (): void => write({ context: START_UP, followed: runId(ctx.projectName, filepath) });
    if (!isComplete) return;
    if (isShared) confirm();
    else finishWorker(state, confirm);
  };
  startFile(state.filepath);
  onAssignment(state, 'filepath', startFile);
  onAssignment(state, 'current', (task) => {
    if (!task) return endFile(state.filepath ?? '');
    takesAtLastTask = countOfOtherTakes();
    if (task.type === 'suite' || !isCollecting) return;
    // The imports are over, so what follows is no part of loading them.
    isCollecting = false;
    if (isShared && !hasOtherReader()) flush();
  });
}

/** What a test has left running goes on until vitest stops the worker, and an error in it fails the run. */
function finishWorker(state: WorkerState, confirm: () => void): void {
  if (leftoverWork().length === 0) {
    stopCounting();
    confirm();
    return;
  }
  state.onCleanup?.(() => {
    flush();
    // In another run the worker may live a little longer.
    if (!leftoverWork().some(({ isBrief }) => isBrief)) confirm();
  });
}
