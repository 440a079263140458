// Reads git's object store in batches, to avoid starting a process for each object.
import { createHash } from 'node:crypto';
import { unique } from '../support/collections.ts';
import { type Content, contentOf, SOURCE_LIMIT_BYTES } from './content.ts';
import { git, gitBytes, gitBytesUpTo, tryGit } from './git.ts';
import type { Repository } from './repository.ts';

export interface GitObject {
  id: string;
  size: number;
}

/** The object for each name, or null. Names are sent on standard input, so none can be parsed as an option. */
export async function findObjects(repository: Repository, names: readonly string[]): Promise<(GitObject | null)[]> {
  if (names.length === 0) return [];
  const output = await git(repository, ['cat-file', '--batch-check', '--buffer'], { input: asLines(names) });
  return output.split('\n', names.length).map(parseHeader);
}

const READ_OBJECTS = ['cat-file', '--batch', '--buffer'];

/** Above this many, blobs seldom fit into the limit for one. */
const FEW_BLOBS = 50;

/** The settings with which git fetches a missing object when it is read. */
const PARTIAL_CLONE_SETTINGS = String.raw`^(extensions\.partialclone|remote\..*\.(promisor|partialclonefilter))$`;

/** The contents of blobs, by id. Missing blobs are left out. */
export async function readBlobs(
  repository: Repository,
  ids: readonly string[],
  limitBytes = SOURCE_LIMIT_BYTES,
): Promise<Map<string, Content>> {
  const wanted = unique(ids);
  if (wanted.length === 0) return new Map();
  // If all fit into the limit together, no process is needed to ask for their sizes first.
  const all = wanted.length <= FEW_BLOBS && (await gitBytesUpTo(repository, READ_OBJECTS, asLines(wanted), limitBytes));
  if (all) return parseBlobs(all);

  const blobs = (await findObjects(repository, wanted)).filter((blob) => blob !== null);
  const small = blobs.filter(({ size }) => size <= limitBytes).map(({ id }) => id);
  const contents = parseBlobs(await gitBytes(repository, READ_OBJECTS, { input: asLines(small) }));
  for (const { id, size } of blobs) if (size > limitBytes) contents.set(id, { reason: 'too-large' });
  return contents;
}

/** Each blob comes as the line `ID blob SIZE`, its bytes and a line feed. A missing one is the line `ID missing`. */
function parseBlobs(output: Buffer): Map<string, Content> {
  const contents = new Map<string, Content>();
  for (let offset = 0; offset < output.length; ) {
    const start = output.indexOf('\n', offset) + 1;
    const blob = parseHeader(output.toString('latin1', offset, start - 1));
    if (blob) contents.set(blob.id, contentOf(output.subarray(start, start + blob.size)));
    offset = blob ? start + blob.size + 1 : start;
  }
  return contents;
}

function parseHeader(line: string): GitObject | null {
  const [, id, size] = /^([0-9a-f]+) [a-z]+ (\d+)$/.exec(line) ?? [];
  return id ? { id, size: Number(size) } : null;
}

/** The objects of a commit that a partial clone has not downloaded. Reading them would cost a fetch each. */
export async function listMissingObjects(repository: Repository, commit: string): Promise<Set<string>> {
  const settings = await tryGit(repository, ['config', '--get-regexp', PARTIAL_CLONE_SETTINGS]);
  if (settings.stdout.length === 0) return new Set();
  const args = ['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', commit, '--'];
  return new Set((await git(repository, args)).match(/(?<=^\?)\w+/gm));
}

export function emptyObjectId(repository: Repository, type: 'blob' | 'tree'): string {
  return createHash(repository.objectFormat).update(`${type} 0\0`).digest('hex');
}

function asLines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join('');
}
