// Worker threads for extraction. Each has to load and warm up its own parsers, so they save time only on large inputs.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BUILD_ID } from './build-id.ts';
import type { ExtractionJob } from './extract-file.ts';

const MAX_THREADS = 8;
const FILES_PER_THREAD = 1500;
const FILES_PER_MESSAGE = 25;

/** The same as the main thread's, so that whether a file is nested too deeply does not depend on the thread. */
const STACK_MB = 1.15;

/** Null if one thread is faster, or if we are running from source, where there is no `worker.js` to start. */
export function poolFor(fileCount: number): WorkerPool | null {
  const worthwhile = Math.min(availableParallelism(), Math.floor(fileCount / FILES_PER_THREAD));
  const size = Math.min(Number(process.env.TESTREACH_THREADS) || worthwhile, MAX_THREADS);
  return BUILD_ID !== null && size > 1 ? new WorkerPool(size) : null;
}

export class WorkerPool {
  readonly #size: number;
  readonly #workers: Worker[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  /** A few jobs are not worth starting threads for. */
  isWorthUsing(jobs: readonly ExtractionJob[]): boolean {
    return this.#workers.length > 0 || jobs.length > FILES_PER_MESSAGE;
  }

  /** Calls `onFacts` with each job's facts as JSON, in no fixed order. */
  async extract(jobs: readonly ExtractionJob[], onFacts: (job: ExtractionJob, json: string) => void): Promise<void> {
    const options = { resourceLimits: { stackSizeMb: STACK_MB } };
    while (this.#workers.length < this.#size)
      this.#workers.push(new Worker(new URL('./worker.js', import.meta.url), options));
    const waiting = [...jobs];
    const sendTo = (worker: Worker): ExtractionJob[] => {
      const sent = waiting.splice(0, FILES_PER_MESSAGE);
      if (sent.length > 0) worker.postMessage(sent);
      return sent;
    };
    const drain = async (worker: Worker): Promise<void> => {
      for (let sent = sendTo(worker); sent.length > 0; ) {
        const [results] = await once(worker, 'message');
        const done = sent;
        // The next jobs are sent first, so that the worker is not idle while we handle its results.
        sent = sendTo(worker);
        for (const [index, job] of done.entries()) onFacts(job, results[index]);
      }
    };
    await Promise.all(this.#workers.map(drain));
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}
