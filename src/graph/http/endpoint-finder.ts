// Chooses the endpoints that a test's request leads to.
import type { HttpRequest } from '../../facts/http.ts';
import { groupBy, lazy, memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { REPOSITORY, TOPIC } from '../dependencies.ts';
import type { NodeTable } from '../node-table.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';
import { type MountedEndpoint, Routers } from './endpoints.ts';
import { UrlIndex } from './url-index.ts';

export class EndpointFinder {
  readonly #resolver: Resolver;
  readonly #routers: () => Routers;
  readonly #ofProduct: () => MountedEndpoint[];
  /** A file's endpoints, by the unit that declares them. */
  readonly #byOwner = memoize((file: SourceFile) => groupBy(this.#routers().endpointsIn(file), ({ owner }) => owner));
  readonly #byUrl = memoize((endpoints: MountedEndpoint[]) => new UrlIndex(endpoints));
  readonly #byName = memoize((endpoints: MountedEndpoint[]) => groupBy(endpoints, ({ endpoint }) => endpoint.name));

  /** `routeFiles` are those with routes that other files can use. */
  constructor(nodes: NodeTable, resolver: Resolver, routeFiles: readonly SourceFile[]) {
    this.#resolver = resolver;
    this.#routers = lazy(() => new Routers(nodes, resolver, routeFiles));
    this.#ofProduct = lazy(() =>
      routeFiles.flatMap((file) => this.#routers().endpointsIn(file)).filter(({ owner }) => !owner.testCode),
    );
  }

  /** A test that declares endpoints is taken to send its requests to those. `isVisible` is given an endpoint's module. */
  find(from: Node, { target, method }: HttpRequest, isVisible: (module: Node) => boolean): MountedEndpoint[] {
    this.#resolver.reads.add(REPOSITORY, TOPIC.routes);
    const endpoints = (from.testCode && this.#byOwner(from.file).get(from)) || this.#ofProduct();
    const accepts = ({ owner, endpoint: { methods } }: MountedEndpoint): boolean =>
      (method === null || methods.length === 0 || methods.includes(method)) && isVisible(owner.module);
    if ('url' in target) return this.#byUrl(endpoints).find(target.url, accepts);

    // The namespace in `shop:detail` or `shop.detail` is usually the name of the endpoint's folder or file.
    const [name = '', namespace = ''] = target.name.split(/[:.]/).reverse();
    const named = (this.#byName(endpoints).get(name) ?? []).filter(accepts);
    const inNamespace = named.filter(({ owner }) => owner.file.path.split(/[/.]/).includes(namespace));
    return inNamespace.length > 0 ? inNamespace : named;
  }
}
