// Finds the handler of a test client's request: `show` for `client.get("/carts/1")`, given `@app.get("/carts/<id>")`.

import type { Site } from '../../facts/file-facts.ts';
import { type Graph, isFunction, type Node } from '../../graph/types.ts';
import { at, memoize, unique } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

const HTTP_METHOD = /^(?:get|post|put|patch|delete|head|options)$/;
/** These declare a route whose method we do not read: `@app.route("/", methods=["POST"])`. */
const ANY_METHOD = /^(?:route|api_route|all)$/;
/** `:id`, `<int:id>`, `{id}`, or a part that is computed. */
const PARAMETER = /[:<{*]/;

interface Route {
  /** Null for any. */
  method: string | null;
  segments: string[];
  handler: Node;
  /** The code that declares it. */
  owner: Node;
}

export class Routes {
  readonly #graph: Graph;
  readonly #all = memoize((graph: Graph) =>
    [...graph.workspace.files.values()].flatMap((file) =>
      file.facts.sites.flatMap((site) => routeOf(graph, file, site)),
    ),
  );

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** The handler whose route fits the request best. Undefined if none fits, or if several fit equally well. */
  handlerOf(test: Node, method: string, path: string): Node | undefined {
    if (!HTTP_METHOD.test(method)) return undefined;
    const segments = segmentsOf(path);
    const bit = this.#graph.tests.find(({ file }) => file === test.file)?.bit ?? 0n;
    const all = this.#all(this.#graph);
    // A test that declares routes is taken to send its requests to those.
    const own = all.filter(({ owner }) => owner === test);
    const loaded = ({ owner }: Route): boolean => !owner.testCode && (this.#graph.loadedBy(owner.module) & bit) !== 0n;
    const fitting = (own.length > 0 ? own : all.filter(loaded))
      .filter((route) => (route.method ?? method) === method)
      .map((route) => ({ handler: route.handler, fit: fitOf(route.segments, segments) }));
    const best = fitting.reduce((most, { fit }) => Math.max(most, fit), 0);
    const handlers = unique(fitting.filter(({ fit }) => fit === best).map(({ handler }) => handler));
    return best > 0 && handlers.length === 1 ? handlers[0] : undefined;
  }
}

function routeOf({ calleesOf, nodesOf }: Graph, file: SourceFile, site: Site): Route[] {
  if (!site.url) return [];
  const callee = at(file.facts.values, site.value);
  const name = callee.kind === 'member' ? callee.name : '';
  const passed = calleesOf.get(site)?.passed ?? [];
  // After `const list = catchErrors(() => …)`, `list` is both the wrapped function and the wrapper, which is nested.
  const handler = passed.findLast(isFunction) ?? passed.find(({ unit }) => unit.kind === 'closure');
  if (!handler || !(HTTP_METHOD.test(name) || ANY_METHOD.test(name))) return [];
  const owner = at(nodesOf.get(file.path) ?? [], site.unit);
  return [{ method: ANY_METHOD.test(name) ? null : name, segments: segmentsOf(site.url.path), handler, owner }];
}

/**
 * 0 if the route does not fit, and otherwise higher the more literal segments it has. A router may be mounted under a
 * prefix, which we do not read, so a route that starts with a literal may also fit only the end of the request's path.
 */
function fitOf(route: string[], request: string[]): number {
  const prefix = request.length - route.length;
  if (prefix < 0 || (prefix > 0 && PARAMETER.test(route[0] ?? '*'))) return 0;
  if (!route.every((segment, index) => PARAMETER.test(segment) || segment === request[prefix + index])) return 0;
  return 2 * route.filter((segment) => !PARAMETER.test(segment)).length + Number(prefix === 0);
}

function segmentsOf(path: string): string[] {
  return path
    .replace(/\?\w*=.*|#.*/, '')
    .split('/')
    .filter(Boolean);
}
