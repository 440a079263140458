// Records mocha, which loads all its files into one process and then runs them in turn. With --parallel, each worker does
// that for one file at a time.
import type { EventEmitter } from 'node:events';
import { isMainThread } from 'node:worker_threads';
import { getOrCreate } from '../../../support/collections.ts';
import { fileContext, START_UP } from '../activity.ts';
import { callSites } from '../callers.ts';
import { onModuleLoaded } from '../commonjs.ts';
import { alsoCredit, enter, flush } from '../contexts.ts';
import { newId, nextTick, resolve, seconds } from '../originals.ts';
import { write } from '../output.ts';
import { flushAtExit, recordFunctions } from '../recording.ts';
import { wrap } from '../wrap.ts';
import type { Outcome } from './outcomes.ts';

interface Runnable {
  file?: string;
  parent?: Suite;
  pending?: boolean;
  /** Set on the copy that runs when a case is retried. */
  _retriedTest?: Runnable;
}

interface Suite extends EventEmitter, Runnable {
  root: boolean;
  _beforeAll: Runnable[];
  _beforeEach: Runnable[];
  _afterEach: Runnable[];
  _afterAll: Runnable[];
  isPending(): boolean;
}

type Mocha = Record<'Runner' | 'Suite', { prototype: object }> & { prototype: object };

interface Tally {
  declared: number;
  ended: number;
  outcome: Outcome;
  seconds: number;
}

const PROGRAM = /[\\/](?:\.?bin[\\/]_?mocha(?:\.js)?|mocha[\\/]lib[\\/](?:cli[\\/]cli|nodejs[\\/]worker)\.c?js)$/;
const MAIN_MODULE = /[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/;
const FILE_LOADER = /[\\/]mocha[\\/]lib[\\/](?:nodejs[\\/])?esm-utils\.c?js$/;

const tallies = new Map<string, Tally>();
/** The cases that have a title and no body. */
const todos = new WeakSet<Runnable>();
/** A helper that keeps the first file's `it` gives that file's name to the cases of every other. */
const declarers = new WeakMap<Runnable, string>();
let running: { file: string | undefined; since: number } = { file: undefined, since: 0 };
let hasStarted = false;
/** A test can start a mocha of its own, whose files are then part of that test. */
let isInRun = false;

export function recordMocha(): void {
  // Starting now shows what the configuration and Node's own `--require` run.
  if (isMainThread && PROGRAM.test(process.argv[1] ?? '')) start();
  onModuleLoaded(({ filename, exports }) => {
    if (FILE_LOADER.test(filename)) wrap(exports, 'requireOrImport', withPromisesSettled);
    if (!MAIN_MODULE.test(filename)) return;
    start();
    watchMocha(exports as unknown as Mocha);
  });
}

function start(): void {
  if (hasStarted) return;
  hasStarted = true;
  recordFunctions({ isShared: true });
  // A global setup's server runs for all files until the end. A worker has none, and may be killed once it is idle.
  const id = newId();
  if (isMainThread && !process.send) write({ context: START_UP, started: [id] });
  flushAtExit(() => write({ context: START_UP, followed: id }));
}

/** A file's `const ready = init()` would otherwise go on while the next file loads. No timer can fire meanwhile. */
async function withPromisesSettled(call: () => unknown): Promise<unknown> {
  const result = await call();
  await new Promise((done) => nextTick(done));
  return result;
}

function watchMocha(mocha: Mocha): void {
  let rootHooks = 0;
  wrap<Suite>(mocha.Suite.prototype, 'emit', (call, [event, subject, file, instance], suite) => {
    if (isInRun) return call();
    if (event === 'pre-require') {
      rootHooks = countOfHooks(suite);
      // The interface is first set up with no file.
      if (typeof file === 'string') switchTo(file);
    } else if (event === 'post-require') {
      // A file with a root hook, or with no test, is there for the others.
      if (countOfHooks(suite) > rootHooks || tallyOf(String(file)).declared === 0) alsoCredit(START_UP);
      // The global setup comes next.
      if (file === (instance as { files: string[] }).files.at(-1)) switchTo(undefined);
    } else if (event === 'test' || event === 'suite') {
      if (running.file) declarers.set(subject as Runnable, running.file);
      if (event === 'test') declare(subject as Runnable, suite);
    }
    return call();
  });
  wrap<EventEmitter>(mocha.Runner.prototype, 'run', (call, _, runner) => {
    if (!isInRun) watchRun(runner);
    return call();
  });
}

function declare(test: Runnable, suite: Suite): void {
  tallyOf(fileOf(test) ?? '').declared++;
  if (!test.pending || suite.isPending()) return;
  // `it.skip(title, body)` calls `it(title)`, so only the stack tells them apart.
  const inInterface = callSites(12).filter((site) => /[\\/]lib[\\/]interfaces[\\/]/.test(site.getFileName() ?? ''));
  if (inInterface[1]?.getFunctionName()?.match(/skip|xit|xspecify/) == null) todos.add(test);
}

function watchRun(runner: EventEmitter): void {
  let failedOutsideFiles = false;
  const on = (event: string, listener: (subject: Suite) => void): unknown => runner.prependListener(event, listener);
  const endCase = (test: Runnable, outcome: Outcome): void => {
    const tally = tallyOf(fileOf(test) ?? '');
    tally.ended++;
    if (tally.outcome !== 'failed' && outcome !== 'passed') tally.outcome = outcome;
  };
  on('start', () => {
    isInRun = true;
    switchTo(undefined);
  });
  on('suite', (suite) => suite.root || switchTo(fileOf(suite)));
  on('test', (test) => switchTo(fileOf(test)));
  // A root `beforeEach` runs again for every test, but a root `before` or `after` runs once for all.
  on('hook', (hook) => {
    const { parent } = hook;
    if (parent?.root && [...parent._beforeAll, ...parent._afterAll].includes(hook)) switchTo(undefined);
  });
  on('pass', (test) => endCase(test, 'passed'));
  on('pending', (test) => endCase(test, todos.has(test) ? 'passed' : 'skipped'));
  on('fail', (runnable) => {
    const file = fileOf(runnable) ?? running.file;
    if (file === undefined) failedOutsideFiles = true;
    else endCase({ file }, 'failed');
  });
  on('end', () => {
    isInRun = false;
    switchTo(undefined);
    flush();
    for (const [file, { declared, ended, outcome, seconds }] of tallies) {
      // A file with no case of its own may have been loaded by another, which then ran its cases.
      const isCutShort = declared === 0 || ended < declared || failedOutsideFiles;
      const worst = isCutShort && outcome !== 'failed' ? 'partial' : outcome;
      write({ context: fileContext(file), outcome: worst, seconds, sharesProcess: true });
    }
    tallies.clear();
  });
}

function switchTo(given: string | undefined): void {
  const file = given && resolve(given);
  if (file === running.file) return;
  if (running.file !== undefined) tallyOf(running.file).seconds += seconds() - running.since;
  enter(file === undefined ? START_UP : fileContext(file));
  running = { file, since: seconds() };
}

function fileOf(runnable: Runnable): string | undefined {
  return declarers.get(runnable._retriedTest ?? runnable) ?? runnable.file;
}

function tallyOf(file: string): Tally {
  return getOrCreate(tallies, resolve(file), () => ({ declared: 0, ended: 0, outcome: 'passed', seconds: 0 }));
}

function countOfHooks(suite: Suite): number {
  return [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat().length;
}
