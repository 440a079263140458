// The result of the first pass of `buildGraph`. Later passes ask it their questions about the edges that exist so far.
import { reachableFrom } from '../../support/collections.ts';
import { isResolvedCall } from '../edge-kinds.ts';
import type { Names } from '../edges/names.ts';
import type { Node } from '../types.ts';

export interface CodeEdges {
  /** Whether any code uses the method's name, on any receiver or in a string. */
  isNameUsed(method: Node): boolean;
  isUsedByAnotherFile(node: Node): boolean;
  /** The functions that a module's top-level code calls: `main` in a script that ends with `main()`. */
  calledOnLoad(module: Node): Node[];
  /** The classes that a unit's own code names. */
  classesNamedBy(node: Node): Node[];
  /** These nodes, and the helpers and fixtures that they use at any depth. */
  withTestHelpers(nodes: readonly Node[]): Set<Node>;
}

export function summariseCodeEdges(names: Names): CodeEdges {
  return {
    isNameUsed: (method) => names.isUsed(method),
    isUsedByAnotherFile: ({ incoming, file }) => incoming.some(({ from }) => from.file !== file),
    calledOnLoad(module) {
      const reached = reachableFrom([module], ({ unit, outgoing }) =>
        unit.kind === 'function' ? [] : outgoing.filter(isResolvedCall).map(({ to }) => to),
      );
      return [...reached].filter(({ unit }) => unit.kind === 'function');
    },
    classesNamedBy: ({ outgoing }) => outgoing.map(({ to }) => to).filter(({ unit }) => unit.kind === 'class'),
    withTestHelpers: (nodes) =>
      reachableFrom(nodes, ({ outgoing }) =>
        outgoing.flatMap(({ to, kind }) => (kind === 'inline' && to.testCode ? to : [])),
      ),
  };
}
