// `new Worker(url)`, which runs a module on another thread.
import type * as t from '@babel/types';
import { WORKER } from '../names.ts';
import { type Call, stringsIn } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** A script that runs as a worker gets its input in one of these ways. `worker.onmessage` is in the main thread. */
const WORKER_API =
  /\b(?:parentPort|workerData|importScripts)\b|(?:\b(?:self|globalThis)\b(?: as \w+\))?\.|(?<![.\w]))(?:on(?:message|connect)\b|postMessage\(|addEventListener\(\s*['"]message|expose\()/;

export function usesWorkerApi(text: string): boolean {
  return WORKER_API.test(text);
}

/** Records the call as a computed import, with the name of the file if it has one. False if it starts no worker. */
export function recordWorker(walk: Walk, node: Call, names: string[]): boolean {
  const [script, options] = node.arguments;
  if (!/^(?:Shared)?Worker$/.test(names.at(-1) ?? '') || runsText(options)) return false;
  const file = (script ? stringsIn(script) : []).findLast((text) => /\w\.[cm]?[jt]sx?$/.test(text));
  walk.computedImport(`${WORKER}${file ?? ''}`, node);
  return true;
}

/** With `{ eval: true }`, the first argument is code, which may load anything. */
function runsText(options: t.Node | undefined): boolean {
  const properties = options?.type === 'ObjectExpression' ? options.properties : [];
  return properties.some((each) => 'key' in each && 'name' in each.key && each.key.name === 'eval');
}
