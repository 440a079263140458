// The nodes at the other end of a unit's edges.
import type { Edge, Node } from '../../graph/types.ts';

export function directCallees({ outgoing }: Node, follows: (edge: Edge) => boolean): Node[] {
  return outgoing.filter(follows).map(({ to }) => to);
}

export function directCallers({ incoming }: Node, follows: (edge: Edge) => boolean): Node[] {
  return incoming.filter(follows).map(({ from }) => from);
}
