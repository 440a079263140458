// The change under analysis: which files and lines differ, and the repository on each side.
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { shortList } from '../support/words.ts';
import { isUndecoded } from './content.ts';
import { compareIndex, compareTrees, compareWorkTree, type Difference } from './differences.ts';
import { openDisk } from './disk.ts';
import { listCheckout, listIndex } from './entries.ts';
import { type DescribedFiles, describeFiles } from './file-changes.ts';
import { emptyObjectId } from './objects.ts';
import type { Repository } from './repository.ts';
import { findBase, requireCommit } from './revisions.ts';
import { checkoutSnapshot } from './snapshot.ts';
import { baseSnapshot, commitSnapshot, indexSnapshot, withReadBlobs } from './stored-snapshot.ts';
import type { Change, FileChange, Snapshot } from './types.ts';

/** The index or the work tree. */
interface UncommittedFiles {
  /** A function, so that git can compare the files while their snapshot is made. */
  snapshot(): Promise<Snapshot>;
  compareWith(tree: string): Promise<Difference[]>;
}

interface ChangeRequest {
  baseRef: string;
  staged: boolean;
  /** Accepts the untracked files to leave out, besides those that are recognised as a runner's output. */
  isOutput?: OutputFilter;
}

export type OutputFilter = (path: string, tracked: readonly string[]) => boolean;

/** Compares the work tree (untracked files included) or the index with the merge base of `baseRef` and HEAD. */
export async function readChange(
  repository: Repository,
  { baseRef, staged, isOutput = () => false }: ChangeRequest,
): Promise<Change> {
  const [{ base, head }, current] = await Promise.all([
    findBase(repository, baseRef),
    staged ? openIndex(repository) : openWorkTree(repository, isOutput),
  ]);
  return compareWithBase(repository, current, { baseRef, staged, base, head });
}

async function compareWithBase(
  repository: Repository,
  current: UncommittedFiles,
  sides: { baseRef: string; staged: boolean; base: string | null; head: string | null },
): Promise<Change> {
  const { baseRef, staged, base, head } = sides;
  const comparing = current.compareWith(base ?? emptyObjectId(repository, 'tree'));
  const [sinceHead, { files, oldBlobs }, before, after] = await Promise.all([
    head && head !== base ? current.compareWith(head) : comparing,
    comparing.then((differences) => describeFiles(repository, differences, staged ? null : openDisk(repository.root))),
    baseSnapshot(repository, base),
    current.snapshot(),
  ]);
  return {
    baseRef,
    staged,
    baseCommit: base,
    // With no uncommitted edits, the analysed files are exactly those of HEAD.
    analysedCommit: sinceHead.length === 0 ? head : null,
    files,
    before: withReadBlobs(before, oldBlobs),
    after,
    since: (commit) =>
      compareWithBase(
        repository,
        { ...current, snapshot: async () => after },
        { ...sides, baseRef: commit, base: commit },
      ),
  };
}

/** Compares two commits directly, without looking for a merge base. With no base, every file is new. */
export async function readCommitChange(
  repository: Repository,
  { base, head, baseRef }: { base: string | null; head: string; baseRef: string },
): Promise<Change> {
  const baseCommit = base === null ? null : await requireCommit(repository, base);
  const analysedCommit = await requireCommit(repository, head);
  const [{ files, oldBlobs }, before, after] = await Promise.all([
    diffTrees(repository, baseCommit ?? emptyObjectId(repository, 'tree'), analysedCommit),
    baseSnapshot(repository, baseCommit),
    commitSnapshot(repository, analysedCommit),
  ]);
  const since = (commit: string): Promise<Change> =>
    readCommitChange(repository, { base: commit, head: analysedCommit, baseRef: commit });
  return {
    baseRef,
    staged: false,
    baseCommit,
    analysedCommit,
    files,
    before: withReadBlobs(before, oldBlobs),
    after,
    since,
  };
}

export async function diffCommits(repository: Repository, from: string, to: string): Promise<FileChange[]> {
  return (await diffTrees(repository, await requireCommit(repository, from), await requireCommit(repository, to)))
    .files;
}

async function diffTrees(repository: Repository, from: string, to: string): Promise<DescribedFiles> {
  return describeFiles(repository, await compareTrees(repository, from, to), null);
}

/** The staged files. Fails during a merge conflict, when a file has no single staged version. */
async function openIndex(repository: Repository): Promise<UncommittedFiles> {
  const index = await listIndex(repository);
  const conflicts = unique(index.filter((entry) => entry.conflicted).map((entry) => entry.path));
  if (conflicts.length > 0) {
    throw new InputError(
      `The index has merge conflicts in ${shortList(conflicts, 3)}. Resolve and stage them, or leave --staged out.`,
    );
  }
  return { snapshot: () => indexSnapshot(repository, index), compareWith: (tree) => compareIndex(repository, tree) };
}

async function openWorkTree(repository: Repository, isOutput: OutputFilter): Promise<UncommittedFiles> {
  const checkout = await listCheckout(repository);
  const { index, untracked: others } = checkout;
  const tracked = index.map(({ path }) => path);
  const untracked = others.filter((path) => !isOutput(path, tracked));
  const disk = openDisk(repository.root);
  // `git diff` ignores untracked files and those marked as unchanged, so they are added to its copy of the index.
  // A file that a sparse checkout left off the disk is not added, because it would appear as deleted.
  const placeholder = emptyObjectId(repository, 'blob');
  const added = untracked.map((path) => ({ path, mode: '100644', id: placeholder }));
  // A name that is not UTF-8 no longer finds its file once it is decoded, so git would not report that file as added.
  const undecoded = added.filter(({ path }) => isUndecoded(path) && !disk.stat(path));
  const extraEntries = [
    ...added,
    ...index.filter(
      ({ path, assumedUnchanged, skipWorktree }) => assumedUnchanged && (!skipWorktree || disk.stat(path)),
    ),
  ];
  return {
    snapshot: () => checkoutSnapshot(repository, { ...checkout, untracked }),
    compareWith: async (tree) => [
      ...(await compareWorkTree(repository, tree, extraEntries)),
      ...undecoded.map((after) => ({ before: null, after })),
    ],
  };
}
