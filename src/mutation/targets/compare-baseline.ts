// Compares the complexity of each function with what it was when the baseline was written.
import { type Graph, isSourceFunction, type Node } from '../../graph/types.ts';
import type { RatchetStatus } from '../../schema/candidates.ts';
import { compareText, groupBy } from '../../support/collections.ts';
import type { BaselineEntry } from './baseline-file.ts';

/** No line numbers, so that the file changes only where a function's complexity does. */
export function baselineOf(graph: Graph): BaselineEntry[] {
  return graph.nodes
    .filter(isSourceFunction)
    .map(({ file, unit }) => ({ file: file.path, name: unit.name, complexity: unit.complexity }))
    .sort((a, b) => compareText(a.file, b.file) || compareText(a.name, b.name) || a.complexity - b.complexity);
}

export function compareWith(baseline: readonly BaselineEntry[]): (node: Node) => RatchetStatus {
  const known = groupBy(baseline, ({ file, name }) => `${file}\0${name}`);
  return ({ file, unit }) => {
    // A getter and a setter, or the implementations of several traits, share a name.
    const before = known.get(`${file.path}\0${unit.name}`)?.map(({ complexity }) => complexity);
    if (!before) return 'new';
    if (before.includes(unit.complexity)) return 'unchanged';
    return unit.complexity > Math.min(...before) ? 'worsened' : 'improved';
  };
}
