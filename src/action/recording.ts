// Gets the recording that the Action selects tests with.
import { findRecording } from '../report/find-recording.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { type Inputs, toRepositoryPath } from './inputs.ts';
import { fetchAndCheck, findKeptRecording, type RecordingSearch } from './kept-recording.ts';
import { log } from './log.ts';

export interface ChosenRecording {
  recording: Recording | null;
  /** Whether it is from a file in this job, which a push keeps. */
  isLocal: boolean;
  gates: Gate[];
  warnings: Warning[];
}

interface Search extends Omit<RecordingSearch, 'base'> {
  inputs: Inputs;
  /** Null if there is no earlier commit. */
  base: string | null;
}

const NONE: ChosenRecording = { recording: null, isLocal: false, gates: [], warnings: [] };

/** The files that the input names, or else the one in the default location, or else the one that a push kept. */
export async function chooseRecording(search: Search): Promise<ChosenRecording> {
  const { repository, inputs, base } = search;
  if (inputs.recording === 'none') return NONE;
  const patterns = inputs.recording.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  try {
    const local = await findRecording(repository, patterns, fetchAndCheck);
    if (local.recording || local.warnings.length > 0) return { ...NONE, ...local, isLocal: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // As with the other files that inputs name, an unusable one fails the step after the report is posted.
    return { ...NONE, gates: [{ name: 'recording', passed: false, message: error.message }] };
  }
  if (base === null) return NONE;
  const { notSearched, ...kept } = await findKeptRecording({ ...search, base });
  if (notSearched) log(notSearched);
  return { ...NONE, ...kept };
}
