// Gets the recording for a command to use: the files that the user names, or else the one that `record` left.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Repository } from '../repo/repository.ts';
import { findCommits, isShallow } from '../repo/revisions.ts';
import { findNamedFiles } from '../results/find.ts';
import { defaultRecordingPath, readRecording } from '../results/recording/file.ts';
import { mergeRecordings } from '../results/recording/merge.ts';
import type { Recording } from '../results/recording/types.ts';
import type { Warning } from '../schema/common.ts';
import { InputError } from '../support/errors.ts';

export interface FoundRecording {
  recording: Recording | null;
  warnings: Warning[];
}

/** Throws an `InputError` if the recording does not hold here. */
export type RecordingCheck = (repository: Repository, recording: Recording) => Promise<void>;

/**
 * `patterns` are absolute or relative to the root. A named recording that cannot be used is an error, and one in the
 * default location a warning.
 */
export async function findRecording(
  repository: Repository,
  patterns: readonly string[],
  check: RecordingCheck = checkRecording,
): Promise<FoundRecording> {
  const path = defaultRecordingPath(repository);
  if (patterns.length === 0 && !existsSync(path)) return { recording: null, warnings: [] };
  try {
    const recording = readRecordings(repository, patterns.length > 0 ? patterns : [path]);
    await check(repository, recording);
    return { recording, warnings: [] };
  } catch (error) {
    if (patterns.length > 0 || !(error instanceof InputError)) throw error;
    return { recording: null, warnings: [unusableRecordingWarning(error.message)] };
  }
}

export function readRecordings({ root }: Repository, patterns: readonly string[]): Recording {
  const files = findNamedFiles(root, patterns, 'recording', 'anywhere');
  return mergeRecordings(files.map((file) => readRecording(resolve(root, file), file)));
}

export async function checkRecording(repository: Repository, { commit, platform }: Recording): Promise<void> {
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cause = isShallow(repository)
      ? `This clone is shallow, so run "git fetch --depth=1 origin ${commit}", unless the recording is from another repository.`
      : 'It is from another repository, or from a branch that was not fetched. Fetch that, or run "testreach record".';
    throw new InputError(
      `The recording is of commit ${commit.slice(0, 7)}, which this repository does not have. ${cause}`,
    );
  }
  // A test may run other functions on another platform: `if (process.platform === 'win32') quoteForCmd(word)`.
  if (platform !== process.platform)
    throw new InputError(
      `The recording was made on ${platform}, and this is ${process.platform}. Keep one for each platform.`,
    );
}

export function unusableRecordingWarning(problem: string): Warning {
  return { id: 'recording-unusable', message: `${problem} No recording is used.`, file: null };
}
