// Edges for code that may load any of a list of files. Each list gets one hub, which all such code shares.
import type { PossibleLoad } from '../../languages/linker.ts';
import { memoize } from '../../support/collections.ts';
import { hashOfList } from '../../workspace/file-links.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Node } from '../types.ts';
import type { References } from './references.ts';

export class PossibleLoads {
  readonly #loads = new Map<Node, PossibleLoad>();
  readonly #builder: GraphBuilder;
  readonly #references: References;

  constructor(builder: GraphBuilder, references: References) {
    this.#builder = builder;
    this.#references = references;
  }

  add(from: Node, load: PossibleLoad): void {
    if (load.files.length === 0) return;
    const hub = this.#builder.nodes.extra([load.kind, hashOfList(load.files)]);
    this.#loads.set(hub, load);
    this.#builder.connectReference(from, hub, 'possible_load');
  }

  /** The edges depend on nothing but the list, so a hub is filled only in the run that first adds it. */
  fillHub(hub: Node): void {
    const { kind, files } = this.#loads.get(hub) as PossibleLoad;
    for (const path of files) {
      const module = this.#builder.nodes.module(path);
      this.#builder.connectReference(hub, module, 'load');
      if (kind === 'possible') this.#references.addExports(hub, module.file);
    }
  }
}

/**
 * In a module that is loaded by a computed name, a function or class that no code refers to is presumably looked up
 * by a computed name too: `getattr(import_module(name), attribute)`. `hubs` are those of `possible_by_name` loads.
 */
export function connectUnreferencedPlugins(builder: GraphBuilder, hubs: readonly Node[]): void {
  const isUnreferenced = (node: Node): boolean =>
    node.parent === node.module && node.kind !== 'variable' && node.incoming.length === 0;
  const unreferencedIn = memoize((module: Node) => builder.nodes.of(module.file).filter(isUnreferenced));
  for (const hub of hubs)
    for (const node of hub.outgoing.flatMap(({ to }) => unreferencedIn(to)))
      builder.connectReference(hub, node, 'possible_load');
}
