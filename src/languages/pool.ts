// Worker threads for extraction. Each has to load and warm up its own parsers, so they pay only on large inputs.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { FileRole } from '../schema/changed.ts';
import { BUILD_ID } from './build-id.ts';

export interface Job {
  path: string;
  text: string;
  role: FileRole;
}

const MAX_THREADS = 8;
const FILES_PER_THREAD = 1500;
const FILES_PER_MESSAGE = 25;

/** 1 means none but this one. Workers exist only in the bundle. */
export function threadsFor(fileCount: number): number {
  const asked =
    Number(process.env.TESTREACH_THREADS) || Math.min(availableParallelism(), Math.floor(fileCount / FILES_PER_THREAD));
  return BUILD_ID === null ? 1 : Math.min(Math.max(asked, 1), MAX_THREADS);
}

export class Pool {
  readonly #size: number;
  #workers: Worker[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  /** Each job's facts as JSON, in the order of the jobs. */
  async extract(jobs: readonly Job[]): Promise<string[]> {
    // The stack is as large as the main thread's, so that the same files count as nested too deeply.
    const start = (): Worker =>
      new Worker(new URL('./worker.js', import.meta.url), { resourceLimits: { stackSizeMb: 1.15 } });
    if (this.#workers.length === 0) this.#workers = Array.from({ length: this.#size }, start);
    const results: string[][] = [];
    let next = 0;
    const drain = async (worker: Worker): Promise<void> => {
      while (next * FILES_PER_MESSAGE < jobs.length) {
        const index = next++;
        worker.postMessage(jobs.slice(index * FILES_PER_MESSAGE, (index + 1) * FILES_PER_MESSAGE));
        [results[index]] = await once(worker, 'message');
      }
    };
    await Promise.all(this.#workers.map(drain));
    return results.flat();
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}
