// The functions that lost or gained their static attribution since the base report.
import { type Graph, isReported, locationOf, type Node } from '../../graph/types.ts';
import type { BaseFile } from '../../schema/base-report.ts';
import type { Comparison } from '../../schema/comparison.ts';
import { unique } from '../../support/collections.ts';
import type { Attribution } from '../attribution/attribute.ts';
import type { KeptFile } from './lines.ts';

/** Functions are matched by name. If several in one file share a name, it is attributed if any of them is. */
export function attributionByName(
  nodes: readonly Node[],
  attributed: ReadonlyMap<Node, Attribution>,
): Pick<BaseFile, 'attributed' | 'unattributed'> {
  const functions = nodes.filter(isReported);
  const names = new Set(functions.flatMap((node) => (attributed.has(node) ? node.unit.name : [])));
  return {
    attributed: [...names],
    unattributed: unique(functions.flatMap(({ unit }) => (names.has(unit.name) ? [] : unit.name))),
  };
}

export function compareAttribution(
  graph: Graph,
  attributed: ReadonlyMap<Node, Attribution>,
  files: readonly KeptFile[],
): Pick<Comparison, 'lost_attribution' | 'gained_attribution'> {
  const changes = files.map(({ file, base }) => {
    const nodes = graph.nodesOf.get(file) ?? [];
    const now = attributionByName(nodes, attributed);
    const inBoth = (before: string[], after: string[]): Node[] => {
      const earlier = new Set(before);
      const names = new Set(after.filter((name) => earlier.has(name)));
      return names.size > 0 ? nodes.filter((node) => isReported(node) && names.delete(node.unit.name)) : [];
    };
    return { lost: inBoth(base.attributed, now.unattributed), gained: inBoth(base.unattributed, now.attributed) };
  });
  return {
    lost_attribution: changes.flatMap(({ lost }) => lost).map(locationOf),
    gained_attribution: changes.flatMap(({ gained }) => gained).map(locationOf),
  };
}
