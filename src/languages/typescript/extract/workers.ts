// `new Worker(url)`, which runs a module on another thread.
import type * as t from '@babel/types';
import { anyOf } from '../../../support/name-lists.ts';
import { WORKER } from '../names.ts';
import { type Call, type CalleeName, stringsIn } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** What comes before a global: `self.`, or nothing. `worker.onmessage` is in the main thread. */
const BEFORE_GLOBAL = /\b(?:self|globalThis)\b(?: as \w+\))?\.|(?<![.\w])/;
const MESSAGE_API = /on(?:message|connect)\b|postMessage\(|addEventListener\(\s*['"]message|expose\(/;
/** A script that runs as a worker gets its input in one of these ways. */
const WORKER_API = anyOf(
  /\b(?:parentPort|workerData|importScripts)\b/,
  new RegExp(`(?:${BEFORE_GLOBAL.source})(?:${MESSAGE_API.source})`),
);
/** Much quicker to search for, since each alternative starts with plain text. */
const MAY_USE_WORKER_API =
  /parentPort|workerData|importScripts|onmessage|onconnect|postMessage|addEventListener|expose\(/;

export function usesWorkerApi(text: string): boolean {
  return MAY_USE_WORKER_API.test(text) && WORKER_API.test(text);
}

/** Records the call as a computed import, with the name of the file if it has one. False if it starts no worker. */
export function recordWorker(walk: Walk, node: Call, { last }: CalleeName): boolean {
  if (last !== 'Worker' && last !== 'SharedWorker') return false;
  const [script, options] = node.arguments;
  if (runsText(options)) return false;
  const file = (script ? stringsIn(script) : []).findLast((text) => /\w\.[cm]?[jt]sx?$/.test(text));
  walk.computedImport(`${WORKER}${file ?? ''}`, node);
  return true;
}

/** With `{ eval: true }`, the first argument is code, which may load anything. */
function runsText(options: t.Node | undefined): boolean {
  const properties = options?.type === 'ObjectExpression' ? options.properties : [];
  return properties.some((each) => 'key' in each && 'name' in each.key && each.key.name === 'eval');
}
