// Collects the functions that a ranking considers, each with its source text and its language's adapter.

import { changedFunctions } from '../analysis/change/changed-functions.ts';
import { type FunctionNode, type Graph, isReported } from '../graph/types.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { Change, Snapshot } from '../repo/types.ts';
import { readEdits } from '../report/edits.ts';
import type { RepositoryAnalysis } from '../report/repository-analysis.ts';
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { pluralise } from '../support/words.ts';
import type { FunctionSource, ModuleSource } from './function-source.ts';
import { findImpurities } from './io.ts';
import { LikelyTestFinder } from './likely-tests.ts';

/**
 * A feature's adapter for each language, by the language's name. An adapter is loaded only if the repository has code
 * in that language, since some import a parser. The functions of a language with no row are not candidates.
 */
export type AdapterTable<Adapter> = Record<string, () => Promise<Adapter>>;

/** A function that a ranking considers. */
export interface Candidate<Adapter = unknown> extends FunctionSource {
  node: FunctionNode;
  /** The feature's adapter for the function's language. */
  adapter: Adapter;
  changed: boolean;
  /** Why it is not known to be free of I/O, itself or through its callees. Null if it is. */
  impurity: string | null;
}

export interface RankingRequest {
  /** Lists only the changed functions. Otherwise all are listed, and changed ones get extra points. */
  changedOnly: boolean;
  /** How many rows to list. 0 means all. */
  limit: number;
}

export interface CandidateAnalysis<Adapter = unknown> extends RepositoryAnalysis, RankingRequest {
  snapshot: Snapshot;
  changedSource: string[];
  /** Both changed and unchanged functions, even with `changedOnly`. */
  candidates: Candidate<Adapter>[];
  /** The changed functions in languages that have no adapter. */
  unsupported: FunctionNode[];
  tests: LikelyTestFinder;
}

export async function collectCandidates<Adapter>(
  analysis: RepositoryAnalysis,
  change: Change,
  request: RankingRequest,
  table: AdapterTable<Adapter>,
): Promise<CandidateAnalysis<Adapter>> {
  const { graph, evidence } = analysis;
  const edits = await readEdits(change, graph.workspace);
  const changed = changedFunctions(graph, edits, evidence);
  const impurities = findImpurities(graph);
  const [modules, adapters] = await Promise.all([readModules(graph, change.after), loadAdapters(graph, table)]);
  const candidates = graph.nodes
    .filter(isReported)
    .filter(({ unit }) => !unit.method?.abstract)
    .flatMap((node): Candidate<Adapter>[] => {
      const [module, adapter] = [modules.get(node.file.path), adapters.get(node.file.language)];
      if (!module || !adapter) return [];
      const impurity = impurities.get(node) ?? null;
      return [{ ...module, node, unit: node.unit, adapter, changed: changed.has(node), impurity }];
    });
  const unsupported = graph.nodes.filter(isReported).filter(({ file }) => !adapters.get(file.language));
  if (candidates.length === 0 && unsupported.length > 0) throw new InputError(notSupported(unsupported, table));
  const leftOut = unsupported.filter((node) => changed.has(node) || !request.changedOnly);
  const warning = { id: 'language-not-supported', message: notSupported(leftOut, table), file: null };
  return {
    ...analysis,
    ...request,
    warnings: [...analysis.warnings, ...(leftOut.length > 0 ? [warning] : [])],
    unsupported: unsupported.filter((node) => changed.has(node)),
    snapshot: change.after,
    changedSource: edits.filter(({ role }) => role === 'source').map(({ file }) => file),
    candidates,
    tests: new LikelyTestFinder(graph),
  };
}

function notSupported(functions: readonly FunctionNode[], table: AdapterTable<unknown>): string {
  const languages = unique(functions.flatMap(({ file }) => file.language.labels));
  const supported = LANGUAGES.flatMap(({ name, labels }) => (name in table ? labels : []));
  return (
    `This command does not support ${languages.join(' or ')}, so ${pluralise(functions.length, 'function')} went unexamined. ` +
    `It supports ${supported.join(', ')}.`
  );
}

async function readModules({ workspace }: Graph, snapshot: Snapshot): Promise<Map<string, ModuleSource>> {
  const sources = [...workspace.files.values()].filter(({ role }) => role === 'source');
  const texts = await snapshot.read(sources.map(({ path }) => path));
  const modules = new Map<string, ModuleSource>();
  for (const file of sources) {
    const text = texts.get(file.path);
    const name = workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
    if (typeof text === 'string') modules.set(file.path, { file, text, name, open: (path) => modules.get(path) });
  }
  return modules;
}

async function loadAdapters<Adapter>(
  { workspace }: Graph,
  table: AdapterTable<Adapter>,
): Promise<Map<Language, Adapter | undefined>> {
  const languages = [...workspace.linkers.keys()];
  return new Map(
    await Promise.all(languages.map(async (language) => [language, await table[language.name]?.()] as const)),
  );
}
