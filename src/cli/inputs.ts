// Turns a command's options into what the pipelines take. Paths on the command line count from the current folder.
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { GateSettings } from '../analysis/coverage/gates.ts';
import { readChange } from '../repo/change.ts';
import { loadConfig } from '../repo/config.ts';
import { realPath } from '../repo/disk.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import { workTreeSnapshot } from '../repo/snapshot.ts';
import type { Change, Snapshot } from '../repo/types.ts';
import { type AnalysisRequest, analyseRepository, type RepositoryAnalysis } from '../report/repository-analysis.ts';
import { loadCoverage, UnusableFindError } from '../results/coverage/load.ts';
import type { Coverage } from '../results/coverage/types.ts';
import { joinPath } from '../support/paths.ts';
import type { ChangeOptions, CommonOptions, CoverageOptions, GateOptions } from './options.ts';
import { progressLine } from './progress.ts';

export type Place = Omit<AnalysisRequest, 'coverage'>;

export async function openPlace({ config: path, detectSpawns, cache }: Omit<CommonOptions, 'format'>): Promise<Place> {
  const repository = await openRepository(process.cwd());
  const config = await loadConfig(repository, path && fromRoot(repository, path));
  return {
    repository,
    config: { ...config, detect_spawns: detectSpawns ?? config.detect_spawns },
    cache,
    onProgress: progressLine(),
  };
}

export function changeOf({ repository }: Place, { baseRef, staged = false }: ChangeOptions): Promise<Change> {
  return readChange(repository, { baseRef, staged });
}

export function coverageOf(
  { repository }: Place,
  { files }: Snapshot,
  options: CoverageOptions,
  wanted?: ReadonlySet<string>,
): Promise<Coverage | null> {
  const patterns = [...(options.coverage ?? []), ...(options.lcov ?? [])].map((pattern) =>
    fromRoot(repository, pattern),
  );
  const sourceRoot = options.sourceRoot === undefined ? null : fromRoot(repository, options.sourceRoot);
  return loadCoverage({ root: repository.root, files, patterns, sourceRoot, wanted });
}

/** For the commands to which coverage only adds. */
export async function optionalCoverageOf(
  place: Place,
  snapshot: Snapshot,
  options: CoverageOptions,
): Promise<Pick<AnalysisRequest, 'coverage' | 'warnings'>> {
  try {
    return { coverage: await coverageOf(place, snapshot, options) };
  } catch (error) {
    if (error instanceof UnusableFindError) return { coverage: null, warnings: [error.warning] };
    throw error;
  }
}

export async function analysisOf(place: Place, options: CoverageOptions, change?: Change): Promise<RepositoryAnalysis> {
  const snapshot = change?.after ?? (await workTreeSnapshot(place.repository));
  return analyseRepository({ ...place, ...(await optionalCoverageOf(place, snapshot, options)) }, snapshot);
}

export function gatesOf({ minChangedLineCoverage, failOnMissingCoverage = false }: GateOptions): GateSettings {
  return { minChangedLineCoverage: minChangedLineCoverage ?? null, failOnMissingCoverage };
}

export function fromRoot({ prefix }: Repository, path: string): string {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, '/'));
}

/** As `fromRoot`, but an absolute path becomes a repository path too. */
export function repositoryPath(repository: Repository, path: string): string {
  if (!isAbsolute(path)) return fromRoot(repository, path);
  return relative(repository.root, realPath(path) ?? resolve(path)).replaceAll(sep, '/') || '.';
}
