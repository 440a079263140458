// The rows of the changed functions, with what is known of their tests beyond attribution.
import { findCallPaths } from '../analysis/advice/call-paths.ts';
import { type ChangedTests, findChangedTests } from '../analysis/advice/changed-tests.ts';
import { findMayRun } from '../analysis/advice/may-run.ts';
import { riskiestFirst } from '../analysis/attribution/risk.ts';
import { changedFunctions } from '../analysis/change/changed-functions.ts';
import { type FunctionNode, locationOf } from '../graph/types.ts';
import type { ChangedFunction } from '../schema/changed.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';
import type { Selection } from './selection.ts';

export interface FunctionRows {
  /** The riskiest first. */
  functions: [FunctionNode, ChangedFunction][];
  changedTests: ChangedTests;
}

export function buildFunctionRows(
  { graph, evidence }: RepositoryAnalysis,
  { edits, impacts, affected }: Selection,
): FunctionRows {
  const rows = [...changedFunctions(graph, edits, evidence)].sort(([, a], [, b]) => riskiestFirst(a, b));
  const declarations = impacts
    .flatMap((impact) => impact.declarations)
    .filter(({ testCode, file }) => !testCode && file.role === 'source');
  // The verdict gives these tests as reaching the changed functions, so constants count only if there are none.
  const changedTests = findChangedTests(graph, impacts, rows.length > 0 ? rows.map(([node]) => node) : declarations);
  const unattributed = rows.flatMap(([node, row]) => (row.has_test ? [] : node));
  const { pathTo } = findCallPaths(graph, affected.tests, unattributed);
  const mayRun = findMayRun(graph, affected.tests, unattributed);
  const functions = rows.map(([node, row]): [FunctionNode, ChangedFunction] => [
    node,
    {
      ...row,
      long_call_path: pathTo.get(node)?.map(locationOf) ?? [],
      may_run: row.has_test || pathTo.has(node) || mayRun.has(node),
      changed_test: changedTests.reachOf(node),
    },
  ]);
  return { functions, changedTests };
}
