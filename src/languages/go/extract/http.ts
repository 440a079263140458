// Endpoints of net/http, chi, Gin, Echo, Fiber and gorilla/mux, and the requests that tests send to them.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import { HTTP_METHODS, recordEndpoint, recordRequest } from '../../shared/http.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, calleeOf, stringOf } from '../syntax.ts';
import { pathOf } from './file-paths.ts';
import type { Walk } from './walk.ts';

/** `"/items"`, or net/http's `"GET /items"`. */
const ROUTE = /^(?:([A-Z]+) +)?(\/.*)$/;
const NEW_REQUEST = /^net\/http(?:\/httptest)?\.NewRequest(WithContext)?$/;

/** Walks a call's arguments with `walkArguments`, and records the endpoint, mount or request that the call makes. */
export function withHttpFacts(walk: Walk, call: Syntax, name: string, walkArguments: () => ValueId[]): ValueId[] {
  const args = argumentsOf(call);
  const verb = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  if (walk.inTest) recordClientCall(walk, call, name, verb);
  const [, prefix, path] = ROUTE.exec(stringOf(args[0]) ?? '') ?? [];
  const isOfRouter = name.startsWith('.') || name.startsWith('net/http.Handle');
  if (path === undefined || args.length < 2 || !isOfRouter) return walkArguments();
  const receiver = calleeOf(call)?.get('operand');
  const router = receiver?.type === 'identifier' && name.startsWith('.') ? walk.name(receiver.text) : UNKNOWN;
  if (!HTTP_METHODS.has(verb) && !/^(?:handle(?:func)?|any|all|mount)$/.test(verb)) return walkArguments();
  const { result, used } = walk.registering(walkArguments);
  const methods = HTTP_METHODS.has(verb) ? [verb] : prefix ? [prefix.toLowerCase()] : [];
  const handler = result.at(-1) ?? UNKNOWN;
  if (verb === 'mount') walk.facts.http.push({ kind: 'mount', router, prefix: path, mounted: handler });
  else recordEndpoint(walk, { router, methods, path, name: null, handler, used });
  return result;
}

/** `httptest.NewRequest(http.MethodGet, "/items", nil)` or `http.Get(server.URL + "/items")`. */
function recordClientCall(walk: Walk, call: Syntax, name: string, verb: string): void {
  const match = NEW_REQUEST.exec(name);
  const args = argumentsOf(call).slice(match?.[1] ? 1 : 0);
  const isShorthand = HTTP_METHODS.has(verb) && (name.startsWith('net/http.') || args[0]?.type === 'binary_expression');
  if (!match && !isShorthand) return;
  const method = match
    ? (/(\w+?)"?$/.exec(args[0]?.text.replace('http.Method', '') ?? '')?.[1]?.toLowerCase() ?? '')
    : verb;
  const { base, pattern } = pathOf(walk, args[match ? 1 : 0]);
  recordRequest(walk, call, HTTP_METHODS.has(method) ? method : null, base.kind === 'cwd' ? pattern : `*${pattern}`);
}
