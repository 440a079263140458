// A thread that extracts facts. They go back as JSON, which is quicker to pass than objects, and is what the cache holds.
import { parentPort } from 'node:worker_threads';
import { factsOf, type Job } from './extraction.ts';

parentPort?.on('message', async (jobs: Job[]) => {
  const results: string[] = [];
  for (const { path, text, role } of jobs) results.push(JSON.stringify(await factsOf(path, text, role)));
  parentPort?.postMessage(results);
});
