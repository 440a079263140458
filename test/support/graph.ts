// A complete text of a graph, for comparing two of them.
import type { Graph, Node } from '../../src/graph/types.ts';

export function describeGraph(graph: Graph) {
  // Hubs have no names, and their ids depend on earlier runs, so they are numbered as they are met.
  const hubs = new Map<Node, number>();
  const nameOf = (node: Node) => {
    if (node.hub && !hubs.has(node)) hubs.set(node, hubs.size);
    return node.hub ? `hub ${hubs.get(node)}` : `${node.file.path}#${node.unitId} ${node.unit.name}`;
  };
  const namesOf = (nodes: Iterable<Node> = []) => [...nodes].map(nameOf).join(', ');
  const lines: string[] = [];
  const describe = (node: Node) => {
    const flags = ['testCode', 'overrides', 'alwaysOverridden', 'called'].filter((flag) => node[flag]);
    lines.push(`${nameOf(node)} (${flags}) from ${namesOf(node.incoming.map(({ from }) => from))}`);
    for (const { to, kind, runs, weight } of node.outgoing) lines.push(`  ${kind} ${runs} ${weight} ${nameOf(to)}`);
  };
  for (const path of graph.nodesOf.keys()) graph.nodesOf.get(path).forEach(describe);
  for (const file of graph.workspace.files.values()) {
    const { path, role, opaque, importedPaths, links, test } = file;
    const runners = test?.runners.map(({ name }) => name);
    lines.push(
      JSON.stringify([path, role, file.package, opaque, importedPaths, links.hash, links.isImported, runners]),
    );
    for (const [index, site] of file.facts.sites.entries()) {
      const { nodes, inherited, passed } = graph.calleesOf(file, site);
      if (nodes.length + passed.length > 0 || inherited)
        lines.push(`  site ${index} calls ${namesOf(nodes)} passes ${namesOf(passed)} ${inherited}`);
    }
  }
  for (const { file, roots, cases } of graph.tests) {
    lines.push(`${file.path} starts at ${namesOf(roots)}`);
    for (const node of cases) lines.push(`  ${nameOf(node)} mocks ${namesOf(graph.mocksOf(node))}`);
  }
  for (const hub of hubs.keys()) describe(hub);
  return [...lines, `started: ${namesOf(graph.spawnedEntries)}`, JSON.stringify(graph.workspace.warnings)].join('\n');
}
