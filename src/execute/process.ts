// Runs one of the user's programs to its end, with no shell between us and its arguments.

import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import spawn from 'cross-spawn';
import { orNull } from '../repo/disk.ts';
import { InputError, messageOf } from '../support/errors.ts';

export interface Invocation {
  /** The program, then its arguments. */
  args: readonly string[];
  /** Absolute. */
  cwd: string;
  /** The whole environment. */
  env: NodeJS.ProcessEnv;
}

export interface Outcome {
  /** As a shell gives it: the exit code, or 128 plus the number of the signal that ended the program. */
  status: number;
  /** The signal that we were sent and passed on. The caller should start nothing more. */
  interruption: NodeJS.Signals | null;
}

/** Where stdout and stderr go: our terminal, nowhere, or an open file. */
type Output = 'inherit' | 'ignore' | number;

export const IS_WINDOWS = process.platform === 'win32';

const INTERRUPTIONS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const GRACE_MS = 5000;

export async function runProcess(invocation: Invocation, output: Output = 'inherit'): Promise<Outcome> {
  const child = start(invocation, output);
  let interruption: Outcome['interruption'] = null;
  const forward = (signal: NodeJS.Signals): void => {
    interruption = signal;
    signalGroup(child, signal);
  };
  const status = await withInterruptions(forward, () => endOf(child, invocation));
  return { status, interruption };
}

/**
 * The exit status. On `abort` it asks before it kills: cargo-mutants starts each test in a process group of its own,
 * which only it can end, and a mutant may well loop for ever.
 */
export async function runUntil(abort: AbortSignal, invocation: Invocation, output: Output): Promise<number> {
  const child = start(invocation, output);
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    signalGroup(child, 'SIGTERM');
    timer = setTimeout(signalGroup, GRACE_MS, child, 'SIGKILL');
  };
  abort.addEventListener('abort', stop);
  try {
    return await endOf(child, invocation);
  } finally {
    abort.removeEventListener('abort', stop);
    clearTimeout(timer);
    // Workers can outlive the program.
    if (!IS_WINDOWS) signalGroup(child, 'SIGKILL');
  }
}

/** While `work` runs, a signal that would end this process goes to `handle` instead. */
export async function withInterruptions<T>(
  handle: (signal: NodeJS.Signals) => void,
  work: () => Promise<T>,
): Promise<T> {
  for (const signal of INTERRUPTIONS) process.on(signal, handle);
  try {
    return await work();
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, handle);
  }
}

export function statusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** In a process group of its own, so that a signal reaches the runner's workers too, and reaches each only once. */
function start({ args: [program = '', ...args], cwd, env }: Invocation, output: Output): ChildProcess {
  const input = output === 'inherit' ? output : 'ignore';
  return spawn(program, args, { cwd, env, stdio: [input, output, output], detached: !IS_WINDOWS });
}

async function endOf(child: ChildProcess, { args }: Invocation): Promise<number> {
  try {
    const [code, signal] = await once(child, 'close');
    return code ?? statusOf(signal);
  } catch (error) {
    throw new InputError(`Cannot start ${args[0]}: ${messageOf(error)}. Check that it is installed.`);
  }
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  // The group may be gone by now.
  if (!IS_WINDOWS) orNull(() => process.kill(-pid, signal));
  // On Windows the console has sent Ctrl+C to every process already.
  else if (signal !== 'SIGINT') spawn.sync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
}
