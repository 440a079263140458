// Endpoints of FastAPI, Flask and Django, and the requests that tests send to them.
import type { Endpoint } from '../../../facts/http.ts';
import { EXTERNAL, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import {
  GENERAL_REQUESTS,
  HTTP_METHODS,
  recordEndpoint,
  recordRequest,
  routerBeingDefined,
} from '../../shared/http.ts';
import { stringsIn } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf } from './arguments.ts';
import type { Decorator } from './decorators.ts';
import { patternOf } from './string-patterns.ts';
import { namedValue } from './types.ts';
import { lastSegment, type Walk } from './walk.ts';

const DJANGO_PATH = /^django\.(?:conf\.)?urls\.(path|re_path|url)$/;
/** Functions that build the URL of a named endpoint. */
const BUILDS_URL = /^(?:reverse|reverse_lazy|url_for|url_path_for)$/;

/** Walks a call's arguments with `walkArguments`, and records the endpoint, mount or request that the call makes. */
export function withHttpFacts(walk: Walk, call: Syntax, name: string, walkArguments: () => ValueId[]): ValueId[] {
  // The call in `@app.get("/items")` declares an endpoint, and is no request.
  if (walk.inTest && call.slice(call.start - 1, call.start) !== '@') recordClientCall(walk, call, lastSegment(name));
  if (DJANGO_PATH.test(name) || lastSegment(name) === 'add_url_rule') {
    const { result, used } = walk.registering(walkArguments);
    recordUrlRule(walk, call, name, { handler: result.findLast((id) => id !== EXTERNAL) ?? UNKNOWN, used });
    return result;
  }
  recordRouterCall(walk, call, lastSegment(name));
  return walkArguments();
}

/** `client.get("/items")`, `client.request("POST", "/items")` or `reverse("shop:items")`. */
function recordClientCall(walk: Walk, call: Syntax, name: string): void {
  const args = argumentsOf(call);
  if (BUILDS_URL.test(name)) {
    const target = { name: patternOf(args[0]) };
    walk.facts.http.push({ kind: 'request', unit: walk.unitId, span: call.span, method: null, target });
  } else if (HTTP_METHODS.has(name) || GENERAL_REQUESTS.has(name)) {
    const url = keywordOf(call, 'url') ?? keywordOf(call, 'path') ?? args[name === 'request' ? 1 : 0];
    recordRequest(walk, call, HTTP_METHODS.has(name) ? name : null, patternOf(url));
  }
}

/** A test often keeps the URL in a variable before it sends the request: `url = f"/items/{item.id}"`. */
export function recordUrlVariable(walk: Walk, assignment: Syntax): void {
  if (walk.inTest && /(?:url|endpoint)$/i.test(assignment.get('left')?.text ?? ''))
    recordRequest(walk, assignment, null, patternOf(assignment.get('right')));
}

/** Django's `path("items/", views.index, name="index")` and `path("shop/", include(…))`, and Flask's `add_url_rule`. */
function recordUrlRule(
  walk: Walk,
  call: Syntax,
  name: string,
  { handler, used }: Pick<Endpoint, 'handler' | 'used'>,
): void {
  const [pattern, view] = argumentsOf(call);
  const isRegExp = /\.(?:re_path|url)$/.test(name);
  const path = isRegExp ? pathOfRegExp(patternOf(pattern)) : patternOf(pattern);
  const router = DJANGO_PATH.test(name) ? walk.module : receiverOf(walk, call);
  if (view?.type === 'call' && lastSegment(walk.dotted(view.get('function'))) === 'include') {
    const [included] = argumentsOf(view);
    const mounted = stringsIn(included)[0] ?? namedValue(walk, included);
    walk.facts.http.push({ kind: 'mount', router, prefix: path, mounted });
    return;
  }
  // The handler of `ItemView.as_view()` is the class, also in `login_required(ItemView.as_view())`.
  const [viewClass] = used
    .map((id) => walk.values.get(id))
    .flatMap((value) => (value.kind === 'member' && value.name === 'as_view' ? value.of : []));
  const endpointName = stringsIn(keywordOf(call, 'name') ?? keywordOf(call, 'endpoint'))[0] ?? null;
  recordEndpoint(walk, { router, methods: [], path, name: endpointName, handler: viewClass ?? handler, used });
}

/** `items/<pk>/` for `^items/(?P<pk>[0-9]+)/$`. */
function pathOfRegExp(source: string): string {
  return source.replace(/\((?:\?P<(\w+)>)?[^()]*\)/g, '<$1>').replace(/[$?\\^]/g, '');
}

/** `APIRouter(prefix="/items")`, `app.include_router(router, prefix="/api")` and Flask's calls of the same kinds. */
function recordRouterCall(walk: Walk, call: Syntax, name: string): void {
  const defines = name === 'APIRouter' || name === 'Blueprint';
  if (!defines && name !== 'include_router' && name !== 'register_blueprint') return;
  const written = keywordOf(call, 'prefix') ?? keywordOf(call, 'url_prefix');
  const prefix = written ? patternOf(written) : '';
  walk.facts.http.push(
    defines
      ? { kind: 'prefix', router: routerBeingDefined(walk) ?? UNKNOWN, prefix }
      : { kind: 'mount', router: receiverOf(walk, call), prefix, mounted: namedValue(walk, argumentsOf(call)[0]) },
  );
}

/** Whether it is `@router.get("/items")` or `@app.route("/items")`. */
export function isEndpointDecorator({ expression, dotted, name }: Decorator): boolean {
  const takesPath = HTTP_METHODS.has(name) || name === 'route' || name === 'api_route';
  return takesPath && dotted !== name && /^(?:\/|$)/.test(decoratorPath(expression));
}

/** Records the endpoints that a function's decorators define. Flask and FastAPI name them after the function. */
export function recordDecoratedEndpoints(
  walk: Walk,
  decorators: Decorator[],
  code: Pick<Endpoint, 'name' | 'handler' | 'used'>,
): void {
  for (const { expression, name: method } of decorators.filter(isEndpointDecorator)) {
    const listed = stringsIn(keywordOf(expression, 'methods')).map((text) => text.toLowerCase());
    const methods = HTTP_METHODS.has(method) ? [method] : keywordOf(expression, 'methods') ? listed : ['get'];
    const router = receiverOf(walk, expression);
    recordEndpoint(walk, { router, methods, path: decoratorPath(expression), ...code });
  }
}

function decoratorPath(call: Syntax): string {
  return patternOf(keywordOf(call, 'path') ?? argumentsOf(call)[0]);
}

function receiverOf(walk: Walk, call: Syntax): ValueId {
  return namedValue(walk, call.get('function')?.get('object'));
}
