// The result of `assertions`.
import { mappingsOf } from '../analysis/assertions/mappings.ts';
import type { Node } from '../graph/types.ts';
import type { Change } from '../repo/types.ts';
import type { AssertionsResult } from '../schema/assertions.ts';
import { readEdits } from './edits.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

/** With a change, only the rows of its changed functions. */
export async function buildAssertions(
  { graph, warnings }: RepositoryAnalysis,
  change: Change | null,
): Promise<AssertionsResult> {
  const edits = change && (await readEdits(change, graph.workspace));
  const changed =
    edits &&
    new Set(edits.flatMap(({ file, code }) => code?.units.map(({ id }) => graph.nodesOf.get(file)?.[id]) ?? []));
  return { mappings: mappingsOf(graph, (target: Node) => changed?.has(target) ?? true), warnings };
}
