// The table of formats of mutation results. A file's format is recognised by its content, not its name.
import { posix } from 'node:path';
import * as v from 'valibot';
import { isFile } from '../../../results/find.ts';
import { isObject, type JsonObject } from '../../../results/json.ts';
import { InputError } from '../../../support/errors.ts';
import { readText } from '../files.ts';
import type { MutationRun } from '../types.ts';
import { readCargoMutants } from './cargo-mutants.ts';
import { isMutmutFolder, MUTMUT_EXPORT, readMutmutExport, readMutmutFolder } from './mutmut.ts';
import { readStryker } from './stryker.ts';
import { readSweepRecord, SWEEP_RECORD } from './sweep-record.ts';

interface Format {
  matches(document: JsonObject): boolean;
  read(document: JsonObject, path: string, root: string): MutationRun;
}

const FORMATS: Format[] = [
  { matches: (document) => 'sweep_record_version' in document, read: readSweepRecord },
  { matches: (document) => 'schemaVersion' in document && 'files' in document, read: readStryker },
  { matches: (document) => 'outcomes' in document, read: readCargoMutants },
  {
    matches: (document) => 'killed' in document || 'survived' in document || Object.keys(document).length === 0,
    read: readMutmutExport,
  },
];

const FILES_IN_FOLDER = [MUTMUT_EXPORT, 'mutation.json', 'outcomes.json', SWEEP_RECORD];

const EXPECTED =
  `Give mutmut's ${MUTMUT_EXPORT}, Stryker's mutation.json, cargo-mutants' outcomes.json ` +
  `or a sweep's ${SWEEP_RECORD}.`;

/** The path of the results file in a tool's output folder. If mutmut has not exported one, it is the folder itself. */
export function resultsIn(root: string, folder: string): string | null {
  const file = FILES_IN_FOLDER.map((name) => posix.join(folder, name)).find((path) => isFile(root, path));
  return file ?? (isMutmutFolder(root, folder) ? folder : null);
}

/** `path` is a results file, or mutmut's folder. */
export function readRun(root: string, path: string): MutationRun {
  try {
    return parseRun(root, path);
  } catch (error) {
    throw new InputError(`Cannot use the mutation results ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

function parseRun(root: string, path: string): MutationRun {
  const text = readText(root, path);
  if (text === null && isMutmutFolder(root, path)) return readMutmutFolder(root, path);
  if (text === null) throw new InputError(`the folder holds no results. ${EXPECTED}`);
  if (text.includes('\0')) throw new InputError('it is not UTF-8 text. Save it as UTF-8.');
  const document: unknown = JSON.parse(text);
  const format = isObject(document) && FORMATS.find(({ matches }) => matches(document));
  if (!format) throw new InputError(`its format is unrecognised. ${EXPECTED}`);
  return format.read(document, path, root);
}

function reasonOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof SyntaxError) return `it is malformed JSON, or was cut short (${error.message}). ${EXPECTED}`;
  if (!v.isValiError(error)) throw error;
  return `it is malformed at "${v.getDotPath(error.issues[0]) ?? ''}" (${error.message}). Run the tool again.`;
}
