// The environment variables that only the Node recorder uses.

/** Holds a `RunnerName`. */
export const RUNNER_VARIABLE = 'TESTREACH_RECORD_RUNNER';
export type RunnerName = 'jest' | 'mocha' | 'node:test' | 'vitest';

/** The id that a test's process gave to its child. */
export const CHILD_VARIABLE = 'TESTREACH_RECORD_NODE_CHILD';

/** A process that finds `NODE_V8_COVERAGE` set records nothing, and creates this file in the trace folder. */
export const REFUSAL_FILE = 'node-v8-coverage';
