// Builds the report's row for each function that a change adds or modifies.
import type { FunctionNode } from '../../graph/types.ts';
import { type Graph, isReported } from '../../graph/types.ts';
import type { ChangedFunction } from '../../schema/changed.ts';
import { at, groupBy } from '../../support/collections.ts';
import { assertedOf } from '../assertions/asserted.ts';
import { type Evidence, riskRows } from '../attribution/risk.ts';
import { lineOwners } from './code-impact.ts';
import type { Edit } from './edits.ts';

/** The other fields need the selected tests. */
type FunctionRow = Omit<ChangedFunction, 'long_call_path' | 'may_run' | 'changed_test'>;

export function changedFunctions(
  graph: Graph,
  edits: readonly Edit[],
  evidence: Evidence,
): Map<FunctionNode, FunctionRow> {
  const rows = new Map<FunctionNode, FunctionRow>();
  const asserted = assertedOf(
    graph,
    edits.flatMap(({ file }) => graph.nodesOf.get(file)?.[0] ?? []),
  );
  const changed = edits.flatMap(
    ({ file, code }) => code?.units.map(({ id }) => at(graph.nodesOf.get(file) ?? [], id)) ?? [],
  );
  const riskRow = riskRows(changed, evidence);
  for (const { file, code, package: folder } of edits) {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const linesOf = groupBy(code?.lines ?? [], (line) => owners[line]);
    const hits = evidence.coverage?.files.get(file)?.lines;
    for (const { id, status } of code?.units ?? []) {
      const node = at(nodes, id);
      if (!isReported(node)) continue;
      const coverage = hits ? coverageOf(linesOf.get(node) ?? [], hits) : null;
      rows.set(node, { ...riskRow(node), package: folder, status, assertions: asserted(node), coverage });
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
