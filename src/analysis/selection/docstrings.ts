// Finds the tests that can read a function's docstring.
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { findReachingTests } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { at } from '../../support/collections.ts';

/**
 * A test can read it if it runs code that holds the function without calling it, as `add_command(total)` does, or if it
 * can reach both the function and code that reads some docstring.
 */
export function docstringReaders(graph: Graph, functions: readonly Node[]): TestFile[] {
  if (functions.length === 0) return [];
  const holders = functions.flatMap(({ incoming }) =>
    incoming.flatMap(({ kind, from }) => (kind === 'callback' || kind === 'reference' ? from : [])),
  );
  const readers = codeThatReadsDocstrings(graph);
  const { tests, loadedBy } = graph;
  const reaching = findReachingTests(tests, [...functions, ...readers], isDefiniteOrPossible, loadedBy);
  const reachingAny = (nodes: readonly Node[]): bigint => nodes.reduce((all, node) => all | reaching(node), 0n);
  const selected = reachingAny(holders) | (reachingAny(functions) & reachingAny(readers));
  return tests.filter(({ bit }) => (selected & bit) !== 0n);
}

function codeThatReadsDocstrings({ workspace, nodesOf }: Graph): Node[] {
  return [...workspace.files.values()].flatMap(({ path, facts, language }) =>
    facts.sites.flatMap(({ kind, unit, value: id }) => {
      const value = at(facts.values, id);
      const reads = kind !== 'write' && 'name' in value && language.semantics.docstringReaders.includes(value.name);
      return reads ? at(nodesOf.get(path) ?? [], unit) : [];
    }),
  );
}
