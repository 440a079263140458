// A thread that extracts facts. They go back packed, which is quicker to pass than objects, and is what the index holds.
import { on } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { pack } from './packed-facts.ts';
import { type ExtractionJob, type PackedResult, runJob } from './run-job.ts';

// An iterator handles one message at a time, so the results go back in the order of the messages.
for await (const [jobs] of on(parentPort as MessagePort, 'message') as AsyncIterable<[ExtractionJob[]]>) {
  const results: PackedResult[] = [];
  for (const job of jobs) {
    const { extracted, summary } = await runJob(job);
    // A small Buffer is a view of a shared one, all of which would be copied.
    results.push({ bytes: new Uint8Array(pack(extracted)), summary });
  }
  parentPort?.postMessage(results);
}
