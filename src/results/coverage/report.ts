// Reads one report, and files its records under the repository's paths.
import { join, posix } from 'node:path';
import type { Warning } from '../../schema/common.ts';
import { append, at, getOrCreate, memoize, unique } from '../../support/collections.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import type { FileIndex } from '../paths/file-index.ts';
import { type Match, matchPaths, strongest } from '../paths/match.ts';
import { normalise } from '../paths/spelling.ts';
import { readReport } from './formats.ts';
import { Tally } from './tally.ts';
import { ambiguousPaths, competingPaths, noMatch, undecodedPath } from './warnings.ts';

export interface Setting {
  root: string;
  files: readonly string[];
  fileIndex: FileIndex;
  sourceRoot: string | null;
  /** The file names, without folders, whose lines are kept. Every kind of match keeps the name. */
  wantedNames: ReadonlySet<string>;
}

export interface MatchedReport {
  /** The records of each file. */
  tallies: Map<string, Tally[]>;
  warnings: Warning[];
}

/** A record that matches one file. */
interface Claim extends Match {
  path: string;
  tally: Tally | null;
}

export function matchReport(report: string, setting: Setting): MatchedReport {
  const { records, roots } = collect(report, setting);
  const paths = [...records.keys()];
  const matches = matchPaths(setting.fileIndex, { report, paths, roots, sourceRoot: setting.sourceRoot });

  const claims = new Map<string, Claim[]>();
  const ambiguous = new Map<string, string[]>();
  for (const [path, match] of matches) {
    if (match.files.length > 1) ambiguous.set(path, match.files);
    else append(claims, at(match.files, 0), { ...match, path, tally: records.get(path) ?? null });
  }

  const warnings: Warning[] = [];
  const undecoded = paths.find((path) => path.includes('\uFFFD') && !matches.has(path));
  if (undecoded) warnings.push(undecodedPath(report, undecoded));
  if (matches.size === 0) warnings.push(noMatch(report, paths, setting.files));
  if (ambiguous.size > 0) warnings.push(ambiguousPaths(report, ambiguous));

  const tallies = new Map<string, Tally[]>();
  for (const [file, rivals] of claims) {
    const accepted = settle(rivals);
    if (accepted.length === 0) warnings.push(competingPaths(report, file, rivals));
    for (const { tally } of accepted) if (tally) append(tallies, file, tally);
  }
  return { tallies, warnings };
}

function collect(report: string, { root, wantedNames }: Setting) {
  const records = new Map<string, Tally | null>();
  const roots: string[] = [];
  const pathOf = memoize(normalise);
  try {
    readReport(join(root, report), {
      addRoot: (path) => roots.push(normalise(path)),
      open(spelling) {
        // Copied, because a slice of a string keeps the whole chunk that it came from in memory.
        const path = pathOf(Buffer.from(spelling).toString());
        return getOrCreate(records, path, () => (wantedNames.has(posix.basename(path)) ? new Tally() : null));
      },
    });
    if (records.size === 0)
      throw new InputError('it has no file records. Check that the test run measured some files.');
  } catch (error) {
    if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
    throw new InputError(`Cannot use the coverage report ${report}: ${messageOf(error)}`, { cause: error });
  }
  return { records, roots: unique(roots) };
}

/**
 * Which of the records that match a file are really its own; none if that cannot be told. Two foreign paths may be
 * shards from two machines, which add up, or our file and a stranger's with the same ending, which must not.
 */
function settle(rivals: readonly Claim[]): Claim[] {
  const claims = strongest(rivals).sort((a, b) => b.support - a.support);
  const best = at(claims, 0);
  if (best.kind === 'exact' || best.kind === 'installed') return claims;
  const accepted = claims.filter((claim) => claim.support > 1 || listSameLines(claim.tally, best.tally));
  return best.support > 1 || accepted.length === claims.length ? accepted : [];
}

function listSameLines(a: Tally | null, b: Tally | null): boolean {
  if (!a || !b || a === b) return true;
  return a.lines.size === b.lines.size && [...a.lines.keys()].every((line) => b.lines.has(line));
}
