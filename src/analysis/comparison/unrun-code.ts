// Groups the lines that no longer run by the function that holds them.
import { type Graph, isFunction, type Node } from '../../graph/types.ts';
import type { Coverage } from '../../results/coverage/types.ts';
import { groupBy } from '../../support/collections.ts';
import { lineOwners } from '../change/code-impact.ts';
import type { FileLines } from './lines.ts';

export interface UnrunCode {
  file: string;
  isMeasured: boolean;
  /** The function, or the module for lines outside any. Undefined if the file is not analysed. */
  node: Node | undefined;
  lines: number[];
  /** It is a function that did not run at all. */
  isWhole: boolean;
}

export function findUnrunCode(graph: Graph, files: readonly FileLines[], coverage: Coverage): UnrunCode[] {
  return files
    .filter(({ unrun }) => unrun.length > 0)
    .flatMap(({ file, isMeasured, unrun }) => {
      const nodes = graph.nodesOf.get(file) ?? [];
      const owners = lineOwners(nodes);
      const ownerOf = (line: number): Node | undefined => {
        const owner = owners[line];
        return owner && isFunction(owner) ? owner : nodes[0];
      };
      return [...groupBy(unrun, ownerOf)].map(([node, lines]) => {
        const isWhole = node !== undefined && isFunction(node) && lines.some((line) => line > node.unit.line);
        return { file, isMeasured, node, lines, isWhole: isWhole && !hasRun(node, coverage) };
      });
    });
}

/** The first line is skipped, since `def f():` runs when the function is defined. */
export function hasRun({ file, unit }: Node, coverage: Coverage): boolean {
  const hits = coverage.files.get(file.path)?.lines;
  for (let line = Math.min(unit.line + 1, unit.endLine); line <= unit.endLine; line++) if (hits?.get(line)) return true;
  return false;
}
