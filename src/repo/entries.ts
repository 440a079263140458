// Lists the entries of a commit or of the index, and the untracked files.
import { openDisk } from './disk.ts';
import { gitBytes, gitFields, splitFields } from './git.ts';
import type { Repository } from './repository.ts';
import { withoutRunnerOutput } from './runner-output.ts';

export const LINK_MODE = '120000';
const MODE_LENGTH = LINK_MODE.length;
const LINK_START = `${LINK_MODE} blob `;

const LIST_INDEX = ['ls-files', '-z', '-v', '--stage'];
const UNTRACKED_TAG = '? ';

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

/** The entries of a commit or of the index. */
export interface Listing {
  links: Entry[];
  /** A function, because most callers need only the few files that changed. */
  files(): Entry[];
}

export async function listCommit(repository: Repository, commit: string): Promise<Listing> {
  const output = await gitBytes(repository, ['ls-tree', '-r', '-z', commit]);
  const entries = (): Entry[] => splitFields(output.toString()).map(parseTreeEntry);
  const links: Entry[] = [];
  for (let start = output.indexOf(LINK_START); start >= 0; start = output.indexOf(LINK_START, start + 1)) {
    const isRecordStart = start === 0 || output[start - 1] === 0;
    if (isRecordStart) links.push(parseTreeEntry(output.toString('utf8', start, output.indexOf(0, start))));
  }
  return { links, files: () => entries().filter(({ mode }) => isFileMode(mode)) };
}

export function listingOf(entries: readonly Entry[]): Listing {
  return {
    links: entries.filter(({ mode }) => mode === LINK_MODE),
    files: () => entries.filter(({ mode }) => isFileMode(mode)),
  };
}

/** Reads `100644 blob ID<tab>src/a.ts`. */
function parseTreeEntry(record: string): Entry {
  const tab = record.indexOf('\t');
  const id = record.slice(record.indexOf(' ', MODE_LENGTH + 1) + 1, tab);
  return { path: record.slice(tab + 1), mode: record.slice(0, MODE_LENGTH), id };
}

/** A conflicted file has an entry for each side. */
export async function listIndex(repository: Repository): Promise<IndexEntry[]> {
  return (await gitFields(repository, LIST_INDEX)).map(parseIndexEntry);
}

/**
 * Reads `H 100644 ID 0<tab>src/a.ts`. The first letter is `S` for `skip-worktree`, and in lower case for
 * `assume-unchanged`. The digit is not 0 for a side of a conflict.
 */
function parseIndexEntry(record: string): IndexEntry {
  const [tag, tab] = [record.charAt(0), record.indexOf('\t')];
  return {
    path: record.slice(tab + 1),
    mode: record.slice(2, 2 + MODE_LENGTH),
    id: record.slice(3 + MODE_LENGTH, tab - 2),
    skipWorktree: tag === 'S' || tag === 's',
    assumedUnchanged: tag === 'S' || tag >= 'a',
    conflicted: record[tab - 1] !== '0',
  };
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
  const [records, touched] = await Promise.all([
    gitFields(repository, [...LIST_INDEX, '--others', '--exclude-standard']),
    gitFields(repository, ['diff-files', '-z', '--name-only', '--ignore-submodules']),
  ]);
  const index: IndexEntry[] = [];
  const untracked: string[] = [];
  for (const record of records) {
    if (!record.startsWith(UNTRACKED_TAG)) index.push(parseIndexEntry(record));
    // A nested repository is listed as a folder.
    else if (!record.endsWith('/')) untracked.push(record.slice(UNTRACKED_TAG.length));
  }
  const tracked = index.map(({ path }) => path);
  return {
    index,
    untracked: withoutRunnerOutput(openDisk(repository.root), untracked, tracked),
    touched: new Set(touched),
    checkedAtMs,
  };
}
