// Reads and writes the file of a recording. It may come from another machine or another release, so it is validated.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { orNull, realPath } from '../../repo/disk.ts';
import type { Repository } from '../../repo/repository.ts';
import { RECORDING_VERSION, StoredRecording } from '../../schema/recording.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { decodeRecording, encodeRecording } from './encoding.ts';
import type { Recording } from './types.ts';

export const MAX_RECORDING_BYTES = 128 * 2 ** 20;

const RECORD_AGAIN = 'Write it again with "testreach record".';

const Versioned = v.object({ recording_version: v.number() });

/** It is in git's folder, where it is never part of a change and needs no line in `.gitignore`. */
export function defaultRecordingPath({ env }: Repository): string {
  return join(env.GIT_DIR, 'testreach', 'recording.json');
}

/** `label` is the path as the user gave it. */
export function readRecording(path: string, label: string): Recording {
  try {
    if (statSync(path).size > MAX_RECORDING_BYTES)
      throw new InputError(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. Check the path.`);
    return parseRecording(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${messageOf(error)}. Check the path.`;
    throw new InputError(`Cannot use the recording ${label}. ${cause}`, { cause: error });
  }
}

export function parseRecording(text: string): Recording {
  const data: unknown = orNull(() => JSON.parse(text));
  if (data === null) throw new InputError(`It is not JSON in UTF-8, or it is cut short. ${RECORD_AGAIN}`);
  if (!v.is(Versioned, data)) throw new InputError(`It is another kind of JSON file. ${RECORD_AGAIN}`);
  if (data.recording_version > RECORDING_VERSION)
    throw new InputError(
      `Its format is version ${data.recording_version}, and this release reads ${RECORDING_VERSION}. Update testreach.`,
    );
  const result = v.safeParse(StoredRecording, data, { abortEarly: true });
  if (!result.success)
    throw new InputError(`It is damaged: the first error is at ${v.getDotPath(result.issues[0])}. ${RECORD_AGAIN}`);
  try {
    return decodeRecording(result.output);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`It is damaged: it refers to an entry that it does not have. ${RECORD_AGAIN}`);
  }
}

export function serialiseRecording(recording: Recording): string {
  return `${JSON.stringify(encodeRecording(recording))}\n`;
}

/** Writes a new file and renames it, so that an interruption leaves the earlier file whole. */
export function writeRecording(path: string, recording: Recording): void {
  const text = serialiseRecording(recording);
  if (Buffer.byteLength(text) > MAX_RECORDING_BYTES)
    throw new InputError(
      `The recording is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. Record it in parts, with --shard.`,
    );
  withNewFile(path, text, (temporary, target) => renameSync(temporary, target));
}

/** Throws now if `writeRecording` would, so that a long run of the tests is not lost. */
export function requireWritable(path: string): void {
  withNewFile(path, '', () => {});
}

function withNewFile(path: string, text: string, use: (temporary: string, target: string) => void): void {
  const target = realPath(path) ?? path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (statSync(target, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a regular file');
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(temporary, text);
    use(temporary, target);
  } catch (error) {
    throw new InputError(`Cannot write the recording ${path}: ${messageOf(error)}. Give another path in --output.`);
  } finally {
    orNull(() => rmSync(temporary, { force: true }));
  }
}
