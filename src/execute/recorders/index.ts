// The table of recorders.
import type { Recorder } from './recorder.ts';

export const RECORDERS: readonly Recorder[] = [];
