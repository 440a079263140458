// The result of `assertions`.
import { mappingsOf } from '../analysis/assertions/mappings.ts';
import type { FileSpan } from '../analysis/assertions/traced-assertions.ts';
import type { Change } from '../repo/types.ts';
import type { AssertionsResult } from '../schema/assertions.ts';
import { Lines } from '../support/lines.ts';
import { readEdits } from './edits.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

/** With a change, only the rows of its changed functions, and of the assertions that it adds or edits. */
export async function buildAssertions(
  { graph, warnings }: RepositoryAnalysis,
  change: Change | null,
): Promise<AssertionsResult> {
  if (!change) return { mappings: mappingsOf(graph, () => true), warnings };
  const [edits, hasAddedLine] = await Promise.all([readEdits(change, graph.workspace), addedLinesOf(change)]);
  const changed = new Set(
    edits.flatMap(({ file, code }) => code?.units.map(({ id }) => graph.nodesOf.get(file)?.[id]) ?? []),
  );
  return {
    mappings: mappingsOf(graph, (target, places) => changed.has(target) || places.some(hasAddedLine)),
    warnings,
  };
}

/** Returns a test of whether the change adds any of a place's lines. */
async function addedLinesOf({ files, after }: Change): Promise<(place: FileSpan) => boolean> {
  const edited = files.filter(({ status, hunks }) => status !== 'deleted' && hunks.length > 0);
  const texts = await after.read(edited.map(({ file }) => file));
  const byPath = new Map(
    edited.flatMap(({ file, hunks }) => {
      const text = texts.get(file);
      return typeof text === 'string' ? [[file, { hunks, lines: new Lines(text) }] as const] : [];
    }),
  );
  return ({ file, span }) => {
    const edit = byPath.get(file);
    if (!edit) return false;
    const [first, last] = [edit.lines.lineAt(span[0]), edit.lines.lineAt(span[1] - 1)];
    return edit.hunks.some(
      ({ new_start: start, new_count: count }) => count > 0 && start <= last && first < start + count,
    );
  };
}
