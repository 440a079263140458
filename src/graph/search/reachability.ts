// Finds which test files can reach some code. All test files are searched at once, each as one bit of a `TestSet`.
import { append, getOrCreate, reachableFrom } from '../../support/collections.ts';
import { EDGE_KINDS } from '../edge-kinds.ts';
import type { Edge, Node, TestFile, TestSet, TestsOfNode } from '../types.ts';

type Follows = (edge: Edge) => boolean;

/**
 * Whether the edge counts only for tests that also reach its target's class: `x.save()` needs a `Cart` to call
 * `Cart.save`.
 */
export function needsOwnerClass({ kind, to }: Edge): boolean {
  return to.ownerClass !== null && EDGE_KINDS[kind].needsOwnerClass;
}

/** The result is valid only for `targets`, since only the part of the graph that leads to them is searched. */
export function findReachingTests(
  tests: readonly TestFile[],
  targets: Iterable<Node>,
  follows: Follows,
  loadedBy: TestsOfNode,
): TestsOfNode {
  const { subgraph, methodsOf } = subgraphLeadingTo(targets, follows);
  const reached = new Propagation();
  const propagate = (edge: Edge): void => {
    if (!follows(edge)) return;
    const { from, to } = edge;
    const passing = needsOwnerClass(edge) ? reached.at(from) & reached.at(to.ownerClass as Node) : reached.at(from);
    // A test cannot run code in a file that it does not load.
    const staysInFile = to.hub || (to.file === from.file && !from.hub);
    reached.add(to, staysInFile ? passing : passing & loadedBy(to));
  };
  for (const { roots, bit } of tests) for (const root of roots) if (subgraph.has(root)) reached.add(root, bit);
  reached.run((node) => {
    for (const edge of node.outgoing) if (subgraph.has(edge.to)) propagate(edge);
    // When more tests reach a class, the edges that depend on it may let more tests through.
    for (const method of methodsOf.get(node) ?? []) method.incoming.filter(needsOwnerClass).forEach(propagate);
  });
  return (node) => reached.at(node);
}

/** For each node, the test files that load its file at any depth. An import inside a function counts for its file. */
export function findLoaders(tests: readonly TestFile[], nodes: readonly Node[], follows: Follows): TestsOfNode {
  const loads = new Map<Node, Set<Node>>();
  for (const { outgoing } of nodes) {
    for (const edge of outgoing) {
      if ((edge.kind === 'load' || edge.kind === 'possible_load') && follows(edge))
        getOrCreate(loads, edge.from.module, () => new Set()).add(edge.to);
    }
  }
  const loaded = new Propagation();
  for (const { roots, bit } of tests) for (const root of roots.slice(0, 1)) loaded.add(root.module, bit);
  loaded.run((node) => {
    for (const next of loads.get(node) ?? []) loaded.add(next, loaded.at(node));
  });
  return (node) => loaded.at(node.module);
}

/** Those of `tests` that `testsOf` gives for any of the nodes. */
export function testsIn(tests: readonly TestFile[], nodes: readonly Node[], testsOf: TestsOfNode): TestFile[] {
  const set = nodes.reduce((all, node) => all | testsOf(node), 0n);
  return tests.filter(({ bit }) => (set & bit) !== 0n);
}

/** The nodes with a path to a target. It includes each class that an edge depends on, listed in `methodsOf`. */
function subgraphLeadingTo(
  targets: Iterable<Node>,
  follows: Follows,
): { subgraph: Set<Node>; methodsOf: Map<Node, Node[]> } {
  const methodsOf = new Map<Node, Node[]>();
  const subgraph = reachableFrom(targets, (node) => {
    const edges = node.incoming.filter(follows);
    const sources = edges.map((edge) => edge.from);
    if (!node.ownerClass || !edges.some(needsOwnerClass)) return sources;
    append(methodsOf, node.ownerClass, node);
    return [...sources, node.ownerClass];
  });
  return { subgraph, methodsOf };
}

/** A worklist that passes sets of tests from node to node until no set grows. */
class Propagation {
  readonly #sets = new Map<Node, TestSet>();
  readonly #pending = new Set<Node>();

  at(node: Node): TestSet {
    return this.#sets.get(node) ?? 0n;
  }

  add(node: Node, tests: TestSet): void {
    const known = this.at(node);
    // Reusing the bigint saves a copy for each node.
    const merged = known === 0n ? tests : known | tests;
    if (merged === known) return;
    this.#sets.set(node, merged);
    this.#pending.add(node);
  }

  /** Calls `visit` for each node whose set has grown, including those that grow because of `visit`. */
  run(visit: (node: Node) => void): void {
    for (const node of this.#pending) {
      this.#pending.delete(node);
      visit(node);
    }
  }
}
