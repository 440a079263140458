// Finds the lines that differ between two versions of many files.
//
// Git compares numbered copies in a temporary folder. There, the user's git attributes and settings cannot hide or move
// a hunk, and file names do not have to be parsed out of the patch.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Hunk } from '../schema/report.ts';
import { at } from '../support/collections.ts';
import { type Environment, gitFailure, tryGit } from './git.ts';
import { withTempFolder } from './temp-folder.ts';

export interface Versions {
  before: Buffer;
  after: Buffer;
}

const DIFF = ['diff', '--no-index', '--unified=0', '--text', '--no-renames', '--no-ext-diff', 'before', 'after'];

const NO_CONFIGURATION: Environment = {
  GIT_DIR: 'none',
  GIT_WORK_TREE: undefined,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: undefined,
  GIT_CONFIG_COUNT: undefined,
  GIT_CONFIG_PARAMETERS: undefined,
};

const FILE_HEADER = /^diff --git a\/before\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** The hunks of each pair, without context lines. */
export async function findHunks(pairs: readonly Versions[]): Promise<Hunk[][]> {
  const hunks: Hunk[][] = pairs.map(() => []);
  const edited = new Map<number, Versions>();
  for (const [index, { before, after }] of pairs.entries()) {
    if (before.equals(after)) continue;
    if (before.length > 0 && after.length > 0) edited.set(index, { before, after });
    else hunks[index] = [wholeFileHunk(countLines(before), countLines(after))];
  }
  if (edited.size === 0) return hunks;

  // Every line of content starts with `+` or `-`, so none can be mistaken for a header.
  let current: Hunk[] = [];
  for (const line of (await diffCopies(edited)).split('\n')) {
    const file = FILE_HEADER.exec(line);
    const hunk = HUNK_HEADER.exec(line);
    if (file) current = at(hunks, Number(file[1]));
    else if (hunk) current.push(parseHunk(hunk));
  }
  return hunks;
}

/** Writes each pair to `before/INDEX` and `after/INDEX`, and returns the patch between the two folders. */
function diffCopies(pairs: ReadonlyMap<number, Versions>): Promise<string> {
  return withTempFolder(async (root) => {
    for (const side of ['before', 'after'] as const) {
      mkdirSync(join(root, side));
      for (const [index, pair] of pairs) writeFileSync(join(root, side, `${index}`), withLineFeeds(pair[side]));
    }
    const result = await tryGit({ root, env: { ...NO_CONFIGURATION, HOME: root, XDG_CONFIG_HOME: root } }, DIFF);
    // Status 1 means that there are differences, but is also used for some errors, which print no patch.
    if (result.status !== 0 && (result.status !== 1 || result.stdout.length === 0)) throw gitFailure(DIFF, result);
    return result.stdout.toString('latin1');
  });
}

/** Converts CRLF to LF, since a checkout may have CRLF where the commit has LF. Latin-1 preserves every other byte. */
function withLineFeeds(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

function parseHunk([, oldStart, oldCount = '1', newStart, newCount = '1']: RegExpExecArray): Hunk {
  return {
    old_start: Number(oldStart),
    old_count: Number(oldCount),
    new_start: Number(newStart),
    new_count: Number(newCount),
  };
}

/** The hunk for a file with one empty side. As in git's output, the empty side starts at line 0. */
function wholeFileHunk(oldCount: number, newCount: number): Hunk {
  return {
    old_start: Math.min(oldCount, 1),
    old_count: oldCount,
    new_start: Math.min(newCount, 1),
    new_count: newCount,
  };
}

function countLines(bytes: Buffer): number {
  const lines = bytes.toString('latin1').split('\n');
  return lines.at(-1) === '' ? lines.length - 1 : lines.length;
}
