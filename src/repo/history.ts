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

const DEFAULT_DAYS = 90;

const prefetched = new WeakMap<Repository, Promise<Churn>>();

type Churn = Map<string, number> | null;

/** Starts git on what `readChurn` will return, so that it works while the change is read. */
export function prefetchChurn(repository: Repository): void {
  const churn = countCommits(repository, DEFAULT_DAYS);
  // `readChurn` reports the failure, if the command gets that far.
  churn.catch(() => {});
  prefetched.set(repository, churn);
}

/**
 * Commits per file in the days before HEAD's date, so that the clock does not change the result.
 * Null in a shallow clone, where any count could be too low.
 */
export function readChurn(repository: Repository, days = DEFAULT_DAYS): Promise<Churn> {
  return (days === DEFAULT_DAYS && prefetched.get(repository)) || countCommits(repository, days);
}

async function countCommits(repository: Repository, days: number): Promise<Churn> {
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
