// What `record` needs for one family of runners. A new family is one file that implements this, and one row in `index.ts`.
import { fileURLToPath } from 'node:url';
import type { Command, Runner } from '../../languages/runner.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import type { TestRun } from '../run-tests.ts';

export interface Recorder {
  /** The names of the runners that it records. */
  runners: readonly string[];
  /** Which of them a command of `test_commands` starts. Each of its words is given without its folder. */
  runnerIn?(words: readonly string[]): string | undefined;
  /** Prints the version of what runs the tests. `version` matches the part that must be the same for a recording to hold. */
  runtime: { name: string; args: string[]; version: RegExp };
  /** A sentence for when no test left a record, on what the recorder needs and cannot check beforehand. */
  requirement?: string;
  /** Runs no test. Throws an `InputError` if a tool is missing, or if recording would alter the project's coverage. */
  prepare(job: RecordJob): Promise<RecordPlan>;
}

export interface RecordJob {
  /** The repository root. */
  root: string;
  workspace: Workspace;
  runner: Runner;
  files: readonly SourceFile[];
  /** The commands that run some of the files without recording, with the user's arguments. */
  commandsFor(files: readonly SourceFile[]): Command[];
  /** Creates an empty trace folder. A command that is given it in `TRACE_FOLDER_VARIABLE` has its own start-up context. */
  newTraceFolder(): string;
}

export interface RecordPlan {
  /** The caller adds `ROOT_VARIABLE` to each, and a new trace folder unless it has one. */
  commands: Command[];
  /** Turns what other tools wrote into traces, after the commands have run. */
  collect?(run: TestRun): Promise<void>;
}

/** The absolute path of a file in `dist/recorders/`. */
export function recorderPath(name: string): string {
  return fileURLToPath(new URL(`./recorders/${name}`, import.meta.url));
}
