// The result of `mutation-results`.
import type { Graph } from '../../graph/types.ts';
import { mergeWarnings } from '../../report/warnings.ts';
import type { Scope } from '../../results/find.ts';
import type { MutationResults, Survivor } from '../../schema/mutation.ts';
import { compareText, unique } from '../../support/collections.ts';
import { loadRuns } from './load.ts';
import type { MatchedRun } from './match.ts';
import { addUp, statsOf } from './outcomes.ts';

/** With no `path`, the usual locations are tried, and finding nothing gives a result with no data. */
export function buildMutationResults(graph: Graph, root: string, path: string | null, scope?: Scope): MutationResults {
  const { runs, warnings } = loadRuns(root, [...graph.workspace.paths], path, scope);
  const sources = runs.map(({ source }) => source);
  return {
    ...statsOf(addUp(runs.map(({ outcomes }) => outcomes))),
    survivors: survivorsOf(graph, runs),
    mutated_files: runs.every(({ mutated }) => mutated)
      ? unique(runs.flatMap(({ mutated }) => mutated ?? [])).sort(compareText)
      : null,
    stale: runs.some(({ stale }) => stale),
    source: sources[0] ?? null,
    sources,
    warnings: mergeWarnings(warnings, ...runs.map((run) => run.warnings)),
  };
}

/** Sorted by file and line. Each is named after the innermost function that contains it. */
export function survivorsOf(graph: Graph, runs: readonly MatchedRun[]): Survivor[] {
  const nameAt = (file: string, first: number, last: number): string | null =>
    graph.workspace.files
      .get(file)
      ?.facts.units.findLast(({ kind, line, endLine }) => kind === 'function' && line <= first && last <= endLine)
      ?.name ?? null;
  return runs
    .flatMap(({ survivors }) => survivors)
    .map(({ file, line, end_line, description }) => ({
      file,
      line,
      end_line,
      name: nameAt(file, line, end_line),
      description,
    }))
    .sort((a, b) => compareText(a.file, b.file) || a.line - b.line || compareText(a.description, b.description));
}
