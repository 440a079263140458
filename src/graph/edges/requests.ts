// Edges from a test's request to the handler of its URL. Every test of a web application loads every handler, so the
// URLs are the only evidence of which handlers each test runs.
import type { HttpRequest } from '../../facts/http.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import { at, memoize, unique } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { EndpointFinder } from '../http/endpoint-finder.ts';
import type { MountedEndpoint } from '../http/endpoints.ts';
import { displayPath } from '../http/url-index.ts';
import { functionsIn } from '../resolve/referents.ts';
import { NOTE } from '../rows.ts';
import { isFunction, type MatchedRequest, type Node, type TestsOfNode } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { frameworkTargets } from './framework-calls.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

export interface RequestContext extends EdgeContext {
  endpoints: EndpointFinder;
  loadedBy: TestsOfNode;
}

/** The edges lead only to files that the test already loads. */
export function connectRequests(context: RequestContext, file: SourceFile): void {
  const { builder, endpoints, loadedBy } = context;
  const module = builder.node(file, MODULE_UNIT);
  const isVisible = memoize((other: Node): boolean => {
    const answer = areLoadedTogether(loadedBy, module, other);
    builder.note(answer ? NOTE.loadedTogether : NOTE.neverLoadedTogether, module, other);
    return answer;
  });
  for (const request of requestsIn(file)) {
    const from = builder.node(file, request.unit);
    const matches = endpoints.find(from, request, isVisible);
    for (const target of describeMatch(context, request, matches).targets.keys())
      builder.connect(from, target, 'request', sharedWeight(WEIGHTS.request, matches.length));
  }
}

/** A unit's requests that lead to an endpoint. */
export function matchedRequestsOf(context: RequestContext, from: Node): MatchedRequest[] {
  const isVisible = (other: Node): boolean => areLoadedTogether(context.loadedBy, from, other);
  return requestsIn(from.file).flatMap((request) => {
    const matches = request.unit === from.unitId ? context.endpoints.find(from, request, isVisible) : [];
    return matches.length > 0 ? describeMatch(context, request, matches) : [];
  });
}

/** Two applications in one repository may have the same URL, so a request leads only to one that its test loads. */
export function areLoadedTogether(loadedBy: TestsOfNode, first: Node, second: Node): boolean {
  return (loadedBy(first) & loadedBy(second)) !== 0n;
}

function requestsIn({ facts }: SourceFile): HttpRequest[] {
  return facts.http.filter((fact) => fact.kind === 'request');
}

function describeMatch(
  context: EdgeContext,
  { span, method }: HttpRequest,
  matches: readonly MountedEndpoint[],
): MatchedRequest {
  const handlers = unique(matches.flatMap((mounted) => handlersOf(context, mounted, method)));
  const targets = new Map<Node, string>();
  // A test already has edges to the handlers that it declares itself.
  for (const mounted of matches.filter(({ owner }) => !owner.testCode)) {
    const { owner, endpoint } = mounted;
    const registered = context.resolver.resolveAll(owner.file, [endpoint.handler, ...endpoint.used]);
    for (const target of [...handlersOf(context, mounted, method), ...frameworkTargets(context, registered)])
      targets.set(target, labelOf(mounted, method));
  }
  return { span, handler: handlers.length === 1 ? at(handlers, 0) : null, targets };
}

function labelOf({ endpoint, path }: MountedEndpoint, requested: string | null): string {
  const method = requested ?? (endpoint.methods.length === 1 ? at(endpoint.methods, 0) : '');
  return `${method.toUpperCase()} ${displayPath(path)}`.trimStart();
}

/** The endpoint's function, or the method of its class-based view: `post` for a POST request. */
function handlersOf({ resolver }: EdgeContext, { owner, endpoint }: MountedEndpoint, method: string | null): Node[] {
  const referents = resolver.resolve(owner.file, endpoint.handler);
  const views = referents.filter((referent) => referent.kind === 'container' && referent.container.kind === 'class');
  const methods = (method ? [method] : ['get', 'post']).flatMap((name) => functionsIn(resolver.read(views, name)));
  // After `const list = catchErrors(() => …)`, `list` is both the wrapped function and the wrapper, which is nested.
  const functions = functionsIn(referents);
  const named = functions.filter(isFunction);
  const own = named.find(({ parent }) => parent?.kind !== 'function') ?? named[0] ?? functions[0];
  return own ? [own] : methods;
}
