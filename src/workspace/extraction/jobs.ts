// Gets the facts of files from the cache, from worker threads, or by extracting them in this thread.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { FileRoles } from '../file-roles.ts';
import type { FactCache } from './cache.ts';
import { type ExtractionJob, extractFile } from './extract-file.ts';
import type { WorkerPool } from './worker-pool.ts';

export function jobFor(roles: FileRoles, path: string, text: ExtractionJob['text']): ExtractionJob {
  return { path, text, role: roles.roleOf(path, typeof text === 'string' ? text : '') };
}

/** Calls `onFacts` once for each job, in no fixed order. */
export async function runJobs(
  jobs: readonly ExtractionJob[],
  cache: FactCache | null,
  pool: WorkerPool | null,
  onFacts: (job: ExtractionJob, facts: FileFacts) => void,
): Promise<void> {
  const uncached: ExtractionJob[] = [];
  for (const job of jobs) {
    const json = cache?.get(job);
    if (json) onFacts(job, JSON.parse(json));
    else uncached.push(job);
  }
  if (pool?.isWorthUsing(uncached)) {
    return pool.extract(uncached, (job, json) => {
      cache?.set(job, json);
      onFacts(job, JSON.parse(json));
    });
  }
  for (const job of uncached) {
    const facts = await extractFile(job.path, job.text, job.role);
    cache?.set(job, JSON.stringify(facts));
    onFacts(job, facts);
  }
}
