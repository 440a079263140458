// Matches the paths in one report to the repository's files. docs/coverage.md states the rules.
import { posix } from 'node:path';
import { unique } from '../../support/collections.ts';
import { foldersAbove, isWithin } from '../../support/paths.ts';
import { type Checkouts, findCheckouts } from './checkouts.ts';
import type { FileIndex } from './file-index.ts';
import { installedPath, isAbsolute, isDependency, normalise, suffixesOf } from './normalise.ts';

/** The kinds of match, the strongest first. */
const KINDS = ['exact', 'checkout', 'installed', 'package'] as const;

export interface Match {
  kind: (typeof KINDS)[number];
  /** More than one if the path is ambiguous. */
  files: string[];
  /** For a `checkout` match, how many of the report's paths have the same prefix. Otherwise 1. */
  votes: number;
}

export interface ReportPaths {
  /** The report's own repository path. One that is outside the repository is absolute, and counts as at the root. */
  report: string;
  /** Normalised, as are `roots`. */
  paths: readonly string[];
  /** The folders that the report's relative paths start from, if it names any: Cobertura's `<source>`. */
  roots: readonly string[];
  sourceRoot: string | null;
}

interface Context {
  fileIndex: FileIndex;
  /** The folder that relative paths start from. */
  base: string;
  /** The folder of the package that the report is in or came from, or the source root if one is set. */
  reportPackage: string;
  checkouts: Checkouts;
}

/** The match for each of the report's paths. A path that matches no file is left out. */
export function matchPaths(fileIndex: FileIndex, report: ReportPaths): Map<string, Match> {
  const context = contextOf(fileIndex, report);
  // If no root gives a match, the path is tried without one, unless a root is known to be in this checkout or in a
  // dependency: `rate.py` under `site-packages/other` is not our `rate.py`.
  const hasKnownRoot = report.roots.some((root) => isAbsolute(root) && !isForeign(fileIndex, `${root}/`));

  function matchUnderRoots(path: string): Match | undefined {
    const withoutRoot = matchPath(context, path);
    if (isAbsolute(path) || report.roots.length === 0) return withoutRoot;
    if (report.sourceRoot !== null && withoutRoot?.kind === 'exact') return withoutRoot;
    const matches = strongest(joinToRoots(path, report.roots).flatMap((full) => matchPath(context, full) ?? []));
    if (matches[0]) return { ...matches[0], files: unique(matches.flatMap((match) => match.files)) };
    return hasKnownRoot ? undefined : withoutRoot;
  }

  const matches = new Map<string, Match>();
  for (const path of report.paths) {
    const match = matchUnderRoots(path);
    if (match) matches.set(path, match);
  }
  return matches;
}

/** The matches of the strongest kind among them. */
export function strongest<T extends Match>(matches: readonly T[]): T[] {
  const kind = KINDS.find((candidate) => matches.some((match) => match.kind === candidate));
  return matches.filter((match) => match.kind === kind);
}

function contextOf(fileIndex: FileIndex, { report, paths, roots, sourceRoot }: ReportPaths): Context {
  const joined = unique(paths.flatMap((path) => joinToRoots(path, roots)));
  const relative = [...joined, ...paths].filter((path) => !isAbsolute(path));
  const above = isAbsolute(report) ? ['.'] : foldersAbove(report);
  const folders = unique(
    sourceRoot === null ? [...originalPackages(fileIndex, report, relative), ...above] : [sourceRoot, '.'],
  );
  const foreign = joined.filter((path) => isAbsolute(path) && isForeign(fileIndex, path));
  return {
    fileIndex,
    base: sourceRoot ?? likeliestBase(fileIndex, folders, relative),
    reportPackage: sourceRoot ?? folders.find((folder) => fileIndex.packages.has(folder)) ?? '.',
    checkouts: findCheckouts(fileIndex, foreign, folders),
  };
}

/**
 * The packages that a report outside any package may have been copied from, the longest path first. A shard's
 * `packages/api/coverage/lcov.info` is downloaded as `results/shard-1/packages/api/coverage/lcov.info`. A package is
 * listed only if it has most of the files in `paths`, since its name may be a coincidence: `coverage/e2e/lcov.info`.
 */
