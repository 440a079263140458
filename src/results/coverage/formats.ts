// Detects a report's format from its content, and calls that format's reader.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../../support/errors.ts';
import { isObject } from '../json.ts';
import { isCoveragePy, readCoveragePy } from './coverage-py.ts';
import { readGoProfile } from './go-lines.ts';
import { isGoProfile } from './go-profile.ts';
import { isIstanbul, readIstanbul } from './istanbul.ts';
import { readLcov } from './lcov.ts';
import { isSimpleCov, readSimpleCov } from './simplecov.ts';
import type { Collector } from './tally.ts';
import { FORMATS } from './types.ts';
import { readXmlReport } from './xml-report.ts';

const MIB = 1024 * 1024;
export const REPORT_LIMIT_BYTES = 1024 * MIB;
/** Lower than for other formats, because JSON is parsed in memory and not streamed. */
export const JSON_LIMIT_BYTES = 256 * MIB;

const CHUNK_BYTES = 64 * 1024;

/** How the files start that a tool writes on the way to a report, or beside it. A byte that is not UTF-8 is U+FFFD. */
const NOT_REPORTS: [start: string, message: string][] = [
  ['SQLite format', 'it is coverage.py\'s unsupported data file. Run "coverage xml" and name the result.'],
  [
    '\x01\uFFFD\uFFFD',
    'it is JaCoCo\'s execution data. Run "mvn jacoco:report" or "gradle jacocoTestReport", and name the XML.',
  ],
  ['GROUP,PACKAGE,CLASS', "it is JaCoCo's CSV, which has no per-line data. Name its XML report instead."],
  ['\0cvm', 'it is Go\'s binary coverage data. Run "go tool covdata textfmt" and name the result.'],
];

/** The message of any InputError is worded to follow "Cannot use the coverage report X: ". */
export function readReport(path: string, collector: Collector): void {
  const { size } = statSync(path);
  checkSize(size, REPORT_LIMIT_BYTES);
  const [firstChunk = ''] = readText(path);
  const start = firstChunk.trimStart();
  if (start === '') throw new InputError('it is empty. Check that the test run finished and wrote it.');
  for (const [prefix, message] of NOT_REPORTS) if (start.startsWith(prefix)) throw new InputError(message);
  if (start.includes('\0')) {
    throw new InputError('it is not valid UTF-8 text. Unpack it if it is compressed, or save it as UTF-8.');
  }

  if (/^<(?!!doctype html|html)/i.test(start)) readXmlReport(readText(path), collector);
  else if (start.startsWith('{')) readJson(path, size, collector);
  else if (isGoProfile(start)) readGoProfile(readText(path), collector);
  else if (/^[ \t]*(TN|SF|KF):/m.test(start)) readLcov(readText(path), collector);
  else throw new InputError(`its format is unrecognised. ${FORMATS}`);
}

function readJson(path: string, size: number, collector: Collector): void {
  checkSize(size, JSON_LIMIT_BYTES);
  const report = parseJson([...readText(path)].join(''));
  if (isCoveragePy(report)) readCoveragePy(report, collector);
  else if (isIstanbul(report)) readIstanbul(report, collector);
  else if (isSimpleCov(report)) readSimpleCov(report, collector);
  else if (isObject(report.total)) {
    throw new InputError('it is a summary with no per-line data. Name coverage-final.json or lcov.info instead.');
  } else if (Object.keys(report).length > 0) throw new InputError(`its kind of JSON is unrecognised. ${FORMATS}`);
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is malformed JSON (${messageOf(error)}). Write the report again.`);
  }
}

function checkSize(size: number, limit: number): void {
  if (size <= limit) return;
  throw new InputError(`it is larger than the limit of ${limit / MIB} MiB. Leave dependencies out of it, or split it.`);
}

function* readText(path: string): Generator<string> {
  const file = openSync(path, 'r');
  const decoder = new TextDecoder();
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield decoder.decode(buffer.subarray(0, size), { stream: true });
    }
  } finally {
    closeSync(file);
  }
}
