// What the extractors share to record URLs and their handlers.
import type { Endpoint } from '../../facts/http.ts';
import type { ValueId } from '../../facts/ids.ts';
import { wordSet } from '../../support/name-lists.ts';
import type { FactsBuilder } from './facts-builder.ts';
import { type Located, spanOf } from './walk-state.ts';

export const HTTP_METHODS = wordSet('get post put patch delete head options');
/** Methods of test clients and browsers that take a URL, and whose name does not give the HTTP method. */
export const GENERAL_REQUESTS = wordSet('request fetch open inject goto visit');

/** A scheme and a host, or computed text in their place: `http://localhost:8000` or `${base}`. */
const ORIGIN = /^(?:\w+:\/\/[^/]*|\*+)/;

/** Records a request if `url` has the form of one: `/items`, `http://localhost/items` or `${base}/items`. */
export function recordRequest(walk: FactsBuilder, node: Located, method: string | null, url: string): void {
  const path = url.replace(ORIGIN, (origin) => (origin.startsWith('*') ? '*' : ''));
  if (/^\*?\//.test(path))
    walk.facts.http.push({ kind: 'request', unit: walk.unitId, span: spanOf(node), method, target: { url: path } });
}

export function recordEndpoint(walk: FactsBuilder, endpoint: Omit<Endpoint, 'kind' | 'unit'>): void {
  walk.facts.http.push({ kind: 'endpoint', unit: walk.unitId, ...endpoint });
}

/** The router that a call in a top-level initialiser creates: `router` in `const router = new Hono().get(…)`. */
export function routerBeingDefined(walk: FactsBuilder): ValueId | null {
  return walk.unit.kind === 'variable' ? walk.values.unit(walk.unitId) : null;
}
