// The tests of each function in one file.
import { type Graph, isListed, type Node, placeOf } from '../graph/types.ts';
import type { MappedTest, MapResult } from '../schema/risk.ts';
import { compareText, unique } from '../support/collections.ts';
import { type AttributionOptions, attributionsOf } from './attribution.ts';
import { type Evidence, riskRow } from './risk.ts';

export function testMap(
  graph: Graph,
  file: string,
  evidence: Evidence,
  options: AttributionOptions,
): Omit<MapResult, 'warnings'> {
  const functions = (graph.nodesOf.get(file) ?? []).filter((node) => isListed(node) && !node.unit.skipCoverage);
  const mapped = functions.map((node) => ({ node, tests: mappedTests(graph, node, options) }));
  const isResolved = ({ attribution_method: method }: MappedTest): boolean =>
    method === 'direct_unit' || method === 'closure';
  return {
    file,
    functions: mapped.map(({ node, tests }) => ({ ...riskRow(node, evidence), tests: tests.filter(isResolved) })),
    inferred: mapped.flatMap(({ node, tests }) =>
      [...tests.filter((test) => !isResolved(test)), ...vouched(node)].map((test) => ({
        ...placeOf(node),
        confidence: 'inferred' as const,
        test,
      })),
    ),
    test_files: unique(mapped.flatMap(({ tests }) => tests.map((test) => test.file))).sort(compareText),
  };
}

function mappedTests(graph: Graph, node: Node, options: AttributionOptions): MappedTest[] {
  return attributionsOf(graph, node, options).flatMap(({ test, method, path }) =>
    test ? { ...placeOf(test), depth: path.length, attribution_method: method, call_path: path.map(placeOf) } : [],
  );
}

/** A `tested-by:` comment names a suite that we cannot locate, so the row points at the function that carries it. */
function vouched(node: Node): MappedTest[] {
  const { testedBy } = node.unit;
  return testedBy
    ? [
        {
          ...placeOf(node),
          name: `tested-by: ${testedBy}`,
          depth: 0,
          attribution_method: 'cli_entry',
          call_path: [placeOf(node)],
        },
      ]
    : [];
}
