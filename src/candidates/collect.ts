// What the commands that rank functions start from, and the fields that their results share.

import { changedFunctions } from '../analysis/change/changed-functions.ts';
import { type Graph, isReported, locationOf } from '../graph/types.ts';
import type { Language } from '../languages/language.ts';
import type { Change, Snapshot } from '../repo/types.ts';
import { readEdits } from '../report/edits.ts';
import type { RepositoryAnalysis } from '../report/repository-analysis.ts';
import type { Ranking } from '../schema/candidates.ts';
import { type Design, loadDesign, type Module } from './definition.ts';
import { functionsWithIo } from './purity.ts';
import type { Ranked, Scored, Subject } from './ranking.ts';
import { ReachingTests } from './reaching-tests.ts';

export interface DesignRequest {
  /** Rank only the changed functions. Otherwise they merely rank higher. */
  changedOnly: boolean;
  /** 0 means all. */
  limit: number;
}

export interface CandidateAnalysis extends RepositoryAnalysis, DesignRequest {
  snapshot: Snapshot;
  changedSource: string[];
  /** Every function, changed or not. */
  subjects: Subject[];
  tests: ReachingTests;
}

export async function collectCandidates(
  analysis: RepositoryAnalysis,
  change: Change,
  request: DesignRequest,
): Promise<CandidateAnalysis> {
  const { graph, evidence } = analysis;
  const edits = await readEdits(change, graph.workspace);
  const changed = changedFunctions(graph, edits, evidence);
  const withIo = functionsWithIo(graph);
  const [modules, designs] = await Promise.all([readModules(graph, change.after), loadDesigns(graph)]);
  const subjects = graph.nodes
    .filter(isReported)
    .filter(({ unit }) => !unit.method?.abstract)
    .flatMap((node): Subject[] => {
      const [module, design] = [modules.get(node.file.path), designs.get(node.file.language)];
      if (!module || !design) return [];
      return [{ ...module, node, unit: node.unit, design, changed: changed.has(node), doesIo: withIo.has(node) }];
    });
  return {
    ...analysis,
    ...request,
    snapshot: change.after,
    changedSource: edits.filter(({ role }) => role === 'source').map(({ file }) => file),
    subjects,
    tests: new ReachingTests(graph),
  };
}

async function readModules({ workspace }: Graph, snapshot: Snapshot): Promise<Map<string, Module>> {
  const sources = [...workspace.files.values()].filter(({ role }) => role === 'source');
  const texts = await snapshot.read(sources.map(({ path }) => path));
  const modules = new Map<string, Module>();
  for (const file of sources) {
    const text = texts.get(file.path);
    const name = workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
    if (typeof text === 'string') modules.set(file.path, { file, text, name, open: (path) => modules.get(path) });
  }
  return modules;
}

async function loadDesigns({ workspace }: Graph): Promise<Map<Language, Design | undefined>> {
  const languages = [...workspace.linkers.keys()];
  return new Map(await Promise.all(languages.map(async (language) => [language, await loadDesign(language)] as const)));
}

/** The functions that were asked about. */
export function inScope<T extends Scored>({ changedOnly }: CandidateAnalysis, { qualified }: Ranked<T>): T[] {
  return qualified.filter(({ subject }) => subject.changed || !changedOnly);
}

export function withinLimit<T>({ limit }: CandidateAnalysis, rows: readonly T[]): T[] {
  return rows.slice(0, limit || undefined);
}

/** `rows` is how many there are before the limit. */
export function rankingOf(
  analysis: CandidateAnalysis,
  { rejected }: Ranked<unknown>,
  rows: number,
  note: string,
): Ranking {
  return {
    changed_only: analysis.changedOnly,
    changed_source: analysis.changedSource,
    omitted: analysis.limit > 0 ? Math.max(rows - analysis.limit, 0) : 0,
    left_out: rejected
      .filter(({ subject }) => analysis.changedOnly && subject.changed)
      .map(({ subject, reason }) => ({ ...locationOf(subject.node), reason })),
    note,
    warnings: analysis.warnings,
  };
}
