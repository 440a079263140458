// Relates a base report that the user supplies to the change.
import { isAncestor } from '../repo/fetch.ts';
import { git } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { findCommits, isShallow } from '../repo/revisions.ts';
import type { Change } from '../repo/types.ts';
import type { BaseReport } from '../schema/base-report.ts';
import { InputError } from '../support/errors.ts';
import type { Base } from './comparison.ts';

/** `readChangeSince` compares the analysed files with another commit. Throws if the report is not of this repository. */
export async function placeBase(
  repository: Repository,
  report: BaseReport,
  change: Change,
  readChangeSince: (commit: string) => Promise<Change>,
): Promise<Base> {
  const { commit } = report;
  const name = commit.slice(0, 7);
  if (commit === change.baseCommit) return { report, changeSince: change, commitsBehind: 0 };
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cure = isShallow(repository) ? 'Run "git fetch --unshallow", or use' : 'Fetch it, or use';
    throw new InputError(
      `The base report is of commit ${name}, which this repository lacks. ${cure} a report of this repository.`,
    );
  }
  const base = change.baseCommit;
  if (!base || !(await isAncestor(repository, commit, base)))
    return {
      note:
        `The base report is of commit ${name}, which is not an ancestor of the change's base. ` +
        'Merge that commit, or use an older report.',
    };
  const count = await git(repository, ['rev-list', '--count', '--first-parent', `${commit}..${base}`, '--']);
  return { report, changeSince: await readChangeSince(commit), commitsBehind: Number(count) };
}
