// Runs test commands one after another.
import type { Command } from '../languages/runner.ts';
import { invocationOf, requireModule } from './invocation.ts';
import { runProcess, statusOf } from './process.ts';

export interface TestRun {
  /** That of the first command to fail, so that a later pass hides nothing. */
  status: number;
  failed: Command[];
}

/** A failure does not stop the later commands, but a signal does. */
export async function runTests(
  root: string,
  commands: readonly Command[],
  announce: (command: Command) => void,
): Promise<TestRun> {
  // A runner that is missing is reported before any other has taken its time.
  const steps = commands.map((command) => ({ command, invocation: invocationOf(root, command) }));
  for (const { command, invocation } of steps) await requireModule(command, invocation);

  const run: TestRun = { status: 0, failed: [] };
  for (const { command, invocation } of steps) {
    announce(command);
    const { status, interruption } = await runProcess(invocation);
    // A runner may stop politely with 0, but the tests that it never reached have not passed.
    if (interruption) return { ...run, status: statusOf(interruption) };
    if (status !== 0) run.failed.push(command);
    run.status ||= status;
  }
  return run;
}
