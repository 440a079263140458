// Chooses the endpoints that a test's request leads to.
import type { HttpRequest } from '../../facts/http.ts';
import { groupBy, memoize } from '../../support/collections.ts';
import type { Node, TestsOfNode } from '../types.ts';
import type { MountedEndpoint } from './endpoints.ts';
import { UrlIndex } from './url-index.ts';

export class EndpointFinder {
  readonly #loadedBy: TestsOfNode;
  /** By the test that declares them. The product's are under null. */
  readonly #endpoints: ReadonlyMap<Node | null, MountedEndpoint[]>;
  readonly #byUrl = memoize((endpoints: MountedEndpoint[]) => new UrlIndex(endpoints));
  readonly #byName = memoize((endpoints: MountedEndpoint[]) => groupBy(endpoints, ({ endpoint }) => endpoint.name));

  constructor(endpoints: readonly MountedEndpoint[], loadedBy: TestsOfNode) {
    this.#endpoints = groupBy(endpoints, ({ owner }) => (owner.testCode ? owner : null));
    this.#loadedBy = loadedBy;
  }

  /** A test that declares endpoints is taken to send its requests to those. */
  find(from: Node, { target, method }: HttpRequest): MountedEndpoint[] {
    const endpoints = this.#endpoints.get(from) ?? this.#endpoints.get(null);
    if (!endpoints) return [];
    // Two applications in one repository may have the same URL.
    const accepts = ({ owner, endpoint: { methods } }: MountedEndpoint): boolean =>
      (this.#loadedBy(from) & this.#loadedBy(owner)) !== 0n &&
      (method === null || methods.length === 0 || methods.includes(method));
    if ('url' in target) return this.#byUrl(endpoints).find(target.url, accepts);

    // The namespace in `shop:detail` or `shop.detail` is usually the name of the endpoint's folder or file.
    const [name = '', namespace = ''] = target.name.split(/[:.]/).reverse();
    const named = (this.#byName(endpoints).get(name) ?? []).filter(accepts);
    const inNamespace = named.filter(({ owner }) => owner.file.path.split(/[/.]/).includes(namespace));
    return inNamespace.length > 0 ? inNamespace : named;
  }
}
