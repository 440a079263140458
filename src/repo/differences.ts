// Asks git which files differ, and which of them were renamed.
import { copyFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../support/collections.ts';
import type { Entry } from './entries.ts';
import { type GitContext, git, gitFields } from './git.ts';
import type { Repository } from './repository.ts';
import { withTempFolder } from './temp-folder.ts';

/** A side is null where the file does not exist. */
export interface Difference {
  before: Entry | null;
  after: Entry | null;
}

/**
 * Detecting files that were both renamed and edited takes quadratic time. Above this many, git reports them as deleted
 * and added.
 */
const RENAME_LIMIT = 5000;

const RAW_DIFF_OPTIONS = [
  '--raw',
  '-z',
  '--no-abbrev',
  '--find-renames',
  `-l${RENAME_LIMIT}`,
  '--ignore-submodules=untracked',
];

/** `core.splitIndex` would write a file into the repository, and `core.ignoreStat` would hide the added entries. */
const TEMP_INDEX_SETTINGS = ['-c', 'core.splitIndex=false', '-c', 'core.ignoreStat=false'];

export function compareTrees(repository: Repository, from: string, to: string): Promise<Difference[]> {
  return runRawDiff(repository, ['diff-tree', '-r', ...RAW_DIFF_OPTIONS, from, to, '--']);
}

export function compareIndex(repository: Repository, from: string): Promise<Difference[]> {
  return runRawDiff(repository, [
    'diff-index',
    '--cached',
    '--ita-invisible-in-index',
    ...RAW_DIFF_OPTIONS,
    from,
    '--',
  ]);
}

/**
 * Compares the work tree with `from`. Git only compares files that are in the index and not marked as unchanged, so it
 * is given a temporary copy of the index with `extraEntries` added. That also lets it detect a file that was moved
 * without `git mv`.
 */
export function compareWorkTree(
  repository: Repository,
  from: string,
  extraEntries: readonly Entry[],
): Promise<Difference[]> {
  return withTempFolder(async (folder) => {
    const copy = { ...repository, env: { ...repository.env, GIT_INDEX_FILE: join(folder, 'index') } };
    copyIndex(repository.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
    if (extraEntries.length > 0) {
      // These entries get no timestamps, so git reads their content from disk and never needs the blob.
      const input = extraEntries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
      await git(copy, [...TEMP_INDEX_SETTINGS, 'update-index', '-z', '--index-info'], { input });
    }
    // Unlike diff-index, diff leaves out a file whose timestamp changed but whose content did not.
    const diff = ['-c', 'diff.autoRefreshIndex=true', 'diff', '-O/dev/null', '--no-color'];
    return runRawDiff(copy, [...TEMP_INDEX_SETTINGS, ...diff, ...RAW_DIFF_OPTIONS, from, '--']);
  });
}

function copyIndex(source: string, target: string): void {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(source, target);
  // Git distrusts the cached status of a file that is at least as new as the index, and reads its content. The copy
  // keeps the original's time, because a later one would hide an edit made in the second that the index was written.
  const written = Math.floor(stats.mtimeMs / 1000);
  utimesSync(target, written, written);
}

/** Runs a `--raw -z` diff. Each record is `:mode mode id id status`, then the path, or both paths of a rename. */
async function runRawDiff(context: GitContext, args: readonly string[]): Promise<Difference[]> {
  const fields = await gitFields(context, args);
  const differences: Difference[] = [];
  for (let next = 0; next < fields.length; ) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = at(fields, next++).slice(1).split(' ');
    const oldPath = at(fields, next++);
    const newPath = status.startsWith('R') ? at(fields, next++) : oldPath;
    differences.push({
      before: status === 'A' ? null : { path: oldPath, mode: oldMode, id: oldId },
      after: status === 'D' ? null : { path: newPath, mode: newMode, id: newId },
    });
  }
  return differences;
}
