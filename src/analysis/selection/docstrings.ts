// Finds the tests that can read a function's docstring.
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { at, unique } from '../../support/collections.ts';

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
  const { tests, reachedBy } = graph;
  const reachingAny = (nodes: readonly Node[]): bigint => nodes.reduce((all, node) => all | reachedBy(node), 0n);
  const selected = reachingAny(holders) | (reachingAny(functions) & reachingAny(readers));
  return tests.filter(({ bit }) => (selected & bit) !== 0n);
}

function codeThatReadsDocstrings({ workspace, nodesOf }: Graph): Node[] {
  const names = [...workspace.linkers.keys()].flatMap(({ semantics }) => semantics.docstringReaders);
  return unique(names.flatMap((name) => workspace.filesWith(`name ${name}`))).flatMap(({ path, facts, language }) =>
    facts.sites.flatMap(({ kind, unit, value: id }) => {
      const value = at(facts.values, id);
      const reads = kind !== 'write' && 'name' in value && language.semantics.docstringReaders.includes(value.name);
      return reads ? at(nodesOf.get(path) ?? [], unit) : [];
    }),
  );
}
