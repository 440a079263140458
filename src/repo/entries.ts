// Lists what git holds: the entries of a commit or of the index, and the files that it does not track.
import { gitFields } from './git.ts';
import type { Repository } from './repository.ts';

export const LINK_MODE = '120000';

export interface Entry {
  path: string;
  mode: string;
  id: string;
}

export interface IndexEntry extends Entry {
  /** A sparse checkout keeps it off the disk. */
  skipped: boolean;
  /** Git was told not to look at it on disk, by `skip-worktree`, `assume-unchanged` or `core.ignoreStat`. */
  unwatched: boolean;
  conflicted: boolean;
}

export function isFileMode(mode: string): boolean {
  return mode.startsWith('100');
}

export async function listCommit(repository: Repository, commit: string): Promise<Entry[]> {
  return (await gitFields(repository, ['ls-tree', '-r', '-z', commit])).map((record) => {
    const [path, mode = '', , id = ''] = splitRecord(record);
    return { path, mode, id };
  });
}

/** A conflicted file has an entry for each side. */
export async function listIndex(repository: Repository): Promise<IndexEntry[]> {
  return (await gitFields(repository, ['ls-files', '-z', '-v', '--stage'])).map((record) => {
    const [path, tag = '', mode = '', id = '', stage] = splitRecord(record);
    return { path, mode, id, skipped: /s/i.test(tag), unwatched: /[Sa-z]/.test(tag), conflicted: stage !== '0' };
  });
}

export async function listUntracked(repository: Repository): Promise<string[]> {
  const paths = await gitFields(repository, ['ls-files', '-z', '--others', '--exclude-standard']);
  // A nested repository is listed as a folder.
  return paths.filter((path) => !path.endsWith('/'));
}

/** The path after the first tab, then the fields before it. */
function splitRecord(record: string): [path: string, ...fields: string[]] {
  const tab = record.indexOf('\t');
  return [record.slice(tab + 1), ...record.slice(0, tab).split(' ')];
}
