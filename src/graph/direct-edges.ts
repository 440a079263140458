// A unit's edges, with a call that is dispatched through a hub given as a call of each implementation.
import type { Edge, Node } from './types.ts';

export function directCallees({ outgoing }: Node, follows: (edge: Edge) => boolean): Node[] {
  const callees: Node[] = [];
  for (const { kind, to } of outgoing.filter(follows)) {
    if (kind === 'dispatch' && to.hub) for (const method of directCallees(to, follows)) callees.push(method);
    else callees.push(to);
  }
  return callees;
}

export function directCallers(node: Node, follows: (edge: Edge) => boolean): Node[] {
  return edgesTo(node)
    .filter(follows)
    .map(({ from }) => from);
}

export function edgesTo(node: Node): Edge[] {
  const edges: Edge[] = [];
  for (const edge of node.incoming) {
    if (edge.kind !== 'dispatch' || !edge.from.hub) edges.push(edge);
    else for (const call of edge.from.incoming) edges.push({ ...call, to: node });
  }
  return edges;
}
