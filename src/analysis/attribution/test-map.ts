// Lists the tests that reach each function of one file, for `testreach map`.

import type { FunctionNode } from '../../graph/types.ts';
import { type Graph, isReported, locationOf, type Node } from '../../graph/types.ts';
import type { MappedTest, MapResult } from '../../schema/risk.ts';
import { compareText, unique } from '../../support/collections.ts';
import { recordedRuns } from '../recording/evidence.ts';
import { type AttributionOptions, attributionsOf } from './attribute.ts';
import { type Evidence, riskRows } from './risk.ts';

export function testMap(
  graph: Graph,
  file: string,
  evidence: Evidence,
  options: AttributionOptions,
): Omit<MapResult, 'warnings'> {
  const functions = (graph.nodesOf.get(file) ?? []).filter(isReported);
  const riskRow = riskRows(functions, evidence);
  const mapped = functions.map((node) => ({ node, tests: mappedTests(graph, node, options) }));
  const isResolved = ({ attribution_method: method }: MappedTest): boolean =>
    method === 'direct_unit' || method === 'closure';
  return {
    file,
    functions: mapped.map(({ node, tests }) => ({
      ...riskRow(node),
      tests: tests.filter(isResolved),
      recorded_tests: recordedRuns(evidence.runs, node),
    })),
    inferred: mapped.flatMap(({ node, tests }) =>
      [...tests.filter((test) => !isResolved(test)), ...testedByRows(node)].map((test) => ({
        ...locationOf(node),
        confidence: 'inferred' as const,
        test,
      })),
    ),
    test_files: unique(mapped.flatMap(({ tests }) => tests.map((test) => test.file))).sort(compareText),
  };
}

function mappedTests(graph: Graph, node: Node, options: AttributionOptions): MappedTest[] {
  return attributionsOf(graph, node, options).flatMap(({ test, method, path }) =>
    test
      ? { ...locationOf(test), depth: path.length, attribution_method: method, call_path: path.map(locationOf) }
      : [],
  );
}

/**
 * A `tested-by:` comment names a suite that we cannot locate, so the row has the location of the commented function.
 */
function testedByRows(node: FunctionNode): MappedTest[] {
  const { testedBy } = node.unit;
  return testedBy
    ? [
        {
          ...locationOf(node),
          name: `tested-by: ${testedBy}`,
          depth: 0,
          attribution_method: 'cli_entry',
          call_path: [locationOf(node)],
        },
      ]
    : [];
}
