// Counts the functions of a whole repository by bucket and by method of attribution.
import { isResolvedOrDispatched } from '../../graph/edge-kinds.ts';
import { type Graph, isSourceFunction, type Node } from '../../graph/types.ts';
import type { AttributionMethod, Bucket, RiskRow, RiskSummary } from '../../schema/risk.ts';
import { reachableFrom } from '../../support/collections.ts';
import { percent } from '../../support/percent.ts';
import { nativeLibraryFiles } from '../../workspace/workspace.ts';
import { ATTRIBUTION_DEPTH } from './attribute.ts';

const NOTE =
  'coverage_pct is the share of functions statically attributed to tests. It is a lower bound: tests also reach code ' +
  'in ways that syntax does not show (see known_undercount).';

/** `rows` has every reported function, the riskiest first. */
export function summarise(graph: Graph, rows: ReadonlyMap<Node, RiskRow>): RiskSummary {
  const all = [...rows.values()];
  const inBucket = (bucket: Bucket): number => all.filter((row) => row.bucket === bucket).length;
  const byMethod = (method: AttributionMethod): number => all.filter((row) => row.attribution_method === method).length;
  const attributed = inBucket('attributed');
  const top = all.find((row) => !row.has_test)?.name ?? null;
  const isExcluded = ({ unit, file, testCode }: Node): boolean =>
    unit.kind === 'function' && !testCode && file.role !== 'source';
  return {
    total_functions: all.length,
    skipped: graph.nodes.filter((node) => isSourceFunction(node) && node.unit.skipCoverage).length,
    coverage_pct: percent(attributed, all.length, 0),
    top_risk_untested: top,
    top_risk_unattributed: top,
    attribution: {
      depth: ATTRIBUTION_DEPTH,
      direct_unit_attributed: byMethod('direct_unit'),
      closure_attributed: byMethod('closure'),
      trait_resolved_attributed: byMethod('trait_resolved'),
      public_api_attributed: byMethod('public_api'),
      cli_entry_attributed: byMethod('cli_entry'),
      total_attributed: attributed,
    },
    buckets: {
      attributed,
      reachable_unattributed: inBucket('reachable_unattributed'),
      orphan_entry: inBucket('orphan_entry'),
      excluded: graph.nodes.filter(isExcluded).length,
    },
    confidence: 'static_lower_bound',
    confidence_note: NOTE,
    known_undercount: undercount(
      graph,
      [...rows].flatMap(([node, row]) => (row.has_test ? [] : node)),
    ),
  };
}

/**
 * Counts the unattributed functions that tests may run in each way that we cannot follow. One can be in several counts.
 */
function undercount(graph: Graph, unattributed: Node[]): RiskSummary['known_undercount'] {
  const called = (node: Node): Node[] => node.outgoing.filter(isResolvedOrDispatched).map(({ to }) => to);
  const spawned = reachableFrom(graph.spawnedEntries, called);
  const native = new Set(nativeLibraryFiles(graph.workspace.linkers.values()));
  return [
    { category: 'trait_dispatch', count: unattributed.filter((node) => node.overrides).length },
    { category: 'subprocess_cli', count: unattributed.filter((node) => spawned.has(node)).length },
    { category: 'cross_language', count: unattributed.filter((node) => native.has(node.file.path)).length },
  ];
}
