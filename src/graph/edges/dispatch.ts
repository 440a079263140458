// The `trait_resolved` heuristic: a call through a trait, interface, protocol or base class reaches the implementations
// of that method. It attributes only those in the caller's package, and only to tests that use their class.
import { getOrCreate } from '../../support/collections.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Members } from '../resolve/members.ts';
import { functionsIn, type Referent } from '../resolve/referents.ts';
import { findReachingTests } from '../search/reachability.ts';
import { type Edge, isFunction, type Node, type TestFile, type TestsOfNode } from '../types.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

export class Dispatch {
  readonly #builder: GraphBuilder;
  readonly #members: Members;
  readonly #known = new Map<Referent, Map<string, Node[]>>();

  constructor(builder: GraphBuilder, members: Members) {
    this.#builder = builder;
    this.#members = members;
  }

  /** Adds the edges for one call of `receiver.name`. Returns whether it added any. */
  connect(from: Node, receiver: Referent, name: string, weight: number): boolean {
    if (receiver.kind !== 'instance' || receiver.exact) return false;
    // An implementation that a test file defines is not used by other files.
    const methods = this.#implementations(receiver, name).filter(
      (method) => !method.testCode || method.file === from.file,
    );
    // Tests tend to use many implementations of one interface, so the weight is divided less than for other calls.
    const share = sharedWeight(WEIGHTS.dispatch * weight, Math.sqrt(methods.length));
    for (const method of methods)
      this.#builder.connect(
        from,
        method,
        method.file.package === from.file.package ? 'dispatch' : 'guessed_call',
        share,
      );
    return methods.length > 0;
  }

  #implementations(receiver: Referent, name: string): Node[] {
    const byName = getOrCreate(this.#known, receiver, () => new Map<string, Node[]>());
    return getOrCreate(byName, name, () =>
      this.#members.subtypesOf(receiver).flatMap((type) => functionsIn(this.#members.own(type, name))),
    );
  }
}

/** For each class, the test files that run code which creates or handles one. A type annotation does not count. */
export function findTypesInUse(nodes: readonly Node[], tests: readonly TestFile[], loadedBy: TestsOfNode): TestsOfNode {
  // Using a class leads to its `impl` blocks, but not to each of its methods and the classes that they use.
  const follows = ({ kind, runs, to }: Edge): boolean =>
    runs &&
    kind !== 'named_member' &&
    kind !== 'guessed_call' &&
    (kind !== 'implicit_member' || to.unit.kind === 'class');
  const classes = nodes.flatMap((node) => (isFunction(node) && node.unit.method ? (node.ownerClass ?? []) : []));
  return findReachingTests(tests, classes, follows, loadedBy);
}
