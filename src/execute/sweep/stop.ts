// Stops a sweep when its time is up or the user interrupts it, and stops the tool that is then running.
import { once } from 'node:events';
import spawn from 'cross-spawn';
import { orNull } from '../../repo/disk.ts';
import { type Invocation, IS_WINDOWS, statusOf } from '../process.ts';

const INTERRUPTIONS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const GRACE_MS = 5000;
/** A longer delay overflows a timer, which then fires at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** The reason of the signal that `withStop` gives. */
export type Stop = 'time_budget' | NodeJS.Signals;

/** While `work` runs, a signal does not end this process, so that it can clean up. */
export async function withStop<T>(budgetMs: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (reason: Stop): void => controller.abort(reason);
  const timer = setTimeout(stop, Math.min(budgetMs, MAX_DELAY_MS), 'time_budget');
  for (const name of INTERRUPTIONS) process.on(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    for (const name of INTERRUPTIONS) process.off(name, stop);
  }
}

/**
 * The exit status. Unlike `runProcess`, it asks before it kills: cargo-mutants starts each test in a process group of
 * its own, which only it can end, and a mutant may well loop for ever.
 */
export async function runUntil(signal: AbortSignal, { args, cwd, env }: Invocation, log: number): Promise<number> {
  const [program = '', ...rest] = args;
  const child = spawn(program, rest, { cwd, env, stdio: ['ignore', log, log], detached: !IS_WINDOWS });
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    endGroup(child.pid, 'SIGTERM');
    timer = setTimeout(endGroup, GRACE_MS, child.pid, 'SIGKILL');
  };
  signal.addEventListener('abort', stop);
  try {
    const [code, ending] = await once(child, 'close');
    return code ?? statusOf(ending);
  } finally {
    signal.removeEventListener('abort', stop);
    clearTimeout(timer);
    // Workers can outlive the tool.
    if (!IS_WINDOWS) endGroup(child.pid, 'SIGKILL');
  }
}

function endGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) spawn.sync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
  else orNull(() => process.kill(-pid, signal));
}
