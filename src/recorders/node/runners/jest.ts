// Records jest. Its main process gives the outcomes, and whichever process runs a file gives what it ran. Neither depends
// on the project's `testRunner`, reporters or setup files.
import { fileContext, START_UP } from '../activity.ts';
import { type LoadedModule, onModuleLoaded } from '../commonjs.ts';
import { currentContexts, enter, note } from '../contexts.ts';
import { hasOtherReader, stopCounting } from '../counters.ts';
import { idOf } from '../originals.ts';
import { write } from '../output.ts';
import { projectScript } from '../paths.ts';
import { flushAtExit, recordFunctions } from '../recording.ts';
import { wrapped } from '../wrap.ts';
import { mayUseOnly, type Outcome } from './outcomes.ts';

interface Project {
  displayName?: { name: string };
  detectLeaks?: boolean;
}

interface TestResult extends Project {
  testFilePath: string;
  testExecError?: unknown;
  numFailingTests: number;
  numPendingTests: number;
  perfStats?: { runtime?: number };
}

type Runtime = new (...args: unknown[]) => { teardown(): void };

const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;
const RESULTS = /[\\/]@jest[\\/]test-result[\\/]build[\\/]index\.js$/;
/** While V8 counts calls, it frees no test file's sandbox. So counting stops each time the heap has grown by this much. */
const MAX_HEAP_GROWTH = 200 * 2 ** 20;

const { memoryUsage } = process;
let heapAtStart: number | undefined;

export function recordJest(): void {
  flushAtExit();
  onModuleLoaded((module) => {
    if (RUNTIME.test(module.filename))
      replaceExport(module, 'default', recordedRuntime(module.exports.default as Runtime));
    if (RESULTS.test(module.filename)) {
      const addResult = wrapped(module.exports.addResult as () => void, (call, [, result]) => {
        writeOutcome(result as TestResult);
        return call();
      });
      replaceExport(module, 'addResult', addResult);
    }
    // Node loads environments, transformers and global setups, once for all files and outside their sandboxes.
    const file = projectScript(module.filename);
    if (file !== null) note({ unobserved: [file] });
  });
}

/** jest's exports are getters that cannot be redefined. */
function replaceExport(module: LoadedModule, name: string, value: unknown): void {
  const { [name]: _, ...others } = Object.getOwnPropertyDescriptors(module.exports);
  module.exports = Object.defineProperties({ [name]: value }, others);
}

/** jest creates a runtime for each test file, before its setup files. */
function recordedRuntime(Original: Runtime): Runtime {
  return class Runtime extends Original {
    #end: (() => void) | undefined;

    constructor(...args: unknown[]) {
      super(...args);
      const [project, file] = [args[0] as Project, args[6]];
      // V8's debugger keeps the latest sandbox alive, which would fail the file as a leak.
      if (typeof file === 'string' && !project.detectLeaks) this.#end = startFile(project, file);
    }

    override teardown(): void {
      this.#end?.();
      this.#end = undefined;
      super.teardown();
    }
  };
}

function startFile(project: Project, file: string): () => void {
  recordFunctions({ isShared: false, ownerOfNewScript: () => currentContexts()[0] ?? START_UP });
  heapAtStart ??= memoryUsage().heapUsed;
  enter(fileContext(file));
  return () => {
    enter(START_UP);
    write({ context: START_UP, followed: runId(project, file) });
    if (hasOtherReader()) return;
    if (memoryUsage().heapUsed > (heapAtStart ?? 0) + MAX_HEAP_GROWTH) releaseSandboxes();
  };
}

/** Counting starts again with the next file, and would hold on to whatever garbage it then finds. */
function releaseSandboxes(): void {
  stopCounting();
  heapAtStart = undefined;
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  if (globalThis.gc) return void globalThis.gc();
  setFlagsFromString('--expose-gc');
  require('node:vm').runInNewContext('gc')();
  setFlagsFromString('--no-expose-gc');
}

function writeOutcome(result: TestResult): void {
  const file = result.testFilePath;
  const seconds = (result.perfStats?.runtime ?? 0) / 1000;
  write({ context: fileContext(file), outcome: outcomeOf(result), seconds, started: [runId(result, file)] });
}

function outcomeOf({ testFilePath, testExecError, numFailingTests, numPendingTests }: TestResult): Outcome {
  if (testExecError || numFailingTests > 0) return 'failed';
  if (numPendingTests === 0) return 'passed';
  const isFiltered = process.argv.some((word) => /^(?:-t|--testNamePattern|--test-name-pattern)(?:=|$)/.test(word));
  return isFiltered || mayUseOnly(testFilePath) ? 'partial' : 'skipped';
}

function runId({ displayName }: Project, file: string): number {
  return idOf(displayName?.name ?? '', file);
}
