// Runs one of the user's programs to its end, with no shell between us and its arguments.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import spawn from 'cross-spawn';
import { InputError, messageOf } from '../support/errors.ts';

export interface Invocation {
  /** The program, then its arguments. */
  args: readonly string[];
  /** Absolute. */
  cwd: string;
  /** The whole environment. */
  env: NodeJS.ProcessEnv;
}

export interface ProcessOptions {
  /** An open file for stdout and stderr. By default the program shares our terminal. */
  output?: number | 'ignore';
  timeoutMs?: number;
}

export interface Outcome {
  /** As a shell gives it: the exit code, or 128 plus the number of the signal that ended the program. */
  status: number;
  timedOut: boolean;
  /** The signal that we were sent and passed on. The caller should start nothing more. */
  interruption: NodeJS.Signals | null;
}

export const IS_WINDOWS = process.platform === 'win32';

const FORWARDED: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

export async function runProcess(invocation: Invocation, options: ProcessOptions = {}): Promise<Outcome> {
  const child = start(invocation, options);
  const outcome: Outcome = { status: 0, timedOut: false, interruption: null };
  const forward = (signal: NodeJS.Signals): void => {
    outcome.interruption = signal;
    signalAll(child, signal);
  };
  const expire = (): void => {
    outcome.timedOut = true;
    signalAll(child, 'SIGKILL');
  };
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(expire, options.timeoutMs);
  for (const signal of FORWARDED) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'close');
    return { ...outcome, status: code ?? statusOf(signal) };
  } catch (error) {
    throw new InputError(`Cannot start ${invocation.args[0]}: ${messageOf(error)}. Check that it is installed.`);
  } finally {
    clearTimeout(timer);
    for (const signal of FORWARDED) process.off(signal, forward);
  }
}

export function statusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** In a process group of its own, so that a signal reaches the runner's workers too, and reaches each only once. */
function start({ args: [program = '', ...args], cwd, env }: Invocation, { output }: ProcessOptions): ChildProcess {
  return spawn(program, args, {
    cwd,
    env,
    stdio: output === undefined ? 'inherit' : ['ignore', output, output],
    detached: !IS_WINDOWS,
  });
}

function signalAll({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, signal);
    // On Windows the console has sent Ctrl+C to every process already.
    else if (signal !== 'SIGINT') spawn.sync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
