// What the runners share in judging a test file.
import type { TraceEntry } from '../../trace.ts';
import { readText } from '../originals.ts';

export type Outcome = NonNullable<TraceEntry['outcome']>;

/** Runners report a case that `.only` leaves out as skipped, or not at all. */
export function mayUseOnly(file: string): boolean {
  return /\.only\b|\bonly["']?\s*:|\b(?:fit|fdescribe)\s*[(.]/.test(readText(file) ?? '');
}
