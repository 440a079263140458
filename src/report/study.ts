// What every command that looks at functions starts from: the graph, and the evidence about its nodes.
import { type AttributionOptions, attributeAll } from '../analysis/attribution.ts';
import type { Evidence } from '../analysis/risk.ts';
import { buildGraph } from '../graph/build.ts';
import type { Graph } from '../graph/types.ts';
import { cacheFolderFor } from '../languages/cache.ts';
import type { ReadOptions } from '../languages/reading.ts';
import { readWorkspace } from '../languages/workspace.ts';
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
  warnings: Warning[];
}

export async function study(
  { repository, config, coverage, cache, onProgress, warnings = [] }: StudyRequest,
  snapshot: Snapshot,
): Promise<Study> {
  const reading = { cacheFolder: cache ? cacheFolderFor(repository.root) : null, onProgress };
  const [workspace, churn] = await Promise.all([readWorkspace(snapshot, config, reading), readChurn(repository)]);
  const graph = buildGraph(workspace);
  const options = { detectSpawns: config.detect_spawns };
  const evidence = { attributed: attributeAll(graph, options), churn, coverage };
  return {
    graph,
    config,
    options,
    evidence,
    warnings: mergeWarnings(warnings, workspace.warnings, coverage?.warnings ?? []),
  };
}

export function mergeWarnings(...lists: (readonly Warning[])[]): Warning[] {
  return [...new Map(lists.flat().map((warning) => [warning.message, warning])).values()];
}
