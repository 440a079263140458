// What the commands that rank functions start from, and the fields that their results share.

import { changedFunctions } from '../analysis/changed-functions.ts';
import type { Ranked, Scored, Subject } from '../analysis/design/ranking.ts';
import { ReachingTests } from '../analysis/design/reaching-tests.ts';
import { functionsWithIo } from '../analysis/purity.ts';
import { type Graph, isListed, placeOf } from '../graph/types.ts';
import { type Design, loadDesign, type Module } from '../languages/design.ts';
import type { Language } from '../languages/language.ts';
import type { Change, Snapshot } from '../repo/types.ts';
import type { Ranking } from '../schema/design.ts';
import { readEdits } from './edits.ts';
import type { Study } from './study.ts';

export interface DesignRequest {
  /** Rank only the changed functions. Otherwise they merely rank higher. */
  changedOnly: boolean;
  /** 0 means all. */
  limit: number;
}

export interface DesignStudy extends Study, DesignRequest {
  snapshot: Snapshot;
  changedSource: string[];
  /** Every function, changed or not. */
  subjects: Subject[];
  tests: ReachingTests;
}

export async function studyDesign(study: Study, change: Change, request: DesignRequest): Promise<DesignStudy> {
  const { graph, evidence } = study;
  const edits = await readEdits(change, graph.workspace);
  const changed = changedFunctions(graph, edits, evidence);
  const withIo = functionsWithIo(graph);
  const [modules, designs] = await Promise.all([readModules(graph, change.after), loadDesigns(graph)]);
  const subjects = graph.nodes
    .filter((node) => isListed(node) && !node.unit.skipCoverage && !node.unit.abstract)
    .flatMap((node): Subject[] => {
      const [module, design] = [modules.get(node.file.path), designs.get(node.file.language)];
      if (!module || !design) return [];
      return [{ ...module, node, unit: node.unit, design, changed: changed.has(node), doesIo: withIo.has(node) }];
    });
  return {
    ...study,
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
export function inScope<T extends Scored>({ changedOnly }: DesignStudy, { qualified }: Ranked<T>): T[] {
  return qualified.filter(({ subject }) => subject.changed || !changedOnly);
}

export function withinLimit<T>({ limit }: DesignStudy, rows: readonly T[]): T[] {
  return rows.slice(0, limit || undefined);
}

/** `rows` is how many there are before the limit. */
export function rankingOf(study: DesignStudy, { rejected }: Ranked<unknown>, rows: number, note: string): Ranking {
  return {
    changed_only: study.changedOnly,
    changed_source: study.changedSource,
    omitted: study.limit > 0 ? Math.max(rows - study.limit, 0) : 0,
    left_out: rejected
      .filter(({ subject }) => study.changedOnly && subject.changed)
      .map(({ subject, reason }) => ({ ...placeOf(subject.node), reason })),
    note,
    warnings: study.warnings,
  };
}
