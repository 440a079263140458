// The `trait_resolved` heuristic: a call through a trait, interface, protocol or base class reaches the implementations
// of that method. It attributes only those in the caller's package, and only to tests that use their class.
import { getOrCreate, groupBy } from '../../support/collections.ts';
import { hashText } from '../../support/hash.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { TOPIC } from '../dependencies.ts';
import type { Hierarchy } from '../resolve/hierarchy.ts';
import { addressOf, functionsIn, type Referent } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

/** More implementations than this are reached through a hub, so that their number does not multiply that of the calls. */
const MAX_DIRECT = 32;

interface Implementations {
  /** Whether some subtype declares the member, even as something other than a function. */
  isDeclared: boolean;
  inProduct: Node[];
  /** An implementation that a test file defines is not used by other files. */
  inTests: Map<SourceFile, Node[]>;
}

export class Dispatch {
  readonly #builder: GraphBuilder;
  readonly #resolver: Resolver;
  readonly #hierarchy: Hierarchy;
  readonly #known = new Map<Referent, Map<string, Implementations>>();

  constructor(builder: GraphBuilder, resolver: Resolver, hierarchy: Hierarchy) {
    this.#builder = builder;
    this.#resolver = resolver;
    this.#hierarchy = hierarchy;
  }

  /** Adds the edges for one call of `receiver.name`. Returns whether it added any. */
  connect(from: Node, receiver: Referent, name: string, weight: number): boolean {
    if (receiver.kind !== 'instance' || receiver.exact || !('node' in receiver.of)) return false;
    const { inProduct, inTests } = this.#implementations(receiver.of, name);
    const own = inTests.get(from.file) ?? [];
    const count = inProduct.length + own.length;
    // Tests tend to use many implementations of one interface, so the weight is divided less than for other calls.
    const share = sharedWeight(WEIGHTS.dispatch * weight, Math.sqrt(count));
    const folder = from.file.package;
    if (inProduct.length > MAX_DIRECT) {
      const hub = this.#builder.nodes.extra(['dispatch', ...addressOf(receiver.of), name, folder]);
      this.#builder.connect(from, hub, 'dispatch', share);
    } else this.#connectAll(from, inProduct, folder, share);
    this.#connectAll(from, own, folder, share);
    return count > 0;
  }

  fillHub(hub: Node, type: Referent, name: string, folder: string): void {
    this.#connectAll(hub, this.#implementations(type, name).inProduct, folder, 1);
  }

  isOverridden(type: Referent, name: string): boolean {
    return this.#implementations(type, name).isDeclared;
  }

  #connectAll(from: Node, methods: readonly Node[], folder: string, weight: number): void {
    for (const method of methods)
      this.#builder.connect(from, method, method.file.package === folder ? 'dispatch' : 'guessed_call', weight);
  }

  #implementations(type: Referent, name: string): Implementations {
    const { members, reads } = this.#resolver;
    // These cover the search, which is made only for the first file that needs it.
    for (const topic of [TOPIC.shape, TOPIC.subtypes, hashText(name)]) reads.add(type.id, topic);
    const find = (): Implementations => {
      const declaring = this.#hierarchy.subtypesDeclaring(type, name);
      const methods = declaring.flatMap((subtype) => functionsIn(members.own(subtype, name)));
      const inTests = groupBy(
        methods.filter(({ testCode }) => testCode),
        ({ file }) => file,
      );
      return { isDeclared: declaring.length > 0, inProduct: methods.filter(({ testCode }) => !testCode), inTests };
    };
    const byName = getOrCreate(this.#known, type, () => new Map<string, Implementations>());
    return getOrCreate(byName, name, () => reads.ignoring(find));
  }
}
