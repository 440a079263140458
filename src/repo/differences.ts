// Asks git which files differ, and which of them were renamed.
import { copyFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../support/collections.ts';
import { withScratchFolder } from './disk.ts';
import type { Entry } from './entries.ts';
import { type GitPlace, git, gitFields } from './git.ts';
import type { Repository } from './repository.ts';

/** A side is null where the file does not exist. */
export interface Difference {
  before: Entry | null;
  after: Entry | null;
}

/** Pairing files that were both renamed and edited is quadratic. Past this many, they count as deleted and added. */
const RENAME_LIMIT = 5000;

const LISTING = ['--raw', '-z', '--no-abbrev', '--find-renames', `-l${RENAME_LIMIT}`, '--ignore-submodules=untracked'];

/** A split index would write its shared half into the repository, and ignoreStat would hide the added entries. */
const PLAIN_INDEX = ['-c', 'core.splitIndex=false', '-c', 'core.ignoreStat=false'];

export function compareTrees(repository: Repository, from: string, to: string): Promise<Difference[]> {
  return list(repository, ['diff-tree', '-r', ...LISTING, from, to, '--']);
}

export function compareIndex(repository: Repository, from: string): Promise<Difference[]> {
  return list(repository, ['diff-index', '--cached', '--ita-invisible-in-index', ...LISTING, from, '--']);
}

/**
 * Git compares only the files that the index has it watch, so it is given a copy of the index with the `overlooked`
 * ones added. That also lets it see a file that was moved without `git mv`.
 */
export function compareWorkTree(
  repository: Repository,
  from: string,
  overlooked: readonly Entry[],
): Promise<Difference[]> {
  return withScratchFolder(async (folder) => {
    const copy = { ...repository, env: { ...repository.env, GIT_INDEX_FILE: join(folder, 'index') } };
    copyIndex(repository.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
    if (overlooked.length > 0) {
      // These entries get no timestamps, so git reads their content from disk and never needs the blob.
      const input = overlooked.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
      await git(copy, [...PLAIN_INDEX, 'update-index', '-z', '--index-info'], { input });
    }
    // Unlike diff-index, diff leaves out a file that was only touched.
    const diff = ['-c', 'diff.autoRefreshIndex=true', 'diff', '-O/dev/null', '--no-color'];
    return list(copy, [...PLAIN_INDEX, ...diff, ...LISTING, from, '--']);
  });
}

function copyIndex(source: string, target: string): void {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(source, target);
  // Git rereads a file that is as new as the index. A newer copy would hide an edit made in the same second.
  const written = Math.floor(stats.mtimeMs / 1000);
  utimesSync(target, written, written);
}

/** Each difference is `:mode mode id id status`, then its path, or both paths of a rename. */
async function list(place: GitPlace, args: readonly string[]): Promise<Difference[]> {
  const fields = await gitFields(place, args);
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
