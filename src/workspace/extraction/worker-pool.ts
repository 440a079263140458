// Runs extraction jobs in this thread and, if there is enough text, in others too. Each thread has to load and warm up
// its own parsers.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { at, sum } from '../../support/collections.ts';
import { BUILD_ID } from './build-id.ts';
import { pack, unpack } from './packed-facts.ts';
import { type ExtractionJob, type JobResult, type PackedResult, runJob } from './run-job.ts';

const MAX_THREADS = 8;
const CHARACTERS_PER_THREAD = 4_000_000;
const CHARACTERS_PER_MESSAGE = 100_000;
/** A worker has this many messages waiting, so that it is not idle while this thread parses a file. */
const MESSAGES_AHEAD = 3;
/** Facts take about ten times the memory of their text, so past this much text they are kept packed. */
const PACK_FROM_CHARACTERS = 8_000_000;

/** The same as the main thread's, so that whether a file is nested too deeply does not depend on the thread. */
const STACK_MB = 1.15;

type OnResult = (job: ExtractionJob, result: JobResult) => void;

export class WorkerPool {
  readonly #workers: Worker[] = [];
  #characters = 0;

  /** Calls `onResult` once for each job, in no fixed order. */
  async run(jobs: readonly ExtractionJob[], onResult: OnResult): Promise<void> {
    this.#characters += sum(jobs.map(sizeOf));
    this.#grow(jobs.length);
    const waiting = jobs.toReversed();
    await Promise.all([
      ...this.#workers.map((worker) => runIn(worker, waiting, onResult)),
      this.#runHere(waiting, onResult),
    ]);
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  /** When running from source, there is no `worker.js` to start. */
  #grow(jobCount: number): void {
    const worthwhile = Math.min(availableParallelism(), Math.floor(this.#characters / CHARACTERS_PER_THREAD));
    const threads = Math.min(Number(process.env.TESTREACH_THREADS) || worthwhile, MAX_THREADS, jobCount);
    const options = { resourceLimits: { stackSizeMb: STACK_MB } };
    while (BUILD_ID !== null && this.#workers.length < threads - 1)
      this.#workers.push(new Worker(new URL('./worker.js', import.meta.url), options));
  }

  async #runHere(waiting: ExtractionJob[], onResult: OnResult): Promise<void> {
    for (let job = waiting.pop(); job; job = waiting.pop()) {
      const { extracted, summary } = await runJob(job);
      onResult(job, {
        extracted: this.#characters < PACK_FROM_CHARACTERS ? extracted : unpack(pack(extracted)),
        summary,
      });
      // Lets the workers' results in.
      if (this.#workers.length > 0) await setImmediate();
    }
  }
}

function runIn(worker: Worker, waiting: ExtractionJob[], onResult: OnResult): Promise<void> {
  const sent: ExtractionJob[][] = [];
  return new Promise<void>((resolve, reject) => {
    const send = (): void => {
      while (sent.length < MESSAGES_AHEAD && waiting.length > 0) {
        const jobs = takeJobs(waiting);
        sent.push(jobs);
        worker.postMessage(jobs);
      }
      if (sent.length === 0) resolve();
    };
    worker.on('error', reject).on('message', (results: PackedResult[]) => {
      for (const [index, job] of (sent.shift() ?? []).entries()) {
        const { bytes, summary } = at(results, index);
        onResult(job, { extracted: unpack(bytes), summary });
      }
      send();
    });
    send();
  }).finally(() => worker.removeAllListeners('message').removeAllListeners('error'));
}

function takeJobs(waiting: ExtractionJob[]): ExtractionJob[] {
  const jobs: ExtractionJob[] = [];
  for (let size = 0; size < CHARACTERS_PER_MESSAGE && waiting.length > 0; ) {
    const job = waiting.pop() as ExtractionJob;
    jobs.push(job);
    size += sizeOf(job);
  }
  return jobs;
}

function sizeOf({ text }: ExtractionJob): number {
  return typeof text === 'string' ? text.length : 0;
}
