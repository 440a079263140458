// Finds the base and head commits of an event, whatever is checked out, and fetches those that are missing.
import type { ChangeEvent, MergeGroupEvent, PullRequestEvent, PushEvent } from '../github/event.ts';
import { ensureCommits, fetchBranch, fetchMergeBase, fetchRevision, isAncestor, parentsOf } from '../repo/fetch.ts';
import type { Repository } from '../repo/repository.ts';
import { findOriginalCheckout, requireCommit } from '../repo/revisions.ts';
import type { Warning } from '../schema/common.ts';
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

export interface Commits extends HeadCommits, Base {}

interface HeadCommits {
  /** The commit to analyse. It is the checked-out commit if that contains the change, since the tests ran on it. */
  analysed: string;
  /** `analysed` as it was before earlier steps of the job added or amended commits. */
  original: string;
  /** The commit that GitHub shows, which the check run and the links refer to. */
  head: string;
  /** Whether `analysed` is checked out. If not, a coverage report on disk describes other code. */
  isCheckedOut: boolean;
  /** If the checkout is a test merge of the pull request: its first parent, the tip of the base branch at that time. */
  mergedInto?: string;
  warning?: Warning;
}

interface Base {
  /** Null if there is no earlier commit, so that every file is new. */
  base: string | null;
  /** The name that reports show for the base, such as `main`. */
  baseRef: string;
}

/** `baseRef` is the input `base-ref`, which overrides the base that the event implies. */
export async function resolveCommits(repository: Repository, event: ChangeEvent, baseRef?: string): Promise<Commits> {
  const heads = await resolveHead(repository, event);
  const base = await (baseRef ? baseFromInput(repository, baseRef, heads) : baseFromEvent(repository, event, heads));
  await ensureCommits(repository, [heads.head, ...(base.base ? [base.base] : [])]);
  return { ...heads, ...base };
}

/** Decides which commit to analyse: the checkout if it contains the change, otherwise the event's head commit. */
async function resolveHead(repository: Repository, event: ChangeEvent): Promise<HeadCommits> {
  const checkedOut = await requireCommit(repository, 'HEAD');
  const testMerge = event.kind === 'pull-request' ? event.testMerge : null;
  // An earlier step, such as a formatter or a version bump, may have made commits that GitHub does not have.
  const original = await findOriginalCheckout(repository, [event.head, ...(testMerge ? [testMerge] : [])]);
  const head = event.kind === 'manual' ? original : event.head;
  const fromCheckout = { analysed: checkedOut, original, head, isCheckedOut: true };
  if (original === head) return fromCheckout;

  if (event.kind === 'pull-request') {
    // A test merge has the base branch as its first parent and the pull request's head as its second. It is GitHub's,
    // or one that an earlier step made.
    for (const commit of unique([original, checkedOut])) {
      const [mergedInto, merged] = await parentsOf(repository, commit);
      if (merged === head) return { ...fromCheckout, mergedInto };
      if (merged && commit === testMerge)
        return { ...fromCheckout, head: merged, mergedInto, warning: staleMergeWarning(merged, head) };
    }
  }
  // Any other checkout that descends from the head is accepted, such as a branch that has moved on. The exception is an
  // event such as `pull_request_target`: it checks out the default branch, which also descends from the head once the
  // pull request is merged.
  const runsOnDefaultBranch = event.kind === 'pull-request' && testMerge === null;
  if (!runsOnDefaultBranch && (await isAncestor(repository, head, checkedOut))) return fromCheckout;

  // Analysis only reads git objects and executes nothing, so it is safe to read a fork's commit with a write token.
  await ensureCommits(repository, [head]);
  return { analysed: head, original: head, head, isCheckedOut: false, warning: otherCheckoutWarning(checkedOut, head) };
}

async function baseFromInput(repository: Repository, baseRef: string, heads: HeadCommits): Promise<Base> {
  const tip = await fetchRevision(repository, baseRef);
  if (tip) return { base: await requireMergeBase(repository, tip, heads, baseRef), baseRef };
  throw new InputError(
    `The input "base-ref" is "${baseRef}", which is not a branch, a tag or a full commit hash. Check its spelling.`,
  );
}

