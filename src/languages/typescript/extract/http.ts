// Endpoints of Express, Hono, Koa, Fastify and Nest, and the requests that tests send to them.
import type * as t from '@babel/types';
import type { Endpoint } from '../../../facts/http.ts';
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import {
  GENERAL_REQUESTS,
  HTTP_METHODS,
  recordEndpoint,
  recordRequest,
  routerBeingDefined,
} from '../../shared/http.ts';
import {
  type Call,
  type CalleeName,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  patternOf,
  unwrap,
} from '../syntax.ts';
import type { Walk } from './walk.ts';

/** Each call of a chain searches the calls before it, so a limit keeps the cost linear. */
const MAX_CHAIN = 32;

/** Walks a call's arguments with `walkArguments`, and records the endpoint, mount or request that the call makes. */
export function withHttpFacts(
  walk: Walk,
  node: Call,
  { last: name }: CalleeName,
  walkArguments: () => ValueId[],
): ValueId[] {
  const path = isMember(node.callee) ? endpointPath(walk, node, name) : null;
  if (path === null) {
    if (walk.inTest) recordClientCall(walk, node, name);
    const args = walkArguments();
    recordMount(walk, node, name, args);
    return args;
  }
  const { result, used } = walk.registering(walkArguments);
  const methods = name === 'all' ? [] : [name];
  const handler = result.at(-1) ?? UNKNOWN;
  recordEndpoint(walk, { router: routerOf(walk, node), methods, path, name: null, handler, used });
  return result;
}

/** `client.get('/items')`, `app.request('/items', { method: 'POST' })` or `app.inject({ url: '/items' })`. */
function recordClientCall(walk: Walk, node: Call, name: string): void {
  if (!HTTP_METHODS.has(name) && !GENERAL_REQUESTS.has(name)) return;
  const [first, second] = node.arguments;
  const method = HTTP_METHODS.has(name) ? name : patternOf(property(first, 'method') ?? property(second, 'method'));
  recordRequest(
    walk,
    node,
    method === '*' ? null : method.toLowerCase(),
    textOf(walk, property(first, 'url') ?? first),
  );
}

/** `/items` for `router.get('/items', list)` and for `router.route('/items').get(list)`. Null for any other call. */
function endpointPath(walk: Walk, node: Call, name: string): string | null {
  if (!HTTP_METHODS.has(name) && name !== 'all') return null;
  const own = patternOf(node.arguments[0]);
  // In a test, `client.post('/items', item)` is far more common than an endpoint with a named handler.
  const hasHandler = walk.inTest ? isInlineFunction(node.arguments.at(-1)) : node.arguments.length > 1;
  if (own.startsWith('/')) return hasHandler ? own : null;
  const route = chainOf(node).find((call) => namesOf(call).at(-1) === 'route' && call.arguments.length === 1);
  return route ? patternOf(route.arguments[0]) : null;
}

/**
 * `app.use('/api', router)`, `app.use(router)`, Hono's `app.route('/api', router)` and `new Hono().basePath('/api')`.
 */
function recordMount(walk: Walk, node: Call, name: string, args: ValueId[]): void {
  if (name !== 'use' && name !== 'route' && name !== 'basePath') return;
  const router = routerOf(walk, node);
  const written = textOf(walk, node.arguments[0]);
  const prefix = written.startsWith('/') ? written : args.length > 1 ? '*' : '';
  if (name === 'basePath') walk.facts.http.push({ kind: 'prefix', router, prefix });
  else if (name === 'use' || args.length > 1)
    walk.facts.http.push({ kind: 'mount', router, prefix, mounted: args.at(-1) ?? UNKNOWN });
}

/** The variable at the start of `router.get(…).post(…)`, or else the one that the chain initialises. */
function routerOf(walk: Walk, node: Call): ValueId {
  const { callee } = chainOf(node).at(-1) ?? node;
  const start = isMember(callee) ? unwrap(callee.object) : callee;
  return isMember(callee) && start.type === 'Identifier'
    ? walk.find(start.name)
    : (routerBeingDefined(walk) ?? UNKNOWN);
}

/** The calls of `a.b().c()`, from the last to the first, or to the limit. */
function chainOf(node: t.Node): Call[] {
  const calls: Call[] = [];
  let part: t.Node | null = node;
  while (isCall(part) && calls.length < MAX_CHAIN) {
    calls.push(part);
    part = isMember(part.callee) ? part.callee.object : null;
  }
  return calls;
}

/** The path of a Nest controller: `items` for `@Controller('items') class`. Undefined for any other class. */
export function controllerPath(node: t.Class): string | undefined {
  return decoratorCalls(node).find(({ name }) => name === 'controller')?.path;
}

/** Records the endpoints of a controller's method: `@Get(':id') show() {}`. */
export function recordControllerMethod(
  walk: Walk,
  controller: string,
  method: t.ClassMethod,
  code: Pick<Endpoint, 'handler' | 'used'>,
): void {
  for (const { name, path } of decoratorCalls(method)) {
    if (!HTTP_METHODS.has(name) && name !== 'all') continue;
    // `app.setGlobalPrefix(…)` and versioning may put any text before the controller's path.
    const fullPath = `*/${controller}/${path}`;
    const methods = name === 'all' ? [] : [name];
    recordEndpoint(walk, { router: UNKNOWN, methods, path: fullPath, name: null, ...code });
  }
}

function decoratorCalls(node: t.Class | t.ClassMethod): { name: string; path: string }[] {
  return (node.decorators ?? []).flatMap(({ expression }) => {
    if (!isCall(expression)) return [];
    const [first] = expression.arguments;
    const path = first?.type === 'ObjectExpression' ? property(first, 'path') : first;
    return { name: namesOf(expression).join('.').toLowerCase(), path: path ? patternOf(path) : '' };
  });
}

/** The text of a string expression, or of the constant that it names. */
function textOf(walk: Walk, node: t.Node | undefined): string {
  if (node?.type === 'NewExpression' && namesOf(node.callee)[0] === 'Request') return textOf(walk, node.arguments[0]);
  return (node?.type === 'Identifier' && walk.stringConstants.get(walk.find(node.name))) || patternOf(node);
}

function property(node: t.Node | undefined, name: string): t.Node | undefined {
  if (node?.type !== 'ObjectExpression') return undefined;
  return node.properties.flatMap((own) =>
    own.type === 'ObjectProperty' && keyName(own.key, own.computed) === name ? own.value : [],
  )[0];
}
