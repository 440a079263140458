// Reads git's object store in batches, to avoid starting a process for each object.
import { createHash } from 'node:crypto';
import { unique } from '../support/collections.ts';
import { type Content, contentOf, SOURCE_LIMIT_BYTES } from './content.ts';
import { git, gitBytes } from './git.ts';
import type { Repository } from './repository.ts';

export interface GitObject {
  id: string;
  size: number;
}

/** The object for each name, or null. Names are sent on standard input, so none can be parsed as an option. */
export async function findObjects(repository: Repository, names: readonly string[]): Promise<(GitObject | null)[]> {
  if (names.length === 0) return [];
  const output = await git(repository, ['cat-file', '--batch-check', '--buffer'], { input: asLines(names) });
  return output.split('\n', names.length).map((line) => {
    const [, id, size] = /^([0-9a-f]+) [a-z]+ (\d+)$/.exec(line) ?? [];
    return id ? { id, size: Number(size) } : null;
  });
}

/** The contents of blobs, by id. Missing blobs are left out. */
export async function readBlobs(
  repository: Repository,
  ids: readonly string[],
  limitBytes = SOURCE_LIMIT_BYTES,
): Promise<Map<string, Content>> {
  const contents = new Map<string, Content>();
  const wanted: GitObject[] = [];
  for (const blob of await findObjects(repository, unique(ids))) {
    if (blob && blob.size > limitBytes) contents.set(blob.id, { reason: 'too-large' });
    else if (blob) wanted.push(blob);
  }
  if (wanted.length === 0) return contents;

  // Each blob comes as a header line, its bytes and a line feed.
  const input = asLines(wanted.map((blob) => blob.id));
  const output = await gitBytes(repository, ['cat-file', '--batch', '--buffer'], { input });
  let offset = 0;
  for (const { id, size } of wanted) {
    const start = output.indexOf('\n', offset) + 1;
    contents.set(id, contentOf(output.subarray(start, start + size)));
    offset = start + size + 1;
  }
  return contents;
}

/** The objects of a commit that a partial clone has not downloaded. Reading them would cost a fetch each. */
export async function listMissingObjects(repository: Repository, commit: string): Promise<Set<string>> {
  const args = ['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', commit, '--'];
  return new Set((await git(repository, args)).match(/(?<=^\?)\w+/gm));
}

export function emptyObjectId(repository: Repository, type: 'blob' | 'tree'): string {
  return createHash(repository.objectFormat).update(`${type} 0\0`).digest('hex');
}

function asLines(items: readonly string[]): string {
  return `${items.join('\n')}\n`;
}
