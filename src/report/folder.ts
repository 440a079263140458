// The functions of any folder, for the JSON-RPC server. It need not be a git repository, and paths are relative to it.

import { mappingsOf, moduleNameOf } from '../analysis/assertions/mappings.ts';
import type { FunctionNode } from '../graph/types.ts';
import { type Graph, isSourceFunction } from '../graph/types.ts';
import { updateIndex } from '../index/update.ts';
import { isToolFolder, languageOf } from '../languages/index.ts';
import { loadConfig } from '../repo/config.ts';
import { openRepository } from '../repo/repository.ts';
import { folderSnapshot, workTreeSnapshot } from '../repo/snapshot.ts';
import type { Snapshot } from '../repo/types.ts';
import { loadCoverage } from '../results/coverage/load.ts';
import { EFFECT_TYPES, type Effect, type Mapping } from '../schema/assertions.ts';
import type { CodeLocation, Warning } from '../schema/common.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

export interface FunctionFacts extends CodeLocation {
  module: string;
  endLine: number;
  cyclomaticComplexity: number;
  effects: Effect[];
}

export interface Folder {
  sourceFiles: string[];
  testFiles: { file: string; runner: string | null }[];
  warnings: Warning[];
  functions: FunctionFacts[];
  mappings(): Mapping[];
  /** Hits by file and line, from a report in one of the usual places. */
  lineHits(): Promise<(file: string) => ReadonlyMap<number, number> | undefined>;
}

export async function readFolder(root: string): Promise<Folder> {
  const snapshot = await snapshotOf(root);
  const { graph } = await updateIndex(snapshot, await loadConfig({ root }), null);
  const { workspace } = graph;
  return {
    sourceFiles: [...workspace.files.values()].filter(({ role }) => role === 'source').map(({ path }) => path),
    testFiles: graph.tests.map(({ file }) => ({ file: file.path, runner: file.test?.runners[0]?.name ?? null })),
    warnings: workspace.warnings,
    functions: graph.nodes.filter(isSourceFunction).map((node) => factsOf(graph, node)),
    mappings: () => mappingsOf(graph, () => true),
    async lineHits() {
      const coverage = await loadCoverage({ root, files: snapshot.files, patterns: [], sourceRoot: null });
      return (file) => coverage?.files.get(file)?.lines;
    },
  };
}

/** The language of most of the folder's code. */
export async function mainLanguageOf(root: string): Promise<string> {
  const byLanguage = groupBy(
    (await snapshotOf(root)).files.flatMap((path) => languageOf(path) ?? []),
    ({ name }) => name,
  );
  return [...byLanguage].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 'unknown';
}

/** Where there is a repository, what git ignores is left out. */
async function snapshotOf(root: string): Promise<Snapshot> {
  const repository = await openRepository(root).catch((error: unknown) => {
    if (error instanceof InputError) return null;
    throw error;
  });
  const folder = await folderSnapshot(root, isToolFolder);
  if (!repository) return folder;
  const start = repository.prefix === '.' ? '' : `${repository.prefix}/`;
  const tracked = (await workTreeSnapshot(repository)).files
    .filter((path) => path.startsWith(start))
    .map((path) => path.slice(start.length));
  const present = new Set(folder.files);
  return tracked.length > 0 ? { ...folder, files: tracked.filter((path) => present.has(path)) } : folder;
}

function factsOf(graph: Graph, node: FunctionNode): FunctionFacts {
  const { name, line, endLine, decisions, effects } = node.unit;
  return {
    file: node.file.path,
    line,
    name,
    module: moduleNameOf(graph, node),
    endLine,
    cyclomaticComplexity: decisions + 1,
    effects: effects.toSorted((a, b) => EFFECT_TYPES.indexOf(a.type) - EFFECT_TYPES.indexOf(b.type)),
  };
}
