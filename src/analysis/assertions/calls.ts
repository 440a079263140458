// The graph's answers to "what does this call?", for one site and for a whole unit.

import type { Site } from '../../facts/file-facts.ts';
import type { Callees, Edge, Graph, Node } from '../../graph/types.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

const NO_CALLEES: Callees = { nodes: [], inherited: false, passed: [] };

export function calleesAt(graph: Graph, _file: SourceFile, site: Site): Callees {
  return graph.calleesOf.get(site) ?? NO_CALLEES;
}

export function directCallees({ outgoing }: Node, follows: (edge: Edge) => boolean): Node[] {
  return outgoing.filter(follows).map(({ to }) => to);
}

export function directCallers({ incoming }: Node, follows: (edge: Edge) => boolean): Node[] {
  return incoming.filter(follows).map(({ from }) => from);
}