async function baseFromEvent(repository: Repository, event: ChangeEvent, heads: HeadCommits): Promise<Base> {
  switch (event.kind) {
    case 'pull-request':
    case 'merge-group':
      return { base: await targetBranchBase(repository, event, heads), baseRef: event.base.branch };
    case 'push':
      return pushBase(repository, event, heads);
    case 'manual':
      return manualBase(repository, event.defaultBranch, heads);
  }
}

/**
 * The commit to compare a pull request or a merge group with. The payload's base commit is the last resort. That of a
 * pull request can be out of date, so newer commits of the base branch would count as part of the change. That of a
 * merge group would leave out the pull requests ahead of it in the queue, which are merged if this group passes.
 */
async function targetBranchBase(
  repository: Repository,
  { base }: PullRequestEvent | MergeGroupEvent,
  heads: HeadCommits,
): Promise<string> {
  if (heads.mergedInto) return heads.mergedInto;
  const tip = await fetchBranch(repository, base.branch);
  const mergeBase = tip && (await requireMergeBase(repository, tip, heads, base.branch));
  if (mergeBase && !(await isAncestor(repository, heads.head, mergeBase))) return mergeBase;
  // The base branch was deleted or already contains the change, so only the payload says which commit it was at.
  await ensureCommits(repository, [base.commit]);
  return requireMergeBase(repository, base.commit, heads, base.branch);
}

/** The commit before the push. A new or force-pushed branch is compared with the default branch instead. */
async function pushBase(repository: Repository, event: PushEvent, heads: HeadCommits): Promise<Base> {
  const { before, isForced, isDefaultBranch, defaultBranch } = event;
  if (before && !isForced) return commitBase(before);
  if (!isDefaultBranch) return defaultBranchBase(repository, defaultBranch, heads);
  // The default branch was created or force-pushed. `before` need not be an ancestor, so it is compared directly.
  return commitBase(before);
}

/** The merge base with the default branch. If that branch contains the head, the head's parent. */
async function manualBase(repository: Repository, defaultBranch: string, heads: HeadCommits): Promise<Base> {
  const fromDefault = await defaultBranchBase(repository, defaultBranch, heads);
  if (!fromDefault.base || !(await isAncestor(repository, heads.head, fromDefault.base))) return fromDefault;
  const [parent] = await parentsOf(repository, heads.head);
  return commitBase(parent ?? null);
}

/** The merge base with the default branch. If there is none, as for `gh-pages`, every file counts as new. */
async function defaultBranchBase(repository: Repository, branch: string, heads: HeadCommits): Promise<Base> {
  const tip = await fetchBranch(repository, branch);
  const base = tip && (await mergeBaseWith(repository, tip, heads));
  return base ? { base, baseRef: branch } : commitBase(null);
}

function commitBase(commit: string | null): Base {
  return { base: commit, baseRef: commit ? shortHash(commit) : 'the start' };
}

async function requireMergeBase(
  repository: Repository,
  tip: string,
  heads: HeadCommits,
  name: string,
): Promise<string> {
  const base = await mergeBaseWith(repository, tip, heads);
  if (base) return base;
  throw new InputError(
    `"${name}" and ${shortHash(heads.analysed)} have no commit in common. Set "base-ref" to one that does.`,
  );
}

/** The original commit's history counts too, because a commit that is amended in a shallow clone loses its parents. */
function mergeBaseWith(repository: Repository, tip: string, heads: HeadCommits): Promise<string | null> {
  return fetchMergeBase(repository, tip, heads.analysed, heads.original);
}

function staleMergeWarning(merged: string, head: string): Warning {
  const message =
    `GitHub's test merge contains commit ${shortHash(merged)} instead of the head ${shortHash(head)}, so this ` +
    'report describes that commit. Push again, or close and reopen the pull request.';
  return { id: 'merge-stale', message, file: null };
}

function otherCheckoutWarning(checkedOut: string, head: string): Warning {
  const message =
    `The checkout, ${shortHash(checkedOut)}, is not the commit to analyse. Commit ${shortHash(head)} was read ` +
    'from git instead, with no coverage, and its tests cannot be run from this checkout. ' +
    'For coverage, use the pull_request event and the default checkout.';
  return { id: 'checkout-is-not-the-change', message, file: null };
}

function shortHash(commit: string): string {
  return commit.slice(0, 7);
}
