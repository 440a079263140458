// A thread that extracts facts. They go back as JSON, which is quicker to pass than objects, and is what the cache
// holds.
import { parentPort } from 'node:worker_threads';
import { type ExtractionJob, extractFile } from './extract-file.ts';

parentPort?.on('message', async (jobs: ExtractionJob[]) => {
  const results: string[] = [];
  for (const { path, text, role } of jobs) results.push(JSON.stringify(await extractFile(path, text, role)));
  parentPort?.postMessage(results);
});
