// Works out which commits an event is about, whatever was checked out, and fetches those that are missing.
import type { ChangeEvent, PullRequestEvent, PushEvent } from '../github/event.ts';
import { ensureCommits, fetchBranch, fetchMergeBase, fetchRevision, isAncestor, parentsOf } from '../repo/fetch.ts';
import type { Repository } from '../repo/repository.ts';
import { requireCommit } from '../repo/revisions.ts';
import type { Warning } from '../schema/common.ts';
import { InputError } from '../support/errors.ts';

export interface Commits extends Subject, Base {}

interface Subject {
  /** The commit to read. It is the one that the tests ran on, whenever that holds the change. */
  analysed: string;
  /** The commit that GitHub shows. */
  head: string;
  /** Whether `analysed` is checked out, so that a coverage report can be of it. */
  isCheckedOut: boolean;
  /** The base branch as it was merged, if `analysed` is a merge of the pull request into it. */
  mergedInto?: string;
  warning?: Warning;
}

interface Base {
  base: string | null;
  /** The base's name for a reader. */
  baseRef: string;
}

export async function commitsOf(repository: Repository, event: ChangeEvent, baseRef?: string): Promise<Commits> {
  const subject = await findSubject(repository, event);
  const base = await (baseRef ? namedBase(repository, baseRef, subject) : eventBase(repository, event, subject));
  await ensureCommits(repository, [subject.head, ...(base.base ? [base.base] : [])]);
  return { ...subject, ...base };
}

async function findSubject(repository: Repository, event: ChangeEvent): Promise<Subject> {
  const checkedOut = await requireCommit(repository, 'HEAD');
  const head = event.kind === 'manual' ? checkedOut : event.head;
  const here = { analysed: checkedOut, head, isCheckedOut: true };
  if (checkedOut === head) return here;

  if (event.kind === 'pull-request') {
    const [mergedInto, merged] = await parentsOf(repository, checkedOut);
    if (merged === head) return { ...here, mergedInto };
    if (merged && checkedOut === event.testMerge)
      return { ...here, head: merged, mergedInto, warning: staleMerge(merged, head) };
  }
  // An earlier step may have committed on top of the head. But so has the default branch, once the change is merged.
  const runsOnDefaultBranch = event.kind === 'pull-request' && event.testMerge === null;
  if (!runsOnDefaultBranch && (await isAncestor(repository, head, checkedOut))) return here;

  // Analysis reads git's objects and runs nothing, so even a fork's commit is safe to read under a write token.
  await ensureCommits(repository, [head]);
  return { analysed: head, head, isCheckedOut: false, warning: otherCheckout(checkedOut, head) };
}

async function namedBase(repository: Repository, baseRef: string, { analysed }: Subject): Promise<Base> {
  const tip = await fetchRevision(repository, baseRef);
  if (tip) return { base: await forkPoint(repository, tip, analysed, baseRef), baseRef };
  throw new InputError(
    `The input "base-ref" is "${baseRef}", which is no branch, tag or full commit hash. Check its spelling.`,
  );
}

async function eventBase(repository: Repository, event: ChangeEvent, subject: Subject): Promise<Base> {
  switch (event.kind) {
    case 'pull-request':
      return { base: await pullRequestBase(repository, event, subject), baseRef: event.base.branch };
    case 'merge-group':
      return { base: event.base.commit, baseRef: event.base.branch };
    case 'push':
      return pushBase(repository, event, subject.analysed);
    case 'manual':
      return manualBase(repository, event.defaultBranch, subject.analysed);
  }
}

/** The payload's base commit can be older than the one that was merged, and would charge others' work to the change. */
async function pullRequestBase(repository: Repository, { base }: PullRequestEvent, subject: Subject): Promise<string> {
  if (subject.mergedInto) return subject.mergedInto;
  const tip = await fetchBranch(repository, base.branch);
  const fork = tip && (await forkPoint(repository, tip, subject.analysed, base.branch));
  if (fork && !(await isAncestor(repository, subject.head, fork))) return fork;
  // The branch is gone, or has the change in it by now, so only the payload knows where it stood.
  await ensureCommits(repository, [base.commit]);
  return forkPoint(repository, base.commit, subject.analysed, base.branch);
}

async function pushBase(repository: Repository, event: PushEvent, analysed: string): Promise<Base> {
  const { before, isForced, isDefaultBranch, defaultBranch } = event;
  if (before && !isForced) return commitBase(before);
  if (!isDefaultBranch) return defaultBranchBase(repository, defaultBranch, analysed);
  // The default branch was made or rewritten. What it had before may be no ancestor, so the trees are compared.
  return commitBase(before);
}

/** On a branch, everything since it left the default branch. On the default branch, the last commit. */
async function manualBase(repository: Repository, defaultBranch: string, analysed: string): Promise<Base> {
  const fork = await defaultBranchBase(repository, defaultBranch, analysed);
  if (fork.base !== analysed) return fork;
  const [parent] = await parentsOf(repository, analysed);
  return commitBase(parent ?? null);
}

/** A branch with no history in common, such as one for a site's pages, is new as a whole. */
async function defaultBranchBase(repository: Repository, branch: string, analysed: string): Promise<Base> {
  const tip = await fetchBranch(repository, branch);
  const base = tip && (await fetchMergeBase(repository, tip, analysed));
  return base ? { base, baseRef: branch } : commitBase(null);
}

function commitBase(commit: string | null): Base {
  return { base: commit, baseRef: commit ? short(commit) : 'the start' };
}

async function forkPoint(repository: Repository, tip: string, commit: string, name: string): Promise<string> {
  const base = await fetchMergeBase(repository, tip, commit);
  if (base) return base;
  throw new InputError(`"${name}" and ${short(commit)} have no commit in common. Set "base-ref" to one that does.`);
}

function staleMerge(merged: string, head: string): Warning {
  const message =
    `GitHub's test merge is of commit ${short(merged)}, not of the head ${short(head)}, so this report ` +
    'is too. Push again, or close and reopen the pull request.';
  return { id: 'merge-stale', message, file: null };
}

function otherCheckout(checkedOut: string, head: string): Warning {
  const message =
    `The checkout, ${short(checkedOut)}, is not the change. Commit ${short(head)} was read from git ` +
    'instead, with no coverage, and its tests cannot be run from this checkout. ' +
    'For coverage, use the pull_request event and the default checkout.';
  return { id: 'checkout-is-not-the-change', message, file: null };
}

function short(commit: string): string {
  return commit.slice(0, 7);
}
