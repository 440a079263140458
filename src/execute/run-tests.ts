// Runs test commands one after another.

import type { Command } from '../languages/runner.ts';
import { requireTool, startOf } from './invocation.ts';
import { JoinedReports } from './joined-reports.ts';
import {
  exitStatusOfSignal,
  type Invocation,
  type ProcessResult,
  runAndRead,
  runProcess,
  withInterruptions,
} from './process.ts';

/** A command whose caller may need its result before the next one starts. */
export interface Step extends Command {
  /** Its arguments, if they depend on the results of earlier steps. Null leaves the step out. */
  finalArgs?(): string[] | null;
  onEnd?(result: StepResult): void | Promise<void>;
  /** Its stdout is only for `onEnd`. */
  quiet?: boolean;
}

export interface StepResult {
  status: number;
  stdout: string;
  seconds: number;
}

export interface TestRun {
  /** The exit status of the first command that failed, or 0 if none did. After a signal, 128 plus its number. */
  status: number;
  /** A signal stopped the run. */
  interrupted?: boolean;
  failed: Command[];
  /** The commands that ran no test, because the project's own filter or a skip leaves out all that were selected. */
  empty: Command[];
}

/** A failure does not stop the later commands, but a signal does. */
export async function runTests(
  root: string,
  steps: readonly Step[],
  onStart: (command: Command) => void,
): Promise<TestRun> {
  // Every runner is checked first, so that the user does not wait for other tests to learn that one is missing.
  const starts = steps.map((step) => ({ step, start: startOf(root, step) }));
  for (const { step, start } of starts) await requireTool(step, start);

  const run: TestRun = { status: 0, failed: [], empty: [] };
  const reports = new JoinedReports(root);
  for (const { step, start } of starts) {
    const args = step.finalArgs?.();
    if (args === null) continue;
    const command = args ? { ...step, args } : step;
    onStart(command);
    const { status, interruption } = await reports.around(step, () =>
      runStep(step, (args ? startOf(root, command) : start).invocation),
    );
    // An interrupted runner may exit with 0 although some tests never ran, so its own status is not used.
    if (interruption) return { ...run, status: exitStatusOfSignal(interruption), interrupted: true };
    if (status === command.emptyStatus) run.empty.push(command);
    else if (status !== 0) {
      run.failed.push(command);
      run.status ||= status;
    }
  }
  return run;
}

async function runStep({ onEnd, quiet = false }: Step, invocation: Invocation): Promise<ProcessResult> {
  if (!onEnd) return runProcess(invocation);
  const began = performance.now();
  let { status, stdout, interruption } = await runAndRead(invocation, quiet);
  const seconds = (performance.now() - began) / 1000;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruption = signal;
  };
  if (!interruption) await withInterruptions(interrupt, async () => onEnd({ status, stdout, seconds }));
  return { status, interruption };
}
