// Writes the trace of this process or thread.
import { TRACE_FOLDER_VARIABLE, type TraceEntry } from '../trace.ts';
import { attempt, join, newId, openSync, toJson, writeSync } from './originals.ts';

export const TRACE_FOLDER = process.env[TRACE_FOLDER_VARIABLE] ?? '';

let descriptor: number | undefined;
let unwritten = Buffer.alloc(0);

/** What cannot be written now, as while mock-fs has replaced the disk, is written with the next entry. */
export function write(entry: TraceEntry): void {
  unwritten = Buffer.concat([unwritten, Buffer.from(`${toJson(entry)}\n`)]);
  attempt(() => {
    const file = openTrace();
    while (unwritten.length > 0) unwritten = unwritten.subarray(writeSync(file, unwritten));
  });
}

export function openTrace(): number {
  descriptor ??= openSync(join(TRACE_FOLDER, `node-${newId()}.jsonl`), 'a');
  return descriptor;
}
