// Edges from a test's request to the handler of its URL. Every test of a web application loads every handler, so the
// URLs are the only evidence of which handlers each test runs.
import type { HttpRequest } from '../../facts/http.ts';
import { append, at, unique } from '../../support/collections.ts';
import { EndpointFinder } from '../http/endpoint-finder.ts';
import { findEndpoints, type MountedEndpoint } from '../http/endpoints.ts';
import { displayPath } from '../http/url-index.ts';
import { functionsIn } from '../resolve/referents.ts';
import { isFunction, type MatchedRequest, type Node, type TestsOfNode } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { frameworkTargets } from './framework-calls.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

/** Returns the matched requests of each unit. The edges lead only to files that the test already loads. */
export function connectRequests(context: EdgeContext, loadedBy: TestsOfNode): Map<Node, MatchedRequest[]> {
  const { builder } = context;
  const finder = new EndpointFinder(findEndpoints(context), loadedBy);
  const requestsOf = new Map<Node, MatchedRequest[]>();
  for (const file of builder.workspace.files.values()) {
    for (const request of file.facts.http.filter((fact) => fact.kind === 'request')) {
      const from = builder.node(file, request.unit);
      const matches = finder.find(from, request);
      if (matches.length === 0) continue;
      const matched = describeMatch(context, request, matches);
      append(requestsOf, from, matched);
      for (const target of matched.targets.keys())
        builder.connect(from, target, 'request', sharedWeight(WEIGHTS.request, matches.length));
    }
  }
  return requestsOf;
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
  const own = functions.findLast(isFunction) ?? functions[0];
  return own ? [own] : methods;
}
