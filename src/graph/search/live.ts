// Finds the test files that could run some code. It follows every edge, so it errs only towards including a test.
import { append, closure } from '../../support/collections.ts';
import type { Edge, Graph, Node, TestFile } from '../types.ts';

/** An edge that rests on a name or a declared type counts for a test only if that test has the target's class in use. */
function isGated({ kind, to }: Edge): boolean {
  return to.gate !== null && (kind === 'name' || kind === 'guess' || kind === 'dispatch' || kind === 'public_api');
}

/** All tests are searched at once, each as one bit, and only through the part of the graph that leads to the targets. */
export function testsThatCanRun(graph: Graph, targets: readonly Node[], follows: (edge: Edge) => boolean): TestFile[] {
  const usable = (edge: Edge): boolean => edge.kind !== 'hint' && follows(edge);
  const gatedBy = new Map<Node, Node[]>();
  const slice = closure(targets, (node) => {
    const sources = node.incoming.filter(usable).map((edge) => edge.from);
    if (!node.gate || !node.incoming.some(isGated)) return sources;
    append(gatedBy, node.gate, node);
    return [...sources, node.gate];
  });

  const live = new Array<bigint>(graph.nodes.length).fill(0n);
  const bitsOf = (node: Node | null): bigint => (node ? (live[node.id] ?? 0n) : 0n);
  const pending = new Set<Node>();
  const add = (node: Node, bits: bigint): void => {
    const merged = bitsOf(node) | bits;
    if (merged === bitsOf(node)) return;
    live[node.id] = merged;
    pending.add(node);
  };
  const flow = (edge: Edge): void => {
    if (usable(edge)) add(edge.to, isGated(edge) ? bitsOf(edge.from) & bitsOf(edge.to.gate) : bitsOf(edge.from));
  };

  graph.tests.forEach(({ roots }, index) => {
    for (const root of roots) if (slice.has(root)) add(root, 1n << BigInt(index));
  });
  for (const node of pending) {
    pending.delete(node);
    for (const edge of node.outgoing) if (slice.has(edge.to)) flow(edge);
    for (const method of gatedBy.get(node) ?? []) method.incoming.filter(isGated).forEach(flow);
  }
  const reached = targets.reduce((bits, target) => bits | bitsOf(target), 0n).toString(2);
  return graph.tests.filter((_, index) => reached[reached.length - 1 - index] === '1');
}

/** The test files that load any of the given modules, by imports at any depth, wherever in a file they stand. */
export function testsThatLoad(graph: Graph, modules: readonly Node[], follows: (edge: Edge) => boolean): TestFile[] {
  const topOf = (node: Node): Node => (node.hub || !node.parent ? node : topOf(node.parent));
  const loads = (edge: Edge): boolean => (edge.kind === 'load' || edge.kind === 'doubt') && follows(edge);
  const loaders = closure(modules, (node) => node.incoming.filter(loads).map((edge) => topOf(edge.from)));
  return graph.tests.filter(({ roots }) => roots.some((root) => loaders.has(root)));
}
