// Finds which test files can get to some code. All of them are searched at once, each as one bit of a number.
import { append, closure, ensure } from '../../support/collections.ts';
import type { Edge, Node, TestFile } from '../types.ts';

/** The bits of the test files that get to a node. */
export type Reach = (node: Node) => bigint;

type Follows = (edge: Edge) => boolean;

/** An edge that rests on a name or a declared type counts for a test only if that test has the target's class in use. */
export function isGated({ kind, to }: Edge): boolean {
  return to.gate !== null && (kind === 'name' || kind === 'guess' || kind === 'dispatch' || kind === 'public_api');
}

/** Valid for the targets alone, since only the part of the graph that leads to them is searched. */
export function reachOf(tests: readonly TestFile[], targets: Iterable<Node>, follows: Follows, loaded: Reach): Reach {
  const gatedBy = new Map<Node, Node[]>();
  const slice = closure(targets, (node) => {
    const edges = node.incoming.filter(follows);
    const sources = edges.map((edge) => edge.from);
    if (!node.gate || !edges.some(isGated)) return sources;
    append(gatedBy, node.gate, node);
    return [...sources, node.gate];
  });

  const flood = new Flood();
  const flow = (edge: Edge): void => {
    if (!follows(edge)) return;
    const { from, to } = edge;
    const gated = isGated(edge) ? flood.at(from) & flood.at(to.gate as Node) : flood.at(from);
    // No code runs unless its file is loaded.
    flood.add(to, to.hub || (to.file === from.file && !from.hub) ? gated : gated & loaded(to));
  };
  for (const { roots, bit } of tests) for (const root of roots) if (slice.has(root)) flood.add(root, bit);
  flood.spread((node) => {
    for (const edge of node.outgoing) if (slice.has(edge.to)) flow(edge);
    for (const method of gatedBy.get(node) ?? []) method.incoming.filter(isGated).forEach(flow);
  });
  return (node) => flood.at(node);
}

/** The test files that load a node's file, by imports at any depth and wherever in a file they stand. */
export function loadersOf(tests: readonly TestFile[], nodes: readonly Node[], follows: Follows): Reach {
  const loads = new Map<Node, Set<Node>>();
  for (const { outgoing } of nodes) {
    for (const edge of outgoing) {
      if ((edge.kind === 'load' || edge.kind === 'doubt') && follows(edge))
        ensure(loads, edge.from.top, () => new Set()).add(edge.to);
    }
  }
  const flood = new Flood();
  for (const { roots, bit } of tests) for (const root of roots.slice(0, 1)) flood.add(root.top, bit);
  flood.spread((node) => {
    for (const next of loads.get(node) ?? []) flood.add(next, flood.at(node));
  });
  return (node) => flood.at(node.top);
}

export function testsIn(tests: readonly TestFile[], nodes: readonly Node[], reach: Reach): TestFile[] {
  const bits = nodes.reduce((all, node) => all | reach(node), 0n);
  return tests.filter(({ bit }) => (bits & bit) !== 0n);
}

/** Bits that spread from node to node until none gains any. */
class Flood {
  readonly #bits = new Map<Node, bigint>();
  readonly #pending = new Set<Node>();

  at(node: Node): bigint {
    return this.#bits.get(node) ?? 0n;
  }

  add(node: Node, bits: bigint): void {
    const known = this.at(node);
    const merged = known === 0n ? bits : known | bits;
    if (merged === known) return;
    this.#bits.set(node, merged);
    this.#pending.add(node);
  }

  spread(from: (node: Node) => void): void {
    for (const node of this.#pending) {
      this.#pending.delete(node);
      from(node);
    }
  }
}
