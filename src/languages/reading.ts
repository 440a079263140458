// Gets the role and the facts of files of code: from the cache, from worker threads, or right here.
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import type { FactCache } from './cache.ts';
import { factsOf, type Job } from './extraction.ts';
import type { FileFacts } from './facts.ts';
import { languageOf } from './index.ts';
import type { Layout } from './layout.ts';
import { type Pool, poolFor } from './pool.ts';

export interface ReadOptions {
  cache?: FactCache | null;
  onProgress?(done: number, total: number): void;
}

export interface FileReading {
  role: FileRole;
  facts: FileFacts;
  /** The facts are an outline: the file has not been parsed. */
  outlined?: boolean;
}

/** So that the text of a large repository is never in memory all at once. */
const FILES_AT_ONCE = 1000;

export async function readFacts(
  snapshot: Snapshot,
  paths: readonly string[],
  layout: Layout,
  { cache = null, onProgress }: ReadOptions,
): Promise<Map<string, FileReading>> {
  const pool = poolFor(paths.length);
  const readings = new Map<string, FileReading>();
  const take = ({ path, role }: Job, facts: FileFacts): void => {
    readings.set(path, { role, facts });
    onProgress?.(readings.size, paths.length);
  };
  try {
    for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
      const texts = await snapshot.read(paths.slice(start, start + FILES_AT_ONCE));
      const jobs = [...texts].map(([path, text]) => jobFor(layout, path, text));
      await runJobs(jobs, cache, pool, take);
    }
  } finally {
    await pool?.close();
  }
  return readings;
}

/** The outlines of the test files that have one. None if there are fewer test files than `fewest`. */
export async function readOutlines(
  snapshot: Snapshot,
  paths: readonly string[],
  layout: Layout,
  fewest?: number,
): Promise<Map<string, FileReading>> {
  const outlines = new Map<string, FileReading>();
  if (fewest === undefined) return outlines;
  const tests = paths.filter((path) => languageOf(path)?.outline && layout.roleOf(path) === 'test');
  for (const [path, text] of tests.length < fewest ? [] : await snapshot.read(tests)) {
    const facts = typeof text === 'string' && languageOf(path)?.outline?.(path, text);
    if (facts) outlines.set(path, { role: 'test', facts, outlined: true });
  }
  return outlines;
}

export function jobFor(layout: Layout, path: string, text: Job['text']): Job {
  return { path, text, role: layout.roleOf(path, typeof text === 'string' ? text : '') };
}

export async function runJobs(
  jobs: readonly Job[],
  cache: FactCache | null,
  pool: Pool | null,
  take: (job: Job, facts: FileFacts) => void,
): Promise<void> {
  const missing: Job[] = [];
  for (const job of jobs) {
    const json = cache?.get(job);
    if (json) take(job, JSON.parse(json));
    else missing.push(job);
  }
  if (pool?.suits(missing)) {
    return pool.extract(missing, (job, json) => {
      cache?.set(job, json);
      take(job, JSON.parse(json));
    });
  }
  for (const job of missing) {
    const facts = await factsOf(job.path, job.text, job.role);
    cache?.set(job, JSON.stringify(facts));
    take(job, facts);
  }
}
