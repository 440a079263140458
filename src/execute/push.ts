// Reads the change that is being pushed, from the variables that pre-commit sets for a pre-push hook.
import { readCommitChange } from '../repo/change.ts';
import { gitFields } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { requireCommit } from '../repo/revisions.ts';
import type { Change } from '../repo/types.ts';
import { InputError } from '../support/errors.ts';
import { shortList } from '../support/words.ts';

/** The two commits are compared directly, with no merge base, so the change includes what a forced push removes. */
export async function readPush(repository: Repository, env: NodeJS.ProcessEnv): Promise<Change> {
  // For a push that includes the first commit, pre-commit sets only the branch's name.
  const head = env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH;
  if (!head) {
    throw new InputError(
      '--pre-push needs PRE_COMMIT_FROM_REF and PRE_COMMIT_TO_REF, which pre-commit sets during a push. ' +
        'Elsewhere, use --base-ref.',
    );
  }
  await requireCheckedOut(repository, await requireCommit(repository, head));
  await requireClean(repository);
  const base = env.PRE_COMMIT_FROM_REF || null;
  return readCommitChange(repository, { base, head, baseRef: base?.slice(0, 7) ?? 'the start' });
}

async function requireCheckedOut(repository: Repository, pushed: string): Promise<void> {
  if (pushed === (await requireCommit(repository, 'HEAD'))) return;
  throw new InputError(
    `You are pushing ${pushed.slice(0, 7)}, but the tests would run on another commit. Check it out, and push again.`,
  );
}

/** An uncommitted file could make a broken commit pass, or a correct one fail. */
async function requireClean(repository: Repository): Promise<void> {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=none'];
  const dirty = (await gitFields(repository, args)).map((entry) => entry.slice('XY '.length));
  if (dirty.length === 0) return;
  throw new InputError(
    `The checkout has uncommitted changes (${shortList(dirty, 3)}), so the tests would not run on what you push. ` +
      'Commit them, or run "git stash --include-untracked".',
  );
}
