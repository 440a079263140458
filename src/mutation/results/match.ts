// Matches the paths of one run to the repository's files, and checks that those files have not changed since the run.
import { basename, dirname, isAbsolute } from 'node:path';
import { textOf } from '../../repo/content.ts';
import { openDisk } from '../../repo/disk.ts';
import type { FileIndex } from '../../results/paths/file-index.ts';
import { matchPaths } from '../../results/paths/match.ts';
import { normalise } from '../../results/paths/normalise.ts';
import type { Warning } from '../../schema/common.ts';
import type { MutationSource, Outcomes } from '../../schema/mutation.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { readRun } from './formats/index.ts';
import { normalisedLines } from './source-text.ts';
import type { MutationRun, SurvivorInFile } from './types.ts';

export const RETAINED_FOLDER = '.verify-logs';

export interface MatchedRun {
  source: MutationSource;
  outcomes: Outcomes;
  survivors: (SurvivorInFile & { file: string })[];
  /** The files that were mutated. Null if the results hold only counts. */
  mutated: string[] | null;
  stale: boolean;
  warnings: Warning[];
}

interface LocatedFile {
  file: string;
  /** Null if the file was not found or has changed since the run. */
  survivors: SurvivorInFile[] | null;
  digestOnly: boolean;
}

export function matchRun(root: string, fileIndex: FileIndex, path: string): MatchedRun {
  // Results refer to other files. Those outside the repository may refer only to files in their own folder.
  const run = isAbsolute(path) ? readRun(dirname(path), basename(path)) : readRun(root, path);
  const files = locateFiles(root, fileIndex, run);
  const survivors = files.flatMap(({ file, survivors }) => survivors?.map((survivor) => ({ file, ...survivor })) ?? []);
  const changed = files.filter(({ survivors }) => survivors === null).map(({ file }) => file);
  const staleness = changed.length > 0 ? changedSince(changed) : run.inconsistency;
  const isRetained = run.sweep !== undefined || path.startsWith(`${RETAINED_FOLDER}/`);
  return {
    source: { kind: isRetained ? 'run-artifact' : 'live', path, tools: run.tools, commit: run.sweep?.commit ?? null },
    outcomes: run.outcomes,
    survivors,
    mutated: files.length > 0 ? files.filter(({ digestOnly }) => !digestOnly).map(({ file }) => file) : null,
    stale: staleness !== undefined,
    warnings: [
      ...(staleness ? [staleWarning(path, staleness)] : countsOnlyWarning(path, run, survivors.length)),
      ...unfinishedWarning(path, run),
    ],
  };
}

function locateFiles(root: string, fileIndex: FileIndex, run: MutationRun): LocatedFile[] {
  const disk = openDisk(root);
  const paths = run.files.map(({ path }) => normalise(path));
  const matches = matchPaths(fileIndex, { report: run.basePath, paths, roots: [], sourceRoot: null });
  return run.files.map(({ path, survivorsIn, digestOnly = false }) => {
    const [file, ...otherMatches] = matches.get(normalise(path))?.files ?? [];
    const text = file === undefined || otherMatches.length > 0 ? null : textOf(disk.read(file));
    return {
      file: file ?? path,
      survivors: typeof text === 'string' ? survivorsIn(normalisedLines(text)) : null,
      digestOnly,
    };
  });
}

function changedSince(files: string[]): string {
  return (
    `${shortList(files, 3)} changed since the run or cannot be found, ` +
    `so no survivors are listed there. Run the tool again`
  );
}

function staleWarning(path: string, reason: string): Warning {
  return { id: 'mutation-stale', message: `The results in ${path} are out of date: ${reason}.`, file: path };
}

function unfinishedWarning(path: string, run: MutationRun): Warning[] {
  const message = `The run in ${path} did not finish, so more mutants may survive than it shows. Run the tool again.`;
  return run.unfinished || run.outcomes.check_was_interrupted_by_user > 0
    ? [{ id: 'mutation-unfinished', message, file: path }]
    : [];
}

function countsOnlyWarning(path: string, { outcomes, files }: MutationRun, listed: number): Warning[] {
  const unlisted = outcomes.survived - listed;
  if (unlisted <= 0 && (files.length > 0 || outcomes.killed === 0)) return [];
  const lost = unlisted > 0 ? `${pluralise(unlisted, 'survivor')} cannot be located, and ` : '';
  const problem = `${path} holds only counts, so ${lost}there is no way to check that it describes the current code.`;
  return [{ id: 'mutation-counts-only', message: `${problem} Keep it with the rest of mutmut's folder.`, file: path }];
}
