// The table of recorders.
import { cargoRecorder } from './cargo/index.ts';
import { goRecorder } from './go/index.ts';
import { nodeRecorder } from './node.ts';
import { pythonRecorder } from './python.ts';
import type { Recorder } from './recorder.ts';

export const RECORDERS: readonly Recorder[] = [pythonRecorder, nodeRecorder, cargoRecorder, goRecorder];
