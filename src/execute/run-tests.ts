// Runs test commands one after another.
import type { Command } from '../languages/runner.ts';
import { invocationOf, requireTool } from './invocation.ts';
import { exitStatusOfSignal, runProcess } from './process.ts';

export interface TestRun {
  /** The exit status of the first command that failed, or 0 if none did. After a signal, 128 plus its number. */
  status: number;
  failed: Command[];
}

/** A failure does not stop the later commands, but a signal does. */
export async function runTests(
  root: string,
  commands: readonly Command[],
  onStart: (command: Command) => void,
): Promise<TestRun> {
  // Every runner is checked first, so that the user does not wait for other tests to learn that one is missing.
  const steps = commands.map((command) => ({ command, invocation: invocationOf(root, command) }));
  for (const { command, invocation } of steps) await requireTool(command, invocation);

  const run: TestRun = { status: 0, failed: [] };
  for (const { command, invocation } of steps) {
    onStart(command);
    const { status, interruption } = await runProcess(invocation);
    // An interrupted runner may exit with 0 although some tests never ran, so its own status is not used.
    if (interruption) return { ...run, status: exitStatusOfSignal(interruption) };
    if (status !== 0) run.failed.push(command);
    run.status ||= status;
  }
  return run;
}
