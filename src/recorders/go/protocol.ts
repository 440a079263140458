// What `record` tells the program that starts Go's test binaries, and what that reports.

/** The file in the trace folder that holds a `Plan`. */
export const PLAN_FILE = 'go-plan.json';
/** Each test binary gets a file with this extension in the trace folder, with a `BinaryRun` on each line. */
export const RUNS_EXTENSION = '.go-runs';
/** It is instrumented too, so that a profile shows whether a test, or a library for it, started a process. */
export const PROCESS_PACKAGE = 'os/exec';

export interface Plan {
  /** The limit for one start of a binary, as `-timeout` takes it. */
  timeout: string;
  /** By absolute folder. */
  packages: Record<string, PackagePlan>;
}

export interface PackagePlan {
  /** The tests of each file. */
  names: (readonly string[])[];
  hasTestMain: boolean;
}

export interface BinaryRun {
  /** Absolute. */
  folder: string;
  /** `together`: as `go test` asked. `alone`: only `names`. `main`: no test, so only `init` functions and `TestMain`. */
  kind: 'together' | 'alone' | 'main';
  names: readonly string[];
  status: number;
  seconds: number;
  /** For `alone`: each of `names` passed, and skipped no subtest. */
  isComplete: boolean;
  /** The lines of its cover profile for the blocks that ran. Null if it wrote none. */
  blocks: string | null;
  /** What `-test.testlogfile` wrote. */
  log: string;
}
