// Finds mutation results. It tries the path that the user named, or else the tools' output folders, and then the newest
// retained run in `.verify-logs/` that is not out of date.
import { isAbsolute, join, posix, resolve } from 'node:path';
import { openDisk, realPath } from '../../repo/disk.ts';
import { findNamedFiles, isFile, resolveNamed, type Scope } from '../../results/find.ts';
import { type FileIndex, indexFiles } from '../../results/paths/file-index.ts';
import type { Warning } from '../../schema/common.ts';
import { compareText, unique } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { listFiles, RESULTS_FILE } from './files.ts';
import { resultsIn } from './formats/index.ts';
import { MUTMUT_EXPORT } from './formats/mutmut.ts';
import { SWEEP_RECORD } from './formats/sweep-record.ts';
import { type MatchedRun, matchRun, RETAINED_FOLDER } from './match.ts';

/** Where mutmut, Stryker and cargo-mutants write, from the folder of a package. */
const TOOL_OUTPUT_FOLDERS = ['mutants', 'reports/mutation', 'mutants.out'];

export interface LoadedRuns {
  runs: MatchedRun[];
  warnings: Warning[];
}

/** `named` is a file, a folder or a glob, absolute or relative to the root. */
export function loadRuns(
  givenRoot: string,
  files: readonly string[],
  named: string | null,
  scope: Scope = 'repository',
): LoadedRuns {
  const root = realPath(givenRoot) ?? givenRoot;
  const fileIndex = indexFiles(root, files);
  const paths = named === null ? findToolOutput(root, fileIndex) : findNamed(root, named, scope);
  if (paths.length === 0) return loadRetained(root, fileIndex);
  return { runs: paths.map((path) => matchRun(root, fileIndex, path)), warnings: [] };
}

function findNamed(root: string, named: string, scope: Scope): string[] {
  const path = resolveNamed(root, named, RESULTS_FILE, scope);
  if (path === null || isFile(root, path)) return findNamedFiles(root, [named], RESULTS_FILE, scope);
  return [isAbsolute(path) ? posix.join(path, resultsIn(resolve(path), '.') ?? '.') : (resultsIn(root, path) ?? path)];
}

function findToolOutput(root: string, { packages }: FileIndex): string[] {
  const disk = openDisk(root);
  return unique(['.', ...[...packages].sort(compareText)])
    .flatMap((folder) => TOOL_OUTPUT_FOLDERS.map((output) => posix.join(folder, output)))
    .filter((folder) => disk.stat(folder)?.isDirectory())
    .flatMap((folder) => resultsIn(root, folder) ?? []);
}

function loadRetained(root: string, fileIndex: FileIndex): LoadedRuns {
  const warnings: Warning[] = [];
  for (const path of findRetained(root)) {
    const run = matchRun(root, fileIndex, path);
    if (!run.stale) return { runs: [run], warnings };
    // Only the newest run gets a warning when it is skipped, since older runs are expected to be out of date.
    if (warnings.length === 0) warnings.push(...run.warnings);
  }
  return { runs: [], warnings };
}

/**
 * Sweep records and then mutmut exports, each with the newest first. They are sorted by name, because a run's id starts
 * with its time and modification times are lost when files are copied.
 */
function findRetained(root: string): string[] {
  if (!openDisk(root).stat(RETAINED_FOLDER)?.isDirectory()) return [];
  const paths = listFiles(join(root, RETAINED_FOLDER))
    .map((path) => posix.join(RETAINED_FOLDER, path))
    .sort((a, b) => compareText(b, a));
  const records = paths.filter((path) => path.includes('/mutation-sweeps/') && path.endsWith(`/${SWEEP_RECORD}`));
  const sweeps = new Set(records.map((path) => posix.dirname(path)));
  // An export inside a sweep's folder is skipped, or it would be used when that sweep's record is out of date.
  const exports = paths.filter(
    (path) => path.endsWith(`/${MUTMUT_EXPORT}`) && !foldersAbove(path).some((folder) => sweeps.has(folder)),
  );
  return [...records, ...exports];
}
