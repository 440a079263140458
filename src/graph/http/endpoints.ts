// Lists a web application's endpoints, each with its whole path from the prefixes of the routers above it.
import type { Endpoint, Mount } from '../../facts/http.ts';
import { EXTERNAL, UNKNOWN, type ValueId } from '../../facts/ids.ts';
import { append, getOrCreate, memoize, unique } from '../../support/collections.ts';
import { combine, type Hash, hashText } from '../../support/hash.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { linkerOf, type SourceFile } from '../../workspace/workspace.ts';
import type { NodeTable } from '../node-table.ts';
import { hashOfReferents, isInitialiser, isModule, type Referent } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';

export interface MountedEndpoint {
  /** The code that declares it. */
  owner: Node;
  endpoint: Endpoint;
  /** It starts with `*` if an unknown prefix may come before it. */
  path: string;
}

/** A router's initialiser or module, or the file and id of a local variable. */
type RouterKey = Referent | string;

/** A router can be mounted many times, and so can the routers above it. This limit keeps the cost linear. */
const MAX_PREFIXES = 8;
/** The end of `user.route`, `user_routes` or `userRouter`. */
const ROUTER_SUFFIX = /(?<=.)(?:\..*|[_-]?route[rs]?)$/i;

/** The meaning of a file's routes for other files. Null if it has none that they can use. */
export function hashOfRoutes(nodes: NodeTable, resolver: Resolver, file: SourceFile): Hash | null {
  const facts = file.facts.http.filter((fact) => fact.kind !== 'request');
  const isShared = (fact: (typeof facts)[number]): boolean =>
    fact.kind === 'endpoint'
      ? !nodes.unit(file, fact.unit).testCode
      : keysOf(nodes, resolver, file, fact.kind === 'mount' ? fact.mounted : fact.router).some(
          (key) => typeof key !== 'string',
        );
  if (!facts.some(isShared)) return null;
  // The ids of values and units change with most edits, so each is replaced by what it stands for.
  const locals = new Map<string, number>();
  const ofKey = (key: RouterKey): Hash =>
    typeof key === 'string' ? getOrCreate(locals, key, () => locals.size) : key.id;
  const ofRouter = (router: ValueId | string): Hash[] => keysOf(nodes, resolver, file, router).map(ofKey);
  const ofValue = (id: ValueId): Hash => hashOfReferents(resolver.resolve(file, id));
  const described = facts.map((fact) => {
    const router = ofRouter(fact.router);
    if (fact.kind !== 'endpoint') return { ...fact, router, mounted: fact.kind === 'mount' && ofRouter(fact.mounted) };
    const unit = resolver.referents.idOf(nodes.unit(file, fact.unit));
    return { ...fact, router, unit, handler: ofValue(fact.handler), used: fact.used.map(ofValue) };
  });
  return combine(hashText(file.path), hashText(JSON.stringify(described)));
}

/**
 * A router that is mounted from a table or by a loader has no known prefix, and its `/` or `/:id` would match no URL.
 * The prefix is usually the name of its file: `/user` or `/users` for `user.route.js`.
 */
function withGuesses(prefix: string, file: SourceFile): string[] {
  if (!/\*\/*$/.test(prefix) || file.role !== 'source') return [prefix];
  const subject = moduleStem(file).replace(ROUTER_SUFFIX, '').replaceAll('_', '-').toLowerCase();
  const plural = subject.endsWith('s') ? subject : `${subject.replace(/(?<![aeiou])y$/, 'ie')}s`;
  return [prefix, ...unique([subject, plural]).map((name) => `*/${name}`)];
}

export class Routers {
  readonly #nodes: NodeTable;
  readonly #resolver: Resolver;
  readonly #files = new Set<SourceFile>();
  readonly #ownPrefixes = new Map<RouterKey, string>();
  readonly #mounts = new Map<RouterKey, { file: SourceFile; mount: Mount }[]>();

  /** `files` must include all that mount a router or give it a prefix, unless that is a local variable. */
  constructor(nodes: NodeTable, resolver: Resolver, files: readonly SourceFile[]) {
    this.#nodes = nodes;
    this.#resolver = resolver;
    for (const file of files) this.#add(file);
  }

  endpointsIn(file: SourceFile): MountedEndpoint[] {
    this.#add(file);
    const prefixesOf = memoize((router: ValueId) =>
      this.#prefixesOf(file, router, new Map()).flatMap((prefix) => withGuesses(prefix, file)),
    );
    return file.facts.http.flatMap((endpoint) => {
      if (endpoint.kind !== 'endpoint') return [];
      const owner = this.#nodes.unit(file, endpoint.unit);
      return prefixesOf(endpoint.router).map((prefix) => ({ owner, endpoint, path: `${prefix}/${endpoint.path}` }));
    });
  }

  #add(file: SourceFile): void {
    if (this.#files.has(file)) return;
    this.#files.add(file);
    for (const fact of file.facts.http) {
      if (fact.kind === 'prefix')
        for (const key of this.#keysOf(file, fact.router)) this.#ownPrefixes.set(key, fact.prefix);
      if (fact.kind === 'mount')
        for (const key of this.#keysOf(file, fact.mounted)) append(this.#mounts, key, { file, mount: fact });
    }
  }

  /**
   * A router that nothing is known to mount may be the application, or be mounted in a way that we cannot follow.
   * `known` serves one search only, since in a cycle of routers the result depends on where the search starts.
   */
  #prefixesOf(file: SourceFile, router: ValueId, known: Map<Mount, string[]>): string[] {
    const keys = this.#keysOf(file, router);
    if (keys.length === 0) return ['*'];
    const above = keys
      .flatMap((key) => this.#mounts.get(key) ?? [])
      .flatMap(({ file: parent, mount }) => {
        if (!known.has(mount)) {
          // Ends a cycle of routers that mount each other.
          known.set(mount, ['*']);
          known.set(
            mount,
            this.#prefixesOf(parent, mount.router, known).map((outer) => `${outer}/${mount.prefix}`),
          );
        }
        return known.get(mount) ?? [];
      });
    const [own = ''] = keys.flatMap((key) => this.#ownPrefixes.get(key) ?? []);
    return unique((above.length > 0 ? above : ['*']).map((outer) => `${outer}/${own}`)).slice(0, MAX_PREFIXES);
  }

  #keysOf(file: SourceFile, router: ValueId | string): RouterKey[] {
    return keysOf(this.#nodes, this.#resolver, file, router);
  }
}

/** After `const api = router`, `api` has the initialisers of both names. Two values with a key in common are one router. */
function keysOf({ workspace }: NodeTable, resolver: Resolver, file: SourceFile, router: ValueId | string): RouterKey[] {
  if (router === UNKNOWN || router === EXTERNAL) return [];
  if (typeof router === 'string') {
    const [target] = linkerOf(workspace.linkers, file).resolveString(file.path, router);
    return target ? [...resolver.target({ file: target.file })] : [];
  }
  const referents = resolver.resolve(file, router);
  const shared = referents.some(isInitialiser) ? referents.filter(isInitialiser) : referents.filter(isModule);
  return shared.length > 0 ? shared : [`${file.path}:${router}`];
}
