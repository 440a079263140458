// Matches one run to the repository: which files it means, and whether they still hold the code that it mutated.
import { textOf } from '../../repo/content.ts';
import { openDisk } from '../../repo/disk.ts';
import type { FileIndex } from '../../results/paths/file-index.ts';
import { matchPaths } from '../../results/paths/match.ts';
import { normalise } from '../../results/paths/spelling.ts';
import type { Warning } from '../../schema/common.ts';
import type { MutationSource, Outcomes } from '../../schema/mutation.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { readRun } from './formats/index.ts';
import { linesOf } from './source-text.ts';
import type { MutationRun, Spot } from './types.ts';

export const RETAINED_FOLDER = '.verify-logs';

export interface PlacedRun {
  source: MutationSource;
  outcomes: Outcomes;
  survivors: (Spot & { file: string })[];
  /** Null if the results hold only counts. */
  mutated: string[] | null;
  stale: boolean;
  warnings: Warning[];
}

interface LocatedFile {
  file: string;
  spots: Spot[] | null;
  unmutated: boolean;
}

export function placeRun(root: string, fileIndex: FileIndex, path: string): PlacedRun {
  const run = readRun(root, path);
  const files = locateFiles(root, fileIndex, run);
  const survivors = files.flatMap(({ file, spots }) => spots?.map((spot) => ({ file, ...spot })) ?? []);
  const changed = files.filter(({ spots }) => spots === null).map(({ file }) => file);
  const staleness = changed.length > 0 ? changedSince(changed) : run.contradiction;
  const isRetained = run.sweep !== undefined || path.startsWith(`${RETAINED_FOLDER}/`);
  return {
    source: { kind: isRetained ? 'run-artifact' : 'live', path, tools: run.tools, commit: run.sweep?.commit ?? null },
    outcomes: run.outcomes,
    survivors,
    mutated: files.length > 0 ? files.filter(({ unmutated }) => !unmutated).map(({ file }) => file) : null,
    stale: staleness !== undefined,
    warnings: [
      ...(staleness ? [staleWarning(path, staleness)] : countsOnly(path, run, survivors.length)),
      ...unfinished(path, run),
    ],
  };
}

function locateFiles(root: string, fileIndex: FileIndex, run: MutationRun): LocatedFile[] {
  const disk = openDisk(root);
  const paths = run.files.map(({ path }) => normalise(path));
  const matches = matchPaths(fileIndex, { report: run.anchor, paths, roots: [], sourceRoot: null });
  return run.files.map(({ path, locate, unmutated = false }) => {
    const [file, ...rivals] = matches.get(normalise(path))?.files ?? [];
    const text = file === undefined || rivals.length > 0 ? null : textOf(disk.read(file));
    return { file: file ?? path, spots: typeof text === 'string' ? locate(linesOf(text)) : null, unmutated };
  });
}

function changedSince(files: string[]): string {
  return `${shortList(files, 3)} changed since, or cannot be found, so no survivors are listed there. Run the tool again`;
}

function staleWarning(path: string, reason: string): Warning {
  return { id: 'mutation-stale', message: `The results in ${path} are out of date: ${reason}.`, file: path };
}

function unfinished(path: string, run: MutationRun): Warning[] {
  const message = `The run in ${path} did not finish, so more mutants may survive than it shows. Run the tool again.`;
  return run.unfinished || run.outcomes.check_was_interrupted_by_user > 0
    ? [{ id: 'mutation-unfinished', message, file: path }]
    : [];
}

function countsOnly(path: string, { outcomes, files }: MutationRun, listed: number): Warning[] {
  const unlisted = outcomes.survived - listed;
  if (unlisted <= 0 && (files.length > 0 || outcomes.killed === 0)) return [];
  const lost = unlisted > 0 ? `${pluralise(unlisted, 'survivor')} cannot be placed, and ` : '';
  const problem = `${path} holds only counts, so ${lost}nothing ties it to this code.`;
  return [{ id: 'mutation-counts-only', message: `${problem} Keep it with the rest of mutmut's folder.`, file: path }];
}
