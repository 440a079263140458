// The first step of every command that looks at functions: builds the graph and attributes its functions to tests.
import { type AttributionOptions, attributeAll } from '../analysis/attribution/attribute.ts';
import type { Evidence } from '../analysis/attribution/risk.ts';
import { RecordedRuns } from '../analysis/recording/recorded-runs.ts';
import { buildGraph } from '../graph/build/build-graph.ts';
import type { Graph } from '../graph/types.ts';
import type { Config } from '../repo/config.ts';
import { readChurn } from '../repo/history.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/types.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import { FactCache } from '../workspace/extraction/cache.ts';
import type { ExtractOptions } from '../workspace/extraction/extract-files.ts';
import { readWorkspace } from '../workspace/read-workspace.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { mergeWarnings } from './warnings.ts';

export interface AnalysisRequest {
  repository: Repository;
  config: Config;
  coverage: Coverage | null;
  recording?: Recording | null;
  /** Whether to keep facts on disk between runs. */
  cache?: boolean;
  onProgress?: ExtractOptions['onProgress'];
  /** Warnings from reading the request's inputs, to include in the result. */
  warnings?: Warning[];
}

export interface RepositoryAnalysis {
  graph: Graph;
  config: Config;
  options: AttributionOptions;
  evidence: Evidence;
  /** Caches the facts of the old versions of changed files. */
  baseCache: FactCache | null;
  warnings: Warning[];
}

export async function analyseRepository(request: AnalysisRequest, snapshot: Snapshot): Promise<RepositoryAnalysis> {
  const [workspace, churn] = await Promise.all([
    readWorkspace(snapshot, request.config, extractOptions(request)),
    readChurn(request.repository),
  ]);
  return analyseWorkspace(request, workspace, churn);
}

export function analyseWorkspace(
  request: AnalysisRequest,
  workspace: Workspace,
  churn: Evidence['churn'],
): RepositoryAnalysis {
  const { repository, config, coverage, recording, cache, warnings = [] } = request;
  const graph = buildGraph(workspace);
  const options = { detectSpawns: config.detect_spawns };
  return {
    graph,
    config,
    options,
    evidence: {
      attributed: attributeAll(graph, options),
      churn,
      coverage,
      runs: recording ? new RecordedRuns(graph, recording) : null,
    },
    baseCache: cache ? FactCache.open(repository.root, 'base') : null,
    warnings: mergeWarnings(warnings, workspace.warnings, coverage?.warnings ?? []),
  };
}

export function extractOptions({ repository, cache, onProgress }: AnalysisRequest): ExtractOptions {
  return { cache: cache ? FactCache.open(repository.root, 'current') : null, onProgress };
}
