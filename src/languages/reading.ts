// Gets the role and the facts of every file of code: from the cache, from worker threads, or right here.
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import { at, groupBy } from '../support/collections.ts';
import { keyOf, partOf, readPart, writePart } from './cache.ts';
import { factsOf } from './extraction.ts';
import type { FileFacts } from './facts.ts';
import type { Layout } from './layout.ts';
import { type Job, Pool, threadsFor } from './pool.ts';

export interface ReadOptions {
  cacheFolder?: string | null;
  onProgress?(done: number, total: number): void;
}

export interface FileReading {
  role: FileRole;
  facts: FileFacts;
}

/** With fewer files than this, one read for all costs less than the memory that reading by parts saves. */
const READ_AT_ONCE = 3000;
/** A few misses are not worth starting threads for. */
const MIN_POOLED_JOBS = 20;

export async function readFacts(
  snapshot: Snapshot,
  paths: string[],
  layout: Layout,
  options: ReadOptions,
): Promise<Map<string, FileReading>> {
  const threads = threadsFor(paths.length);
  const pool = threads > 1 ? new Pool(threads) : null;
  const readings = new Map<string, FileReading>();
  const all = paths.length <= READ_AT_ONCE ? await snapshot.read(paths) : null;
  try {
    for (const [part, own] of groupBy(paths, partOf)) {
      const texts = all ?? (await snapshot.read(own));
      const jobs: Job[] = [];
      for (const path of own) {
        const text = texts.get(path) ?? { reason: 'unreadable' };
        const role = layout.roleOf(path, typeof text === 'string' ? text : '');
        if (typeof text === 'string') jobs.push({ path, text, role });
        else readings.set(path, { role, facts: await factsOf(path, text, role) });
      }
      const facts = await factsOfPart(jobs, part, options.cacheFolder ?? null, pool);
      for (const [index, { path, role }] of jobs.entries()) readings.set(path, { role, facts: at(facts, index) });
      options.onProgress?.(readings.size, paths.length);
    }
  } finally {
    await pool?.close();
  }
  return readings;
}

async function factsOfPart(jobs: Job[], part: number, folder: string | null, pool: Pool | null): Promise<FileFacts[]> {
  const stored = folder === null ? new Map<string, string>() : readPart(folder, part);
  const keys = jobs.map(({ path, role, text }) => (folder === null ? path : keyOf(path, role, text)));
  const missing = [...jobs.keys()].filter((index) => !stored.has(at(keys, index)));
  const pooled = pool && (missing.length >= MIN_POOLED_JOBS || missing.length === jobs.length);
  const made = pooled ? await pool.extract(missing.map((index) => at(jobs, index))) : [];
  for (const [rank, json] of made.entries()) stored.set(at(keys, at(missing, rank)), json);

  const facts: FileFacts[] = [];
  for (const [index, { path, text, role }] of jobs.entries()) {
    const json = stored.get(at(keys, index));
    facts.push(json === undefined ? await factsOf(path, text, role) : JSON.parse(json));
  }
  if (folder !== null && missing.length > 0) {
    writePart(folder, part, new Map(keys.map((key, index) => [key, stored.get(key) ?? JSON.stringify(facts[index])])));
  }
  return facts;
}
