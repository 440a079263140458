// Reads one report, and matches its records to the repository's files.
import { posix, resolve } from 'node:path';
import type { Warning } from '../../schema/common.ts';
import { append, at, getOrCreate, memoize, unique } from '../../support/collections.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import type { FileIndex } from '../paths/file-index.ts';
import { type Match, matchPaths, strongest } from '../paths/match.ts';
import { normalise } from '../paths/normalise.ts';
import type { QualifiedMatcher } from '../paths/qualified.ts';
import { readReport } from './formats.ts';
import { Tally } from './tally.ts';
import { ambiguousPaths, competingPaths, noMatch, undecodedPath } from './warnings.ts';

export interface MatchContext {
  root: string;
  files: readonly string[];
  fileIndex: FileIndex;
  matchQualified: QualifiedMatcher;
  /** The text of one of `files`, or null if it cannot be read. */
  readText(file: string): string | null;
  sourceRoot: string | null;
  /** The base names of the files whose lines are kept. A path can only match a file with the same base name. */
  wantedNames: ReadonlySet<string>;
}

export interface MatchedReport {
  /** The records of each file. */
  tallies: Map<string, Tally[]>;
  /** Those files, and the ones whose lines are not needed. */
  described: string[];
  warnings: Warning[];
}

interface FileRecord {
  /** Normalised. */
  path: string;
  group: string | undefined;
  /** Null if the lines are not needed. */
  tally: Tally | null;
}

/** A record whose path matches exactly one file. Other records may match the same file. */
type Candidate = Match & FileRecord;

export function matchReport(report: string, context: MatchContext): MatchedReport {
  const { records, roots } = readRecords(report, context);
  const { sourceRoot } = context;
  const paths = unique(records.map(({ path }) => path));
  const byPlace = matchPaths(context.fileIndex, { report, paths, roots, sourceRoot });

  const matched = new Set<string>();
  const candidatesByFile = new Map<string, Candidate[]>();
  const ambiguous = new Map<string, string[]>();
  for (const record of records) {
    const { path, group, tally } = record;
    // A report that names its roots says where the file lies.
    const placed = roots.length > 0 ? byPlace.get(path) : undefined;
    const match = placed ?? context.matchQualified(path, { report, sourceRoot, group }) ?? byPlace.get(path);
    if (!match) continue;
    matched.add(path);
    const file = at(match.files, 0);
    if (match.files.length > 1) ambiguous.set(path, match.files);
    else if (!tally || tally.readSource(() => context.readText(file)))
      append(candidatesByFile, file, { ...match, ...record });
  }

  const warnings: Warning[] = [];
  const undecoded = paths.find((path) => path.includes('\uFFFD') && !matched.has(path));
  if (undecoded) warnings.push(undecodedPath(report, undecoded));
  if (matched.size === 0) warnings.push(noMatch(report, paths, context.files));
  if (ambiguous.size > 0) warnings.push(ambiguousPaths(report, ambiguous));

  const tallies = new Map<string, Tally[]>();
  for (const [file, candidates] of candidatesByFile) {
    const accepted = chooseRecords(candidates);
    if (accepted.length === 0) warnings.push(competingPaths(report, file, candidates));
    for (const { tally } of accepted) if (tally) append(tallies, file, tally);
  }
  return { tallies, described: [...candidatesByFile.keys()], warnings };
}

function readRecords(report: string, { root, wantedNames }: MatchContext) {
  const records = new Map<string, FileRecord>();
  const roots: string[] = [];
  const pathOf = memoize(normalise);
  try {
    readReport(resolve(root, report), {
      addRoot: (path) => roots.push(normalise(path)),
      open(spelling, group) {
        // Copied, because a slice of a string keeps the whole chunk that it came from in memory.
        const path = pathOf(Buffer.from(spelling).toString());
        const create = (): FileRecord => ({
          path,
          group,
          tally: wantedNames.has(posix.basename(path)) ? new Tally() : null,
        });
        return getOrCreate(records, group === undefined ? path : `${group}\0${path}`, create).tally;
      },
    });
    if (records.size === 0)
      throw new InputError('it has no file records. Check that the test run measured some files.');
  } catch (error) {
    if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
    throw new InputError(`Cannot use the coverage report ${report}: ${messageOf(error)}`, { cause: error });
  }
  return { records: [...records.values()], roots: unique(roots) };
}

/**
 * Chooses which of the records that match one file to use, or none if that cannot be decided. `/app/src/a.ts` and
 * `/other/src/a.ts` may be shards from two machines, which should be merged, or files of two projects, which must not.
 * So the weaker kinds of match are accepted only if other paths confirm the checkout, or the records list the same
 * lines.
 */
function chooseRecords(candidates: readonly Candidate[]): Candidate[] {
  const ranked = strongest(candidates).sort((a, b) => b.votes - a.votes);
  const best = at(ranked, 0);
  if (best.kind === 'exact' || best.kind === 'installed') return ranked;
  const accepted = ranked.filter((candidate) => candidate.votes > 1 || haveSameLines(candidate.tally, best.tally));
  return best.votes > 1 || accepted.length === ranked.length ? accepted : [];
}

function haveSameLines(a: Tally | null, b: Tally | null): boolean {
  if (!a || !b || a === b) return true;
  return a.lines.size === b.lines.size && [...a.lines.keys()].every((line) => b.lines.has(line));
}
