// Reads what a command's options name: the configuration, the change and the coverage reports.
// Paths on the command line are relative to the current folder.
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { GateSettings } from '../analysis/coverage/gates.ts';
import { readChange } from '../repo/change.ts';
import { loadConfig } from '../repo/config.ts';
import { realPath } from '../repo/disk.ts';
import { prefetchChurn } from '../repo/history.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import { workTreeSnapshot } from '../repo/snapshot.ts';
import type { Change, Snapshot } from '../repo/types.ts';
import { findRecording, type RecordingCheck } from '../report/find-recording.ts';
import { type AnalysisRequest, analyseRepository, type RepositoryAnalysis } from '../report/repository-analysis.ts';
import { loadCoverage, NoUsableReportError } from '../results/coverage/load.ts';
import type { Coverage } from '../results/coverage/types.ts';
import { joinPath } from '../support/paths.ts';
import { namedOutput } from './named-output.ts';
import type {
  ChangeOptions,
  CommonOptions,
  CoverageOptions,
  GateOptions,
  RecordingOptions,
  ResultOptions,
} from './options.ts';
import { progressLine } from './progress.ts';

/** What every command needs: the repository, its configuration, and how to read its files. */
export type CommandContext = Omit<AnalysisRequest, 'coverage'>;

export async function loadContext({
  config: path,
  detectSpawns,
  cache,
}: Omit<CommonOptions, 'format'>): Promise<CommandContext> {
  const repository = await openRepository(process.cwd());
  const config = await loadConfig(repository, path && relativeToRoot(repository, path));
  return {
    repository,
    config: { ...config, detect_spawns: detectSpawns ?? config.detect_spawns },
    cache,
    onProgress: progressLine(),
  };
}

/** For a command that is sure to analyse the repository. */
export async function loadAnalysisContext(
  options: Omit<CommonOptions, 'format'> & RecordingOptions,
): Promise<CommandContext> {
  const context = await loadContext(options);
  prefetchChurn(context.repository);
  return withRecording(context, options);
}

export function changeOf({ repository }: CommandContext, options: ChangeOptions & ResultOptions): Promise<Change> {
  const { baseRef, staged = false, coverage, lcov, junit, timings, mutationResults } = options;
  const named = [
    coverage,
    lcov,
    junit,
    timings,
    mutationResults,
    options.baseReport,
    options.writeBaseReport,
    options.writeBadge,
    options.recording || [],
  ].flatMap((patterns) => patterns ?? []);
  const patterns = named.map((pattern) => relativeToRoot(repository, pattern));
  const folder = mutationResults && relativeToRoot(repository, mutationResults);
  return readChange(repository, { baseRef, staged, isOutput: namedOutput(repository.root, patterns, folder) });
}

/** Reads the reports that the options name, or else those in the default locations. Null if there is none. */
export function coverageOf(
  { repository }: CommandContext,
  { files }: Snapshot,
  options: CoverageOptions,
  wanted?: ReadonlySet<string>,
): Promise<Coverage | null> {
  const patterns = [...(options.coverage ?? []), ...(options.lcov ?? [])].map((pattern) =>
    relativeToRoot(repository, pattern),
  );
  const sourceRoot = options.sourceRoot === undefined ? null : relativeToRoot(repository, options.sourceRoot);
  return loadCoverage({ root: repository.root, files, patterns, sourceRoot, wanted, scope: 'anywhere' });
}

/**
 * For commands that also work without coverage. An unreadable report in a default location, such as an empty
 * `coverage/lcov.info`, gives a warning. One that the user named is still an error.
 */
export async function optionalCoverageOf(
  context: CommandContext,
  snapshot: Snapshot,
  options: CoverageOptions,
): Promise<Pick<AnalysisRequest, 'coverage' | 'warnings'>> {
  try {
    return { coverage: await coverageOf(context, snapshot, options), warnings: context.warnings };
  } catch (error) {
    if (error instanceof NoUsableReportError)
      return { coverage: null, warnings: [...(context.warnings ?? []), error.warning] };
    throw error;
  }
}

/** Adds the recording that the options name, or else the one in the default location, unless `--no-recording` is given. */
export async function withRecording(
  context: CommandContext,
  { recording: named = [] }: RecordingOptions,
  check?: RecordingCheck,
): Promise<CommandContext> {
  if (named === false) return context;
  const { repository } = context;
  const patterns = named.map((pattern) => relativeToRoot(repository, pattern));
  return { ...context, ...(await findRecording(repository, patterns, check)) };
}

/** Analyses the repository as it is after `change`, or the working tree if no change is given. */
export async function analysisOf(
  context: CommandContext,
  options: CoverageOptions,
  change?: Change,
): Promise<RepositoryAnalysis> {
  const snapshot = change?.after ?? (await workTreeSnapshot(context.repository));
  return analyseRepository({ ...context, ...(await optionalCoverageOf(context, snapshot, options)) }, snapshot);
}

export function gatesOf({ minChangedLineCoverage, failOnMissingCoverage = false }: GateOptions): GateSettings {
  return { minChangedLineCoverage: minChangedLineCoverage ?? null, failOnMissingCoverage };
}

/** Makes a path relative to the root: in `src/`, `cart.ts` becomes `src/cart.ts`. An absolute path is unchanged. */
export function relativeToRoot({ prefix }: Repository, path: string): string {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, '/'));
}

/** Like `relativeToRoot`, but it also makes an absolute path relative to the root. */
export function repositoryPath(repository: Repository, path: string): string {
  if (!isAbsolute(path)) return relativeToRoot(repository, path);
  return relative(repository.root, realPath(path) ?? resolve(path)).replaceAll(sep, '/') || '.';
}
