// Breadth-first search in which only product functions, constants and classes count towards the depth (see `isStep`).
import { type Edge, isStep, type Node } from '../types.ts';

export interface Visit {
  node: Node;
  depth: number;
  start: Node;
  /** The visit from which this one was reached. */
  from: Visit | null;
}

export interface SearchRules {
  direction: 'forward' | 'backward';
  maxDepth: number;
  follows(edge: Edge): boolean;
}

/** A node's depth counts the steps up to and including it, so both directions give a path the same depth. */
export function shortestPaths(
  starts: readonly Node[],
  { direction, maxDepth, follows }: SearchRules,
): Map<Node, Visit> {
  const visits = new Map<Node, Visit>();
  const levels: Visit[][] = [];
  const reach = (node: Node, from: Visit | null): void => {
    const depth = (from?.depth ?? 0) + Number(isStep(node));
    if (depth > maxDepth || visits.has(node)) return;
    const visit = { node, depth, start: from?.start ?? node, from };
    visits.set(node, visit);
    levels[depth] ??= [];
    levels[depth].push(visit);
  };
  for (const node of starts) reach(node, null);
  for (const level of levels) {
    for (const visit of level ?? []) {
      for (const edge of direction === 'forward' ? visit.node.outgoing : visit.node.incoming) {
        if (follows(edge)) reach(direction === 'forward' ? edge.to : edge.from, visit);
      }
    }
  }
  return visits;
}

/** The nodes from a visit back to the start of its search. */
export function pathToStart(visit: Visit): Node[] {
  const nodes: Node[] = [];
  for (let step: Visit | null = visit; step; step = step.from) nodes.push(step.node);
  return nodes;
}
