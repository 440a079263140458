// What every command that looks at functions starts from: the graph, and the evidence about its nodes.
import { type AttributionOptions, attributeAll } from '../analysis/attribution.ts';
import type { Evidence } from '../analysis/risk.ts';
import { buildGraph } from '../graph/build.ts';
import type { Graph } from '../graph/types.ts';
import { FactCache } from '../languages/cache.ts';
import type { ReadOptions } from '../languages/reading.ts';
import { readWorkspace, type Workspace } from '../languages/workspace.ts';
import type { Config } from '../repo/config.ts';
import { readChurn } from '../repo/history.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/types.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { Warning } from '../schema/common.ts';

export interface StudyRequest {
  repository: Repository;
  config: Config;
  coverage: Coverage | null;
  /** Whether to keep facts on disk between runs. */
  cache?: boolean;
  onProgress?: ReadOptions['onProgress'];
  /** What went wrong while the request was put together. */
  warnings?: Warning[];
}

export interface Study {
  graph: Graph;
  config: Config;
  options: AttributionOptions;
  evidence: Evidence;
  /** For the earlier versions of changed files. */
  baseCache: FactCache | null;
  warnings: Warning[];
}

export async function study(request: StudyRequest, snapshot: Snapshot): Promise<Study> {
  const [workspace, churn] = await readSources(request, snapshot);
  return studyWorkspace(request, workspace, churn);
}

export function readSources(
  { repository, config, cache, onProgress }: StudyRequest,
  snapshot: Snapshot,
  outlineFrom?: number,
): Promise<[Workspace, Evidence['churn']]> {
  const options = { cache: cache ? FactCache.open(repository.root, 'current') : null, onProgress, outlineFrom };
  return Promise.all([readWorkspace(snapshot, config, options), readChurn(repository)]);
}

export function studyWorkspace(request: StudyRequest, workspace: Workspace, churn: Evidence['churn']): Study {
  const { repository, config, coverage, cache, warnings = [] } = request;
  const graph = buildGraph(workspace);
  const options = { detectSpawns: config.detect_spawns };
  return {
    graph,
    config,
    options,
    evidence: { attributed: attributeAll(graph, options), churn, coverage },
    baseCache: cache ? FactCache.open(repository.root, 'base') : null,
    warnings: mergeWarnings(warnings, workspace.warnings, coverage?.warnings ?? []),
  };
}

export function mergeWarnings(...lists: (readonly Warning[])[]): Warning[] {
  return [...new Map(lists.flat().map((warning) => [warning.message, warning])).values()];
}
