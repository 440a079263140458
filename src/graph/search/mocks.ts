// Finds the code that test doubles replace in a test case.
import { getOrCreate, groupBy, memoize, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { NodeTable } from '../node-table.ts';
import { NOTE, notesIn, type Rows } from '../rows.ts';
import type { Graph, Node } from '../types.ts';

/** A case's mocks are its own, and those of its suites, hooks, helpers and setup files. */
export function findMocks(nodes: NodeTable, rowsOf: (file: SourceFile) => Rows): Graph['mocksOf'] {
  const mocksIn = memoize((file: SourceFile) => groupBy(notesIn(rowsOf(file), NOTE.mocks), ({ from }) => from));
  const replacedBy = (mocker: Node): Node[] =>
    (mocksIn(mocker.file).get(mocker.id) ?? [])
      .map(({ to }) => nodes.at(to))
      .flatMap((node) => (node.kind === 'module' ? nodes.of(node.file) : node));
  const testCodeRunBy = memoize(({ outgoing }: Node) =>
    outgoing.filter(({ to, kind }) => to.testCode && (kind === 'inline' || kind === 'load')).map(({ to }) => to),
  );
  // Cases with the same mocks share one set, so that they can also share one search.
  const sets = new Map<string, ReadonlySet<Node>>();
  return memoize((testCase: Node) => {
    if (nodes.workspace.filesWith('mocks').length === 0) return undefined;
    const mockers = [...reachableFrom([testCase], testCodeRunBy)].filter(({ file, id }) => mocksIn(file).has(id));
    if (mockers.length === 0) return undefined;
    return getOrCreate(sets, mockers.map(({ id }) => id).join(), () => new Set(mockers.flatMap(replacedBy)));
  });
}
