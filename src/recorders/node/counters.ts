// V8's counts of calls. There is one set for each thread, and a take resets it for every reader. So while the runner or a
// test measures coverage, the recorder never takes, and copies the results of the other reader's takes.
import type { Profiler, Session } from 'node:inspector';
import { attempt } from './originals.ts';
import { inspector, isOwn, post } from './session.ts';
import { wrap } from './wrap.ts';

export type Take = Profiler.ScriptCoverage[];

interface Reader {
  /**
   * A module is used by several test files. V8's block mode is faster, because it leaves the optimiser on, but it omits
   * an optimised function from later takes. So it serves only where a function's first take is all that matters.
   */
  reusesModules: boolean;
  receive(take: Take): void;
  /** Some calls will be in no take. */
  lose(): void;
}

const ENDS_COUNTING = new Set(['Profiler.stopPreciseCoverage', 'Profiler.disable']);

let reader: Reader | undefined;
let isCounting = false;
/** The other sessions that count, each with its settings. */
const others = new Map<Session, Profiler.StartPreciseCoverageParameterType>();
let takesByOthers = 0;

export function startCounting(newReader: Reader): void {
  reader = newReader;
  resume();
}

/** Drops the calls since the last take. */
export function stopCounting(): void {
  reader = undefined;
  pause();
}

/** Gives the reader the calls since the last take. False if that has to wait for another session's take. */
export function take(): boolean {
  if (!reader) return true;
  if (others.size > 0) return false;
  const answer = attempt(() => post<{ result: Take }>('Profiler.takePreciseCoverage'));
  if (answer) reader.receive(answer.result);
  else reader.lose();
  return true;
}

export function hasOtherReader(): boolean {
  return others.size > 0;
}

export function countOfOtherTakes(): number {
  return takesByOthers;
}

/** Must be called before any other code can use the inspector. */
export function watchOtherSessions(): void {
  const { prototype } = inspector().Session;
  wrap<Session>(prototype, 'post', (call, args, session) => {
    const [method, parameters] = args;
    if (isOwn(session)) return call();
    if (method === 'Profiler.takePreciseCoverage') return call(withCopiedResult(args));
    if (ENDS_COUNTING.has(String(method))) return endOther(session, call);
    if (method !== 'Profiler.startPreciseCoverage') return call();
    // Starting resets the counts, and the other session must find V8 as it would without us.
    if (others.size > 0) reader?.lose();
    pause();
    const result = call();
    others.set(session, typeof parameters === 'object' ? { ...parameters } : {});
    resume();
    return result;
  });
  wrap<Session>(prototype, 'disconnect', (call, _, session) => (isOwn(session) ? call() : endOther(session, call)));
}

/** Even a session that only made a CPU profile turns the counts off for everyone when it ends. */
function endOther(session: Session, call: () => unknown): unknown {
  if (!others.has(session) && others.size > 0) {
    reader?.lose();
    return call();
  }
  // It will take no more, so one take of ours cannot harm it.
  if (others.size === 1 && reader) session.post('Profiler.takePreciseCoverage');
  pause();
  try {
    return call();
  } finally {
    others.delete(session);
    resume();
  }
}

function withCopiedResult(args: unknown[]): unknown[] {
  const callback = args.find((arg) => typeof arg === 'function');
  const copy = (error: Error | null, answer?: { result: Take }): void => {
    if (answer) {
      takesByOthers++;
      reader?.receive(answer.result);
    }
    callback?.(error, answer);
  };
  return [args[0], typeof args[1] === 'function' ? undefined : args[1], copy];
}

function pause(): void {
  if (!isCounting) return;
  take();
  post('Profiler.stopPreciseCoverage');
  isCounting = false;
}

function resume(): void {
  if (!reader || isCounting) return;
  for (const { callCount, detailed } of others.values()) {
    // With no counts, V8 reports a function only once in the life of the process.
    if (!callCount) reader.lose();
    if (detailed && reader.reusesModules) turnOptimiserOff();
  }
  if (others.size > 0) return;
  post('Profiler.enable');
  post('Profiler.startPreciseCoverage', { callCount: true, detailed: !reader.reusesModules });
  isCounting = true;
}

function turnOptimiserOff(): void {
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString('--no-turbofan');
  setFlagsFromString('--no-maglev');
}
