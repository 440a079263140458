// Detects a report's format from its content, and calls that format's reader.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../../support/errors.ts';
import { isObject } from '../json.ts';
import { readCobertura } from './cobertura.ts';
import { isCoveragePy, readCoveragePy } from './coverage-py.ts';
import { isIstanbul, readIstanbul } from './istanbul.ts';
import { readLcov } from './lcov.ts';
import type { Collector } from './tally.ts';

const MIB = 1024 * 1024;
export const REPORT_LIMIT_BYTES = 1024 * MIB;
/** Lower than for other formats, because JSON is parsed in memory and not streamed. */
export const JSON_LIMIT_BYTES = 256 * MIB;

const CHUNK_BYTES = 64 * 1024;

const FORMATS = 'The formats are LCOV, Cobertura XML, coverage.py JSON and Istanbul JSON.';

/** The message of any InputError is worded to follow "Cannot use the coverage report X: ". */
export function readReport(path: string, collector: Collector): void {
  const { size } = statSync(path);
  checkSize(size, REPORT_LIMIT_BYTES);
  const [firstChunk = ''] = readText(path);
  const start = firstChunk.trimStart();
  if (start === '') throw new InputError('it is empty. Check that the test run finished and wrote it.');
  if (start.startsWith('SQLite format')) {
    throw new InputError('it is coverage.py\'s unsupported data file. Run "coverage xml" and name the result.');
  }
  if (start.includes('\0')) {
    throw new InputError('it is not valid UTF-8 text. Unpack it if it is compressed, or save it as UTF-8.');
  }

  if (/^<(?!!doctype html|html)/i.test(start)) readCobertura(readText(path), collector);
  else if (start.startsWith('{')) readJson(path, size, collector);
  else if (/^[ \t]*(TN|SF|KF):/m.test(start)) readLcov(readText(path), collector);
  else throw new InputError(`its format is unrecognised. ${FORMATS}`);
}

function readJson(path: string, size: number, collector: Collector): void {
  checkSize(size, JSON_LIMIT_BYTES);
  const report = parseJson([...readText(path)].join(''));
  if (isCoveragePy(report)) readCoveragePy(report, collector);
  else if (isIstanbul(report)) readIstanbul(report, collector);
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
