// Counts the recent commits that changed each file.
import { git, gitPipeline, splitFields } from './git.ts';
import type { Repository } from './repository.ts';
import { isShallow } from './revisions.ts';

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
  if (isShallow(repository)) return null;
  const churn = new Map<string, number>();
  const latest = await git(repository, ['rev-list', '--timestamp', '-1', '--ignore-missing', 'HEAD', '--']);
  const [headTime, head] = latest.trim().split(' ');
  if (!head) return churn;

  const since = Math.max(Number(headTime) - days * SECONDS_PER_DAY, 0);
  const files = await gitPipeline(repository, ['rev-list', `--max-age=${since}`, head, '--'], LIST_FILES);
  for (const file of splitFields(files)) churn.set(file, (churn.get(file) ?? 0) + 1);
  return churn;
}
