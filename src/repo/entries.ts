// Lists the entries of a commit or of the index, and the untracked files.
import { openDisk } from './disk.ts';
import { gitFields } from './git.ts';
import type { Repository } from './repository.ts';
import { withoutRunnerOutput } from './runner-output.ts';

export const LINK_MODE = '120000';

export interface Entry {
  path: string;
  mode: string;
  id: string;
}

export interface IndexEntry extends Entry {
  /** It has the `skip-worktree` flag, as do the files that a sparse checkout leaves off the disk. */
  skipWorktree: boolean;
  /** Git does not check it for edits, because of `skip-worktree`, `assume-unchanged` or `core.ignoreStat`. */
  assumedUnchanged: boolean;
  conflicted: boolean;
}

/** True for a regular file (100644 or 100755), and false for a symbolic link or a submodule. */
export function isFileMode(mode: string): boolean {
  return mode.startsWith('100');
}

export async function listCommit(repository: Repository, commit: string): Promise<Entry[]> {
  return (await gitFields(repository, ['ls-tree', '-r', '-z', commit])).map((record) => {
    const [path, mode = '', , id = ''] = splitRecord(record);
    return { path, mode, id };
  });
}

/**
 * A conflicted file has an entry for each side. `-v` adds a tag to each entry: `S` for `skip-worktree`, and a
 * lower-case letter for `assume-unchanged`.
 */
export async function listIndex(repository: Repository): Promise<IndexEntry[]> {
  return (await gitFields(repository, ['ls-files', '-z', '-v', '--stage'])).map((record) => {
    const [path, tag = '', mode = '', id = '', stage] = splitRecord(record);
    return {
      path,
      mode,
      id,
      skipWorktree: /s/i.test(tag),
      assumedUnchanged: /[Sa-z]/.test(tag),
      conflicted: stage !== '0',
    };
  });
}

export interface Checkout {
  index: IndexEntry[];
  /** Those that are neither ignored nor a test runner's output. */
  untracked: string[];
  /** The tracked files whose status on disk differs from that in the index. Their content may still be the same. */
  touched: Set<string>;
  /** Files that were last written before this time were written before git checked them. */
  checkedAtMs: number;
}

/** Some file systems round the time of a write down to two seconds. */
const FILE_TIME_PRECISION_MS = 2000;

export async function listCheckout(repository: Repository): Promise<Checkout> {
  const checkedAtMs = Date.now() - FILE_TIME_PRECISION_MS;
  const [index, untracked, touched] = await Promise.all([
    listIndex(repository),
    listUntracked(repository),
    gitFields(repository, ['diff-files', '-z', '--name-only', '--ignore-submodules']),
  ]);
  const tracked = index.map(({ path }) => path);
  return {
    index,
    untracked: withoutRunnerOutput(openDisk(repository.root), untracked, tracked),
    touched: new Set(touched),
    checkedAtMs,
  };
}

async function listUntracked(repository: Repository): Promise<string[]> {
  const paths = await gitFields(repository, ['ls-files', '-z', '--others', '--exclude-standard']);
  // A nested repository is listed as a folder.
  return paths.filter((path) => !path.endsWith('/'));
}

/** Splits `100644 blob ID<tab>src/a.ts` into the path, followed by the fields before the tab. */
function splitRecord(record: string): [path: string, ...fields: string[]] {
  const tab = record.indexOf('\t');
  return [record.slice(tab + 1), ...record.slice(0, tab).split(' ')];
}
