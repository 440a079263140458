// Finds, for every node, its likeliest path to some targets: Dijkstra's search backwards, multiplying chances.
import type { Edge, Node } from '../types.ts';

export interface Route {
  node: Node;
  chance: number;
  /** The first edge towards the target, and the route from there. Null at the target. */
  next: { edge: Edge; route: Route } | null;
}

/** Routes are taken in bands of nearly equal chance, which costs less than a heap and orders them as well. */
const BANDS_PER_HALVING = 64;
const MIN_CHANCE = 2 ** -20;

export function likeliestRoutes(targets: readonly Node[]): Map<Node, Route> {
  const best = new Map<Node, Route>();
  const bands: Route[][] = [];
  const offer = (route: Route): void => {
    best.set(route.node, route);
    const band = Math.floor(-Math.log2(route.chance) * BANDS_PER_HALVING) + 1;
    bands[band] ??= [];
    bands[band].push(route);
  };
  for (const node of targets) offer({ node, chance: 1, next: null });
  for (const band of bands) {
    for (const route of band ?? []) {
      if (best.get(route.node) !== route) continue;
      for (const edge of route.node.incoming) {
        const chance = route.chance * edge.chance;
        if (chance > (best.get(edge.from)?.chance ?? MIN_CHANCE))
          offer({ node: edge.from, chance, next: { edge, route } });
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
