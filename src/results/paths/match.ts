// Matches the paths in one report to the repository's files. docs/coverage.md states the rules.
import { posix } from 'node:path';
import { unique } from '../../support/collections.ts';
import { foldersAbove, isWithin } from '../../support/paths.ts';
import { type Checkouts, findCheckouts } from './checkouts.ts';
import type { FileIndex } from './file-index.ts';
import { endingsOf, installedPath, isAbsolute, isDependency, normalise } from './spelling.ts';

/** The kinds of match, the strongest first. */
const KINDS = ['exact', 'checkout', 'installed', 'package'] as const;

export interface Match {
  kind: (typeof KINDS)[number];
  /** More than one if the path is ambiguous. */
  files: string[];
  /** For a foreign checkout, how many of the report's paths agree on where it was. */
  support: number;
}

export interface ReportPaths {
  /** The report's own repository path. */
  report: string;
  /** Normalised, as are `roots`. */
  paths: readonly string[];
  /** Folders that the report says its relative paths start from. */
  roots: readonly string[];
  sourceRoot: string | null;
}

interface Context {
  fileIndex: FileIndex;
  /** The folder that relative paths start from. */
  base: string;
  /** The package that the report belongs to. */
  home: string;
  checkouts: Checkouts;
}

/** A path that names no file of the repository is left out. */
export function matchPaths(fileIndex: FileIndex, report: ReportPaths): Map<string, Match> {
  const context = contextOf(fileIndex, report);
  // The bare path is a last resort only if the report's roots tell us nothing about where it starts.
  const areRootsTelling = report.roots.some((root) => isAbsolute(root) && !isForeign(fileIndex, `${root}/`));

  function matchRecord(path: string): Match | undefined {
    const bare = matchPath(context, path);
    if (isAbsolute(path) || report.roots.length === 0) return bare;
    if (report.sourceRoot !== null && bare?.kind === 'exact') return bare;
    const matches = strongest(spellingsOf(path, report.roots).flatMap((full) => matchPath(context, full) ?? []));
    if (matches[0]) return { ...matches[0], files: unique(matches.flatMap((match) => match.files)) };
    return areRootsTelling ? undefined : bare;
  }

  const matches = new Map<string, Match>();
  for (const path of report.paths) {
    const match = matchRecord(path);
    if (match) matches.set(path, match);
  }
  return matches;
}

/** Those of the strongest kind. */
export function strongest<T extends Match>(matches: readonly T[]): T[] {
  const kind = KINDS.find((candidate) => matches.some((match) => match.kind === candidate));
  return matches.filter((match) => match.kind === kind);
}

function contextOf(fileIndex: FileIndex, { report, paths, roots, sourceRoot }: ReportPaths): Context {
  const spellings = unique(paths.flatMap((path) => spellingsOf(path, roots)));
  const folders = sourceRoot === null ? foldersAbove(report) : unique([sourceRoot, '.']);
  const relative = [...spellings, ...paths].filter((path) => !isAbsolute(path));
  const foreign = spellings.filter((path) => isAbsolute(path) && isForeign(fileIndex, path));
  return {
    fileIndex,
    base: sourceRoot ?? mostFitting(fileIndex, folders, relative),
    home: sourceRoot ?? folders.find((folder) => fileIndex.packages.has(folder)) ?? '.',
    checkouts: findCheckouts(fileIndex, foreign, folders),
  };
}

function spellingsOf(path: string, roots: readonly string[]): string[] {
  return isAbsolute(path) || roots.length === 0 ? [path] : roots.map((root) => normalise(`${root}/${path}`));
}

/** Whether an absolute path could lie in another machine's checkout. */
function isForeign(fileIndex: FileIndex, path: string): boolean {
  return !path.startsWith(fileIndex.root) && !isDependency(path) && installedPath(path) === null;
}

/** The folder under which most of the paths exist; the first on a tie. */
function mostFitting(fileIndex: FileIndex, folders: readonly string[], paths: readonly string[]): string {
  const fits = folders.map((folder) => paths.filter((path) => exactFile(fileIndex, folder, path)).length);
  return folders[fits.indexOf(Math.max(...fits))] ?? '.';
}

function exactFile(fileIndex: FileIndex, base: string, path: string): string | undefined {
  const absolute = isAbsolute(path) ? path : posix.join(fileIndex.root, base.normalize(), path);
  return absolute.startsWith(fileIndex.root) ? fileIndex.fileAt(absolute.slice(fileIndex.root.length)) : undefined;
}

function matchPath(context: Context, path: string): Match | undefined {
  const exact = exactFile(context.fileIndex, context.base, path);
  if (exact !== undefined) return matchOf('exact', [exact]);
  const installed = installedPath(path);
  if (installed !== null) return matchInstalled(context, installed);
  if (!isAbsolute(path)) return matchInPackage(context, [path]);
  return isForeign(context.fileIndex, path) ? matchForeign(context, path) : undefined;
}

function matchForeign(context: Context, path: string): Match | undefined {
  const { checkouts } = context;
  const reading = checkouts.read(path);
  // What lies inside a checkout but is no file of ours is a submodule's or a build's, whatever it ends with.
  if (!reading) return checkouts.supportAbove(path) > 0 ? undefined : matchInPackage(context, endingsOf(path));
  if (checkouts.supportAbove(reading.prefix) >= reading.support) return undefined;
  return { kind: 'checkout', files: [reading.file], support: reading.support };
}

/** An installed copy keeps the whole of its import path, so no shorter ending is tried. */
function matchInstalled({ fileIndex, home }: Context, path: string): Match | undefined {
  if (!path.includes('/')) return undefined;
  const atRoot = fileIndex.fileAt(path);
  const files = atRoot === undefined ? fileIndex.filesKnownAs(path) : [atRoot];
  const atHome = files.filter((file) => isWithin(file, home));
  return matchOf('installed', atHome.length > 0 ? atHome : files);
}

/** By the first of `paths` that is more than a file name, and is a path from a package's folder or an import root. */
function matchInPackage({ fileIndex, home }: Context, paths: readonly string[]): Match | undefined {
  const fitting = paths
    .filter((path) => path.includes('/'))
    .map((path) => fileIndex.filesKnownAs(path).filter((file) => isWithin(file, home)));
  return matchOf('package', fitting.find((files) => files.length > 0) ?? []);
}

function matchOf(kind: Match['kind'], files: string[]): Match | undefined {
  return files.length > 0 ? { kind, files, support: 1 } : undefined;
}