function originalPackages(fileIndex: FileIndex, report: string, paths: readonly string[]): string[] {
  const packagesAbove = (path: string): string[] =>
    foldersAbove(path).filter((folder) => folder !== '.' && fileIndex.packages.has(folder));
  if (packagesAbove(report).length > 0) return [];
  // A path that names no file, such as that of generated code, counts neither way.
  const known = paths.filter((path) => fileIndex.fileAt(path) ?? fileIndex.filesKnownAs(path)[0]);
  const countIn = (folder: string): number =>
    known.filter((path) => fileIndex.filesKnownAs(path).some((file) => isWithin(file, folder))).length;
  return suffixesOf(report)
    .flatMap(packagesAbove)
    .filter((folder) => countIn(folder) > known.length / 2)
    .sort((a, b) => b.length - a.length);
}

/** A relative path joined to each root. An absolute path, or any path if there are no roots, is kept as it is. */
function joinToRoots(path: string, roots: readonly string[]): string[] {
  return isAbsolute(path) || roots.length === 0 ? [path] : roots.map((root) => normalise(`${root}/${path}`));
}

/** Whether an absolute path could lie in another machine's checkout. */
function isForeign(fileIndex: FileIndex, path: string): boolean {
  return !path.startsWith(fileIndex.root) && !isDependency(path) && installedPath(path) === null;
}

/** The folder under which most of the paths exist. On a tie, the first. */
function likeliestBase(fileIndex: FileIndex, folders: readonly string[], paths: readonly string[]): string {
  const counts = folders.map((folder) => paths.filter((path) => exactFile(fileIndex, folder, path)).length);
  return folders[counts.indexOf(Math.max(...counts))] ?? '.';
}

function exactFile(fileIndex: FileIndex, base: string, path: string): string | undefined {
  const absolute = isAbsolute(path) ? path : posix.join(fileIndex.root, base.normalize(), path);
  return absolute.startsWith(fileIndex.root) ? fileIndex.fileAt(absolute.slice(fileIndex.root.length)) : undefined;
}

/** Tries the kinds of match that can apply to the path, the strongest first. */
function matchPath(context: Context, path: string): Match | undefined {
  const exact = exactFile(context.fileIndex, context.base, path);
  if (exact !== undefined) return matchOf('exact', [exact]);
  const installed = installedPath(path);
  if (installed !== null) return matchInstalled(context, installed);
  if (!isAbsolute(path)) return matchInPackage(context, [path]);
  return isForeign(context.fileIndex, path) ? matchForeign(context, path) : undefined;
}

/** Matches an absolute path that was written on another machine. */
function matchForeign(context: Context, path: string): Match | undefined {
  const { checkouts } = context;
  const match = checkouts.matchOf(path);
  // Once `/app/` is known to be the checkout, `/app/third_party/x/src/lib.rs` is not our `src/lib.rs`. It belongs to a
  // submodule or a build. Both returns of undefined below are for that case.
  if (!match) return checkouts.votesAround(path) > 0 ? undefined : matchInPackage(context, suffixesOf(path));
  if (checkouts.votesAround(match.prefix) >= match.votes) return undefined;
  return { kind: 'checkout', files: [match.file], votes: match.votes };
}

/** `path` is what follows `site-packages/`. That is the whole import path, so shorter suffixes are not tried. */
function matchInstalled({ fileIndex, reportPackage }: Context, path: string): Match | undefined {
  if (!path.includes('/')) return undefined;
  const atRoot = fileIndex.fileAt(path);
  const files = atRoot === undefined ? fileIndex.filesKnownAs(path) : [atRoot];
  const inReportPackage = files.filter((file) => isWithin(file, reportPackage));
  return matchOf('installed', inReportPackage.length > 0 ? inReportPackage : files);
}

/** Matches the first of `paths` that is a file's path from a package or an import root, and not just a file name. */
function matchInPackage({ fileIndex, reportPackage }: Context, paths: readonly string[]): Match | undefined {
  const candidates = paths
    .filter((path) => path.includes('/'))
    .map((path) => fileIndex.filesKnownAs(path).filter((file) => isWithin(file, reportPackage)));
  return matchOf('package', candidates.find((files) => files.length > 0) ?? []);
}

function matchOf(kind: Match['kind'], files: string[]): Match | undefined {
  return files.length > 0 ? { kind, files, votes: 1 } : undefined;
}
