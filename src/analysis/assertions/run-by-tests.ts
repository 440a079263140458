// Decides whether any test may run a piece of code. It searches backwards from that code, and stops at the first test.

import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import type { Node } from '../../graph/types.ts';
import { append, reachableFrom } from '../../support/collections.ts';

/** Returns a test of whether a path leads to a node from one that `isTest` accepts. No node is searched twice. */
export function runByTests(isTest: (node: Node) => boolean): (node: Node) => boolean {
  const known = new Map<Node, boolean>();
  const isKnownToRun = (node: Node): boolean => known.get(node) ?? isTest(node);

  const search = (start: Node): boolean => {
    /** For each node, the searched ones that it runs. */
    const runs = new Map<Node, Node[]>();
    const pending = [start];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (known.has(node)) continue;
      known.set(node, false);
      for (const edge of node.incoming) {
        if (!edge.runs || !isDefiniteOrPossible(edge)) continue;
        if (isKnownToRun(edge.from)) {
          // The search is depth first, so every node with callers still pending is among these. The rest stay false.
          for (const reached of reachableFrom([node], (from) => runs.get(from) ?? [])) known.set(reached, true);
          return true;
        }
        append(runs, edge.from, node);
        pending.push(edge.from);
      }
    }
    return false;
  };
  return (node) => isKnownToRun(node) || (!known.has(node) && search(node));
}
