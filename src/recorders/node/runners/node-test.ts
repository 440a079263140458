// Records Node's own test runner, which gives each file a process unless isolation is turned off.
import { executionAsyncResource } from 'node:async_hooks';
import { EventEmitter } from 'node:events';
import { isMainThread } from 'node:worker_threads';
import { getOrCreate } from '../../../support/collections.ts';
import { fileContext, START_UP } from '../activity.ts';
import { enter } from '../contexts.ts';
import { attempt, fileURLToPath, resolve, seconds } from '../originals.ts';
import { write } from '../output.ts';
import { projectScript } from '../paths.ts';
import { flushAtExit, recordFunctions } from '../recording.ts';
import { wrap } from '../wrap.ts';
import { mayUseOnly, type Outcome } from './outcomes.ts';

interface TestEvent {
  /** Where `test()` was called, which may be a helper. */
  file?: string;
  nesting: number;
  skip?: unknown;
  todo?: unknown;
}

const OPTIONS = [...process.execArgv, process.env.NODE_OPTIONS ?? ''].join(' ');
const IS_FILTERED = /--test-(?:name-pattern|skip-pattern|only|rerun-failures)\b/.test(OPTIONS);

export function recordNodeTest(): void {
  if (!isMainThread) return;
  const isStartedByRunner = process.env.NODE_TEST_CONTEXT !== undefined;
  if (isStartedByRunner || !process.execArgv.includes('--test')) {
    const file = projectScript(process.argv[1] ?? '');
    if (file !== null) recordOneFile(file, isStartedByRunner);
  } else if (/test-isolation[= ]none\b/.test(OPTIONS)) recordAllFiles();
  // For the files that a global setup reads, and the processes that it starts.
  else flushAtExit();
}

function recordOneFile(file: string, isStartedByRunner: boolean): void {
  const context = fileContext(file);
  const since = seconds();
  enter(context);
  recordFunctions({ isShared: false });
  const results = watchResults((outcome) => write({ context, outcome }));
  flushAtExit((code) => {
    // Outside the runner, Node obeys `only` with no option.
    const isCutShort = !results.isComplete() || IS_FILTERED || (!isStartedByRunner && mayUseOnly(file));
    write({ context, outcome: code !== 0 ? 'failed' : isCutShort ? 'partial' : 'passed', seconds: seconds() - since });
  });
}

/** All files are loaded before any test runs, with nothing to show where one ends. That counts as start-up. */
function recordAllFiles(): void {
  const files = new Set(process.argv.slice(1).map((path) => resolve(path)));
  const times = new Map<string, number>();
  let running: { file: string | undefined; since: number } = { file: undefined, since: 0 };
  const fileOf = ({ file = '' }: TestEvent): string | undefined =>
    [file.startsWith('file:') ? attempt(() => fileURLToPath(file)) : file].find((path) => files.has(path ?? '')) ??
    undefined;
  const switchTo = (file: string | undefined): void => {
    if (file === running.file) return;
    if (running.file) times.set(running.file, getOrCreate(times, running.file, () => 0) + seconds() - running.since);
    enter(file === undefined ? START_UP : fileContext(file));
    running = { file, since: seconds() };
  };

  recordFunctions({ isShared: true });
  let isCutShort = IS_FILTERED;
  const results = watchResults((outcome, event) => {
    const file = fileOf(event);
    if (file === undefined) isCutShort = true;
    else write({ context: fileContext(file), outcome });
  });
  onTestsStream((stream) => {
    let waiting = 0;
    const onTopLevel = (name: string, listener: (event: TestEvent) => void): unknown =>
      stream.on(name, (event: TestEvent) => event.nesting === 0 && listener(event));
    onTopLevel('test:enqueue', () => waiting++);
    onTopLevel('test:dequeue', (event) => switchTo(fileOf(event)));
    // The root's `after` hooks follow the last test.
    onTopLevel('test:complete', () => --waiting === 0 && switchTo(undefined));
  });
  flushAtExit(() => {
    switchTo(undefined);
    isCutShort ||= !results.isComplete() || [...files].some(mayUseOnly);
    for (const [file, seconds] of times)
      write({ context: fileContext(file), outcome: isCutShort ? 'partial' : 'passed', seconds, sharesProcess: true });
  });
}

/** Calls `listener` for each case that fails or is skipped. A script that declares no case is complete. */
function watchResults(listener: (outcome: Outcome, event: TestEvent) => void): { isComplete(): boolean } {
  let isComplete = true;
  onTestsStream((stream) => {
    isComplete = false;
    stream.on('test:pass', (event: TestEvent) => event.skip !== undefined && listener('skipped', event));
    stream.on('test:fail', (event: TestEvent) => event.todo === undefined && listener('failed', event));
    stream.on('test:plan', ({ nesting }: TestEvent) => {
      isComplete ||= nesting === 0;
    });
  });
  return { isComplete: () => isComplete };
}

/** Gives the stream that feeds the reporters. Adding a reporter of ours would turn the default one off. */
function onTestsStream(listener: (stream: EventEmitter) => void): void {
  // With no isolation, Node runs preloads inside the root test, which has its stream already.
  const { reporter } = executionAsyncResource() as { reporter?: EventEmitter };
  if (reporter) {
    listener(reporter);
    return;
  }
  let isFound = false;
  wrap<EventEmitter>(EventEmitter, 'init', (call, _, emitter) => {
    const result = call();
    if (!isFound && emitter.constructor?.name === 'TestsStream') {
      isFound = true;
      listener(emitter);
    }
    return result;
  });
}
