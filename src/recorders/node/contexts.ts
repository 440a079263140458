// Credits what happens to the contexts that are running.
import type { TraceContext } from '../trace.ts';
import { Activity, type Facts, START_UP } from './activity.ts';
import { take } from './counters.ts';
import { newId } from './originals.ts';
import { write } from './output.ts';
import { newWork, type Work } from './pending-work.ts';

interface Scope {
  contexts: TraceContext[];
  /** In a shared process, the modules whose top-level code started in it. Their later loaders depend on it too. */
  modules: Set<string>;
  activity: Activity;
  /** The timers, requests and connections that it started and that have not ended. */
  work: Work[];
  /** Set if it ended while another session held V8's counts. It is complete once that session has taken them. */
  awaitedTake?: number;
}

let base = newScope([START_UP]);
/** The CommonJS modules that are loading, the innermost last. */
const loads: Scope[] = [];
/** The scopes that have ended, but whose code may still run or is in no take yet. */
let unfinished: Scope[] = [];
/** What counts for each new context: the child processes that are still running. */
export const inherited = new Set<Facts>();

export function currentContexts(): readonly TraceContext[] {
  return base.contexts;
}

export function isInTest(): boolean {
  return base.contexts.some(({ kind }) => kind !== 'start-up');
}

/** The work that the contexts which have ended left behind. */
export function leftoverWork(): Work[] {
  return unfinished.flatMap(({ work }) => work);
}

export function note(facts: Facts): void {
  for (const { activity } of [loads.at(-1) ?? base, ...unfinished]) activity.add(facts);
}

/** Called after the facts of a take are noted, with the modules that it shows to have started. */
export function noteTake(modules: readonly string[]): void {
  const waiting = unfinished.filter(({ awaitedTake }) => awaitedTake !== undefined);
  for (const scope of [loads.at(-1) ?? base, ...waiting]) for (const file of modules) scope.modules.add(file);
  for (const scope of waiting) {
    writeScope(scope);
    write({ context: START_UP, followed: scope.awaitedTake });
    scope.awaitedTake = undefined;
  }
}

/** What the running context has done also counts for another. */
export function alsoCredit(context: TraceContext): void {
  base.contexts.push(context);
}

/**
 * Ends the running context, writes it and starts the next. `isTaken`: the caller knows that another session has just
 * taken the counts.
 */
export function enter(context: TraceContext, isTaken = false): void {
  end(base, isTaken);
  base = newScope([context]);
  for (const facts of inherited) base.activity.add(facts);
}

/** Writes all that is known, in case the process is killed or is about to exit. */
export function flush(isTaken = false): void {
  // A module can call `process.exit` as it loads.
  while (loads.length > 0) endLoad();
  const { contexts } = base;
  enter(START_UP, isTaken);
  base.contexts = contexts;
  unfinished.forEach(writeScope);
}

export function loadDepth(): number {
  return loads.length;
}

/** What runs until `endLoad` counts for every test that loads the module. */
export function startLoad(file: string): void {
  settle(false);
  loads.push({ ...newScope([]), modules: new Set([file]) });
}

export function endLoad(): void {
  const scope = loads.at(-1);
  if (!scope) return;
  const facts = end(scope, false);
  loads.pop();
  note(facts);
}

function end(scope: Scope, isTaken: boolean): Facts {
  if (!settle(isTaken)) {
    scope.awaitedTake = newId();
    scope.activity.add({ started: [scope.awaitedTake] });
  }
  const facts = writeScope(scope);
  if (isUnfinished(scope)) unfinished.push(scope);
  return facts;
}

/** Credits all that has happened so far. False if V8's counts could not be taken. */
function settle(isTaken: boolean): boolean {
  const hasCounts = isTaken || take();
  // Any of the work that was pending may have started the new work.
  const started = newWork();
  for (const scope of [loads.at(-1) ?? base, ...unfinished]) {
    // A module's interval or connection never ends, and would make every test depend on all that the others run.
    const isTest = scope.contexts.some(({ kind }) => kind === 'file');
    scope.work = [...scope.work, ...started].filter((work) => work.isPending() && (isTest || !work.mayBeEndless));
  }
  for (const scope of unfinished) if (!isUnfinished(scope)) writeScope(scope);
  unfinished = unfinished.filter(isUnfinished);
  return hasCounts;
}

function isUnfinished({ work, awaitedTake }: Scope): boolean {
  return work.length > 0 || awaitedTake !== undefined;
}

function writeScope(scope: Scope): Facts {
  const facts = scope.activity.facts();
  scope.activity = new Activity();
  for (const context of scope.contexts) write({ context, ...facts });
  if (scope.modules.size > 0) write({ context: { kind: 'load', modules: [...scope.modules] }, ...facts });
  return facts;
}

function newScope(contexts: TraceContext[]): Scope {
  return { contexts, modules: new Set(), activity: new Activity(), work: [] };
}
