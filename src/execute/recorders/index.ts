// The table of recorders.
import { pythonRecorder } from './python.ts';
import { nodeRecorder } from './node.ts';
import type { Recorder } from './recorder.ts';

export const RECORDERS: readonly Recorder[] = [pythonRecorder, nodeRecorder];
