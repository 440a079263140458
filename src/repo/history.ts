// Counts the recent commits that changed each file.
import { git, gitFields } from './git.ts';
import type { Repository } from './repository.ts';
import { findCommits, isShallow } from './revisions.ts';

const SECONDS_PER_DAY = 86_400;

/**
 * Lists the files of each commit on standard input, and none for a merge. Unlike `git log`, it ignores display
 * settings.
 */
const LIST_FILES = ['diff-tree', '--stdin', '-r', '-z', '--root', '--no-commit-id', '--name-only', '--no-renames'];

/**
 * Commits per file in the days before HEAD's date, so that the clock does not change the result.
 * Null in a shallow clone, where any count could be too low.
 */
export async function readChurn(repository: Repository, days = 90): Promise<Map<string, number> | null> {
  const [shallow, [head]] = await Promise.all([isShallow(repository), findCommits(repository, ['HEAD'])]);
  if (shallow) return null;
  const churn = new Map<string, number>();
  if (!head) return churn;

  const headTime = Number.parseInt(await git(repository, ['rev-list', '--timestamp', '-1', head, '--']), 10);
  const since = Math.max(headTime - days * SECONDS_PER_DAY, 0);
  const commits = await git(repository, ['rev-list', `--max-age=${since}`, head, '--']);
  for (const file of await gitFields(repository, LIST_FILES, { input: commits })) {
    churn.set(file, (churn.get(file) ?? 0) + 1);
  }
  return churn;
}
