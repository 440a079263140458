// Finds each node's likeliest path to some targets. It is Dijkstra's search, run backwards and multiplying weights.
import { EDGE_KINDS } from '../edge-kinds.ts';
import type { Edge, Node } from '../types.ts';

/** A path from `node` to a target. */
export interface Route {
  node: Node;
  /** The product of its edges' weights. */
  weight: number;
  /** The first edge, and the route from that edge's target. Null at the target. */
  next: { edge: Edge; route: Route } | null;
}

/** The queue is a list of buckets of nearly equal weight, which is faster than a heap and precise enough. */
const BUCKETS_PER_HALVING = 64;
/** Lighter routes are dropped. */
const MIN_WEIGHT = 2 ** -20;

export function likeliestRoutes(
  targets: readonly Node[],
  weightOf = (edge: Edge): number => edge.weight,
): Map<Node, Route> {
  const best = new Map<Node, Route>();
  const buckets: Route[][] = [];
  const enqueue = (route: Route): void => {
    best.set(route.node, route);
    const bucket = Math.floor(-Math.log2(route.weight) * BUCKETS_PER_HALVING) + 1;
    buckets[bucket] ??= [];
    buckets[bucket].push(route);
  };
  for (const node of targets) enqueue({ node, weight: 1, next: null });
  for (const bucket of buckets) {
    for (const route of bucket ?? []) {
      if (best.get(route.node) !== route) continue;
      for (const edge of route.node.incoming) {
        const weight = route.weight * weightOf(edge);
        if (EDGE_KINDS[edge.kind].likely && weight > (best.get(edge.from)?.weight ?? MIN_WEIGHT))
          enqueue({ node: edge.from, weight, next: { edge, route } });
      }
    }
  }
  return best;
}

export function edgesOf(route: Route): Edge[] {
  const edges: Edge[] = [];
  for (let { next } = route; next; next = next.route.next) edges.push(next.edge);
  return edges;
}

/** A comparator. A tie goes to the earlier node. */
export function likeliestFirst(a: Route, b: Route): number {
  return b.weight - a.weight || a.node.id - b.node.id;
}
