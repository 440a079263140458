// The rows of the functions that a change touches.
import { type Graph, isListed, type Node } from '../graph/types.ts';
import type { ChangedFunction } from '../schema/changed.ts';
import { at, groupBy } from '../support/collections.ts';
import { assertedOf } from './assertions/asserted.ts';
import type { Edit } from './edits.ts';
import { lineOwners } from './impact.ts';
import { type Evidence, riskRow } from './risk.ts';

export function changedFunctions(graph: Graph, edits: readonly Edit[], evidence: Evidence): Map<Node, ChangedFunction> {
  const rows = new Map<Node, ChangedFunction>();
  const asserted = assertedOf(
    graph,
    edits.flatMap(({ file }) => graph.nodesOf.get(file)?.[0] ?? []),
  );
  for (const { file, code, package: folder } of edits) {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const linesOf = groupBy(code?.lines ?? [], (line) => owners[line]);
    const hits = evidence.coverage?.files.get(file)?.lines;
    for (const { id, status } of code?.units ?? []) {
      const node = at(nodes, id);
      if (!isListed(node) || node.unit.skipCoverage) continue;
      const coverage = hits ? coverageOf(linesOf.get(node) ?? [], hits) : null;
      rows.set(node, { ...riskRow(node, evidence), package: folder, status, assertions: asserted(node), coverage });
    }
  }
  return rows;
}

function coverageOf(lines: number[], hits: ReadonlyMap<number, number>): ChangedFunction['coverage'] {
  const executable = lines.filter((line) => hits.has(line));
  const missed = executable.filter((line) => hits.get(line) === 0);
  return {
    executable_changed_lines: executable.length,
    covered_changed_lines: executable.length - missed.length,
    missed_lines: missed,
  };
}
