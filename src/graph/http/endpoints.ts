// Lists a web application's endpoints, each with its whole path from the prefixes of the routers above it.
import type { Endpoint, Mount } from '../../facts/http.ts';
import { EXTERNAL, MODULE_CONTAINER, UNKNOWN, type ValueId } from '../../facts/ids.ts';
import { append, unique } from '../../support/collections.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { linkerOf, type SourceFile } from '../../workspace/workspace.ts';
import type { EdgeContext } from '../edges/context.ts';
import { isInitialiser, isModule, type Referent } from '../resolve/referents.ts';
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

export function findEndpoints(context: EdgeContext): MountedEndpoint[] {
  const files = [...context.builder.workspace.files.values()].filter(({ facts }) => facts.http.length > 0);
  const routers = new Routers(context, files);
  return files.flatMap((file) =>
    file.facts.http.flatMap((endpoint) =>
      endpoint.kind === 'endpoint'
        ? routers
            .prefixesOf(file, endpoint.router)
            .flatMap((prefix) => withGuesses(prefix, file))
            .map((prefix) => ({
              owner: context.builder.node(file, endpoint.unit),
              endpoint,
              path: `${prefix}/${endpoint.path}`,
            }))
        : [],
    ),
  );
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

class Routers {
  readonly #context: EdgeContext;
  readonly #ownPrefixes = new Map<RouterKey, string>();
  readonly #mounts = new Map<RouterKey, { file: SourceFile; mount: Mount }[]>();
  readonly #prefixes = new Map<RouterKey, string[]>();

  constructor(context: EdgeContext, files: readonly SourceFile[]) {
    this.#context = context;
    for (const file of files) {
      for (const fact of file.facts.http) {
        if (fact.kind !== 'prefix' && fact.kind !== 'mount') continue;
        const key = this.#keyOf(file, fact.kind === 'mount' ? fact.mounted : fact.router);
        if (key === null) continue;
        if (fact.kind === 'mount') append(this.#mounts, key, { file, mount: fact });
        else this.#ownPrefixes.set(key, fact.prefix);
      }
    }
  }

  /** A router that nothing is known to mount may be the application, or be mounted in a way that we cannot follow. */
  prefixesOf(file: SourceFile, router: ValueId): string[] {
    const key = this.#keyOf(file, router);
    if (key === null) return ['*'];
    const known = this.#prefixes.get(key);
    if (known) return known;
    // Ends a cycle of routers that mount each other.
    this.#prefixes.set(key, ['*']);
    const above = this.#mounts
      .get(key)
      ?.flatMap(({ file: parent, mount }) =>
        this.prefixesOf(parent, mount.router).map((outer) => `${outer}/${mount.prefix}`),
      );
    const own = this.#ownPrefixes.get(key) ?? '';
    const prefixes = unique((above ?? ['*']).map((outer) => `${outer}/${own}`)).slice(0, MAX_PREFIXES);
    this.#prefixes.set(key, prefixes);
    return prefixes;
  }

  #keyOf(file: SourceFile, router: ValueId | string): RouterKey | null {
    const { resolver, builder } = this.#context;
    if (router === UNKNOWN || router === EXTERNAL) return null;
    if (typeof router === 'string') {
      const [target] = linkerOf(builder.workspace.linkers, file).resolveString(file.path, router);
      return target ? resolver.container(builder.module(target.file, file).file, MODULE_CONTAINER) : null;
    }
    const referents = resolver.resolve(file, router);
    return referents.find(isInitialiser) ?? referents.find(isModule) ?? `${file.path}:${router}`;
  }
}
