// Runs test commands one after another.

import type { Command } from '../languages/runner.ts';
import { requireTool, startOf } from './invocation.ts';
import { exitStatusOfSignal, runProcess } from './process.ts';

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
  commands: readonly Command[],
  onStart: (command: Command) => void,
): Promise<TestRun> {
  // Every runner is checked first, so that the user does not wait for other tests to learn that one is missing.
  const steps = commands.map((command) => ({ command, start: startOf(root, command) }));
  for (const { command, start } of steps) await requireTool(command, start);

  const run: TestRun = { status: 0, failed: [], empty: [] };
  for (const { command, start } of steps) {
    onStart(command);
    const { status, interruption } = await runProcess(start.invocation);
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
