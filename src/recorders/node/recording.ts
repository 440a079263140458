// Starts recording in this process or thread.
import { syncBuiltinESMExports } from 'node:module';
import type { TraceContext } from '../trace.ts';
import { type Facts, START_UP } from './activity.ts';
import { watchChildren } from './children.ts';
import { watchSharedModules } from './commonjs.ts';
import { flush, note, noteTake } from './contexts.ts';
import { startCounting, type Take, watchOtherSessions } from './counters.ts';
import { watchFileReads } from './file-reads.ts';
import { attempt } from './originals.ts';
import { openTrace, write } from './output.ts';
import { watchPendingWork } from './pending-work.ts';
import { hasRun, isTopLevel } from './positions/ranges.ts';
import { positionsOf, type Script, scriptOf, watchScripts } from './scripts.ts';
import { wrap } from './wrap.ts';

interface Settings {
  /** Several test files use the same modules. */
  isShared: boolean;
  /** For a runner that gives each test file its own copy of every script: the context that a new script belongs to. */
  ownerOfNewScript?(): TraceContext;
}

let settings: Settings | undefined;
const owners = new WeakMap<Script, TraceContext>();

/** Installs what must be in place before any other code runs. */
export function watchProcess(isChild: boolean): void {
  attempt(watchOtherSessions);
  watchFileReads(() => settings?.isShared ?? false);
  watchChildren(isChild);
  syncBuiltinESMExports();
}

/** Starts to note the functions that run, or resumes after `stopCounting`. */
export function recordFunctions(given: Settings): void {
  if (!settings) {
    settings = given;
    attempt(openTrace);
    let hasStarted = false;
    watchScripts((script) => {
      const owner = given.ownerOfNewScript?.();
      // What an earlier script ran is lost, and one that belongs to no test file may serve any.
      if (!hasStarted || owner === START_UP) note({ loaded: [script.file], unobserved: [script.file] });
      else if (owner) owners.set(script, owner);
    });
    hasStarted = true;
    if (given.isShared) {
      watchPendingWork();
      watchSharedModules();
    }
  }
  const lose = (): void =>
    given.isShared ? write({ context: START_UP, unfollowed: true }) : note({ unfollowed: true });
  startCounting({ reusesModules: given.isShared, receive, lose });
}

/** Writes the rest of the trace after the project's own `exit` listeners, and then calls `listener`. */
export function flushAtExit(listener?: (code: number) => void): void {
  let hasExited = false;
  const finish = (code: unknown): void => {
    if (hasExited) return;
    hasExited = true;
    flush();
    listener?.(Number(code ?? 0));
  };
  wrap(process, 'emit', (call, [event, code]) => {
    if (event !== 'exit') return call();
    const result = call();
    finish(process.exitCode ?? code);
    return result;
  });
  // A listener that calls `process.exit` never returns.
  wrap(process, 'reallyExit', (call, [code]) => {
    finish(code);
    return call();
  });
}

function receive(take: Take): void {
  const modules: string[] = [];
  for (const coverage of take) {
    const script = scriptOf(coverage);
    if (!script) continue;
    const { file } = script;
    const entered = coverage.functions.filter(hasRun);
    const facts: Facts = {};
    if (entered.some(isTopLevel)) {
      facts.loaded = [file];
      modules.push(file);
    }
    if (!entered.every(isTopLevel)) {
      const positions = positionsOf(script, coverage);
      // Any position will do to show that a build's output ran.
      facts.ran = { [file]: positions ?? [[1]] };
      if (!positions) facts.unobserved = [file];
    }
    const owner = owners.get(script);
    if (owner) write({ context: owner, ...facts });
    else note(facts);
  }
  noteTake(settings?.isShared ? modules : []);
}
