// Runs one of the user's programs and waits for it. No shell is used, so its arguments need no quoting.

import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import crossSpawn from 'cross-spawn';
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

export interface ProcessResult {
  /** As in a shell: the exit code, or 128 plus the number of the signal that ended the program. */
  status: number;
  /** The signal that this process received and forwarded, if any. The caller should then start no more programs. */
  interruption: NodeJS.Signals | null;
}

/** Where stdout and stderr go: our terminal, nowhere, or an open file. */
type Output = 'inherit' | 'ignore' | number;

export const IS_WINDOWS = process.platform === 'win32';

const INTERRUPTIONS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const KILL_DELAY_MS = 5000;
const LAST_OUTPUT_MS = 1000;

/** Runs a program until it exits. A signal that this process receives meanwhile is forwarded to it. */
export async function runProcess(invocation: Invocation, output: Output = 'inherit'): Promise<ProcessResult> {
  const child = start(invocation, stdioFor(output));
  return forwardingSignals(child, () => waitFor('close', child, invocation));
}

/** As `runProcess`, and also returns what the program wrote to stdout. That is shown too, unless `quiet` is set. */
export async function runAndRead(invocation: Invocation, quiet: boolean): Promise<ProcessResult & { stdout: string }> {
  const child = start(invocation, ['inherit', 'pipe', 'inherit']);
  const chunks: Buffer[] = [];
  child.stdout?.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    if (!quiet) process.stdout.write(chunk);
  });
  const closed = new Promise((resolve) => child.once('close', resolve));
  const result = await forwardingSignals(child, () => waitFor('exit', child, invocation));
  // A server that a test has left running keeps the pipe open.
  await Promise.race([closed, delay(LAST_OUTPUT_MS, null, { ref: false })]);
  child.stdout?.destroy();
  return { ...result, stdout: Buffer.concat(chunks).toString() };
}

async function forwardingSignals(child: ChildProcess, wait: () => Promise<number>): Promise<ProcessResult> {
  let interruption: ProcessResult['interruption'] = null;
  const forward = (signal: NodeJS.Signals): void => {
    interruption = signal;
    signalGroup(child, signal);
  };
  const status = await withInterruptions(forward, wait);
  return { status, interruption };
}

/**
 * Runs a program until it exits or `abort` fires, and returns its exit status. On `abort` it sends SIGTERM, and SIGKILL
 * only after a delay. cargo-mutants needs that time to stop its tests, which are in other process groups and may be in
 * an endless loop.
 */
export async function runUntil(abort: AbortSignal, invocation: Invocation, output: Output): Promise<number> {
  const child = start(invocation, stdioFor(output));
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    signalGroup(child, 'SIGTERM');
    timer = setTimeout(signalGroup, KILL_DELAY_MS, child, 'SIGKILL');
  };
  abort.addEventListener('abort', stop);
  try {
    return await waitFor('close', child, invocation);
  } finally {
    abort.removeEventListener('abort', stop);
    clearTimeout(timer);
    // The program's workers may still be running after it has exited.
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

/** The exit status that a shell reports for a program that the signal ended: 130 for SIGINT. */
export function exitStatusOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/**
 * Starts the program in a new process group. We can then signal its workers too, and Ctrl+C reaches it only once:
 * from us, and not also from the terminal.
 */
function start({ args: [program = '', ...args], cwd, env }: Invocation, stdio: StdioOptions): ChildProcess {
  // cross-spawn is for scripts such as `vitest.cmd`. It cannot find an `.exe` that is a Microsoft Store alias, and
  // would report the exit status 1 of a failed test as a missing program.
  const spawnProgram = /\.exe$/i.test(program) ? spawn : crossSpawn;
  return spawnProgram(program, args, { cwd, env, stdio, detached: !IS_WINDOWS });
}

function stdioFor(output: Output): StdioOptions {
  return [output === 'inherit' ? output : 'ignore', output, output];
}

async function waitFor(event: 'close' | 'exit', child: ChildProcess, { args }: Invocation): Promise<number> {
  try {
    const [code, signal] = await once(child, event);
    return code ?? exitStatusOfSignal(signal);
  } catch (error) {
    throw new InputError(`Cannot start ${args[0]}: ${messageOf(error)}. Check that it is installed.`);
  }
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  // `kill` throws if every process of the group has exited already.
  if (!IS_WINDOWS) orNull(() => process.kill(-pid, signal));
  // On Windows the console has sent Ctrl+C to every process already.
  else if (signal !== 'SIGINT') crossSpawn.sync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
}
