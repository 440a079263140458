// The first step of every command that looks at functions: builds the graph.
import { type AttributionOptions, attributor } from '../analysis/attribution/attribute.ts';
import type { Evidence } from '../analysis/attribution/risk.ts';
import { RecordedRuns } from '../analysis/recording/recorded-runs.ts';
import type { LinkedGraph } from '../graph/build/assemble.ts';
import { decodeIndex } from '../index/encoding.ts';
import { defaultIndexPath, readIndexFile, writeIndexFile } from '../index/store.ts';
import { updateIndex } from '../index/update.ts';
import type { Config } from '../repo/config.ts';
import { readChurn } from '../repo/history.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/types.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import type { OnProgress } from '../workspace/extraction/extract-files.ts';
import { readWorkspace } from '../workspace/read-workspace.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { mergeWarnings } from './warnings.ts';

export interface AnalysisRequest {
  repository: Repository;
  config: Config;
  coverage: Coverage | null;
  recording?: Recording | null;
  /** Whether to keep an index on disk between runs, or the path at which to keep it. */
  cache?: boolean | string;
  onProgress?: OnProgress;
  /** Warnings from reading the request's inputs, to include in the result. */
  warnings?: Warning[];
}

export interface RepositoryAnalysis {
  graph: LinkedGraph;
  config: Config;
  options: AttributionOptions;
  evidence: Evidence;
  warnings: Warning[];
}

export async function analyseRepository(request: AnalysisRequest, snapshot: Snapshot): Promise<RepositoryAnalysis> {
  const [graph, churn] = await Promise.all([readGraph(request, snapshot), readChurn(request.repository)]);
  return analyseGraph(request, graph, churn);
}

export function analyseGraph(
  request: AnalysisRequest,
  graph: LinkedGraph,
  churn: Evidence['churn'],
): RepositoryAnalysis {
  const { config, recording, warnings = [] } = request;
  const { roles } = graph.workspace;
  const coverage = request.coverage && {
    ...request.coverage,
    files: new Map([...request.coverage.files].filter(([file]) => !roles.isUnanalysedTest(file))),
  };
  const options = { detectSpawns: config.detect_spawns };
  const runs = recording ? new RecordedRuns(graph, recording) : null;
  return {
    graph,
    config,
    options,
    evidence: { attribute: attributor(graph, options), churn, coverage, runs },
    warnings: mergeWarnings(warnings, graph.workspace.warnings, coverage?.warnings ?? []),
  };
}

type IndexRequest = Omit<AnalysisRequest, 'coverage'>;

export async function readGraph(request: IndexRequest, snapshot: Snapshot): Promise<LinkedGraph> {
  const path = indexPathFor(request, snapshot);
  const previous = path === null ? null : readIndexFile(path);
  const { graph, isWorthStoring, serialise } = await updateIndex(
    snapshot,
    request.config,
    previous,
    request.onProgress,
  );
  if (path !== null && isWorthStoring) writeIndexFile(path, serialise);
  return graph;
}

/** For a command that needs to know the tests and their runners, and no edges. */
export function readUnlinked(request: IndexRequest, snapshot: Snapshot): Promise<Workspace> {
  const path = indexPathFor(request, snapshot);
  const bytes = path === null ? null : readIndexFile(path);
  return readWorkspace(snapshot, request.config, {
    earlier: bytes && decodeIndex(bytes),
    onProgress: request.onProgress,
  });
}

function indexPathFor({ cache, repository }: IndexRequest, snapshot: Snapshot): string | null {
  return cache === true ? defaultIndexPath(repository.root, snapshot) : cache || null;
}
