// The entry point. `NODE_OPTIONS` loads it into every Node process and thread of a test command, before any other code.
import { childSetup, START_UP } from './activity.ts';
import { takeChildId } from './children.ts';
import { enter } from './contexts.ts';
import { attempt, join, openSync } from './originals.ts';
import { TRACE_FOLDER, write } from './output.ts';
import { flushAtExit, recordFunctions, watchProcess } from './recording.ts';
import { recordJest } from './runners/jest.ts';
import { recordMocha } from './runners/mocha.ts';
import { recordNodeTest } from './runners/node-test.ts';
import { recordVitest } from './runners/vitest.ts';
import { REFUSAL_FILE, RUNNER_VARIABLE, type RunnerName } from './variables.ts';

const RUNNERS: Record<RunnerName, () => void> = {
  jest: recordJest,
  mocha: recordMocha,
  'node:test': recordNodeTest,
  vitest: recordVitest,
};

if (TRACE_FOLDER !== '') start();

function start(): void {
  const childId = takeChildId();
  // Node then takes V8's counts as the process exits, where we can neither see the take nor leave the counts whole.
  if (process.env.NODE_V8_COVERAGE) {
    if (childId === undefined) attempt(() => openSync(join(TRACE_FOLDER, REFUSAL_FILE), 'w'));
    return;
  }
  watchProcess(childId !== undefined);
  if (childId === undefined) RUNNERS[process.env[RUNNER_VARIABLE] as RunnerName]?.();
  // `node --test` has no inspector. Its id is then never reported.
  else attempt(() => recordChild(childId));
}

function recordChild(id: number): void {
  enter({ kind: 'setup', id: childSetup(id) });
  recordFunctions({ isShared: false });
  flushAtExit(() => write({ context: START_UP, followed: id }));
}
