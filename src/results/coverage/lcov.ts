// Reads LCOV as lcov 1 and 2, Istanbul, c8, Node, coverage.py, llvm-cov and grcov write it.
import { InputError } from '../../support/errors.ts';
import { closeSection, openSection, readBranchOrFunction, type Section } from './lcov-section.ts';
import type { Collector } from './tally.ts';
import { inWholeLines, malformedLine } from './text-lines.ts';

const END = 'end_of_record';
const [ZERO, NINE, COMMA] = [48, 57, 44];
/** Patterns for a fixed number of `DA:` lines in a row, so that `skipPlainHits` can keep count of the lines. */
const HIT_LINE_RUNS = [16, 4, 1].map((count) => ({
  count,
  pattern: new RegExp(String.raw`(?:DA:\d+,\d+\n){${count}}`, 'y'),
}));

interface Reader {
  collector: Collector;
  lineNumber: number;
  isInRecord: boolean;
  /** Whether the open record has its `LF:`, which follows its last `DA:`. */
  hasTotal: boolean;
  /** Null in a record whose lines are not needed. */
  section: Section | null;
  hasLineData: boolean;
}

export function readLcov(chunks: Iterable<string>, collector: Collector): void {
  const reader: Reader = {
    collector,
    lineNumber: 0,
    isInRecord: false,
    hasTotal: false,
    section: null,
    hasLineData: false,
  };
  for (const text of inWholeLines(chunks)) readWholeLines(reader, text);
  if (!reader.hasLineData) {
    throw new InputError('it has no line records (DA:). Check that the test run measured some files.');
  }
  // In a truncated record, the lost lines would count as not executable, which could raise the coverage.
  if (reader.isInRecord && !reader.hasTotal) {
    throw new InputError(`its last record has no ${END}. The LCOV is cut short: write it again.`);
  }
  closeRecord(reader);
}

function readWholeLines(reader: Reader, text: string): void {
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    reader.lineNumber++;
    if (!readPlainHits(reader, text, start, end)) readLine(reader, text.slice(start, end).trim());
    start = reader.section || !reader.isInRecord ? end + 1 : skipPlainHits(reader, text, end + 1);
  }
}

/**
 * Skips the well-formed `DA:` lines from `start`, and returns the offset after them. In a record that is not needed
 * they only have to be validated, and a regular expression does that for many lines at once.
 */
function skipPlainHits(reader: Reader, text: string, start: number): number {
  let end = start;
  for (const { count, pattern } of HIT_LINE_RUNS) {
    for (pattern.lastIndex = end; pattern.test(text); end = pattern.lastIndex) reader.lineNumber += count;
  }
  reader.hasLineData ||= end > start;
  return end;
}

/**
 * Reads the line if it is exactly `DA:<digits>,<digits>`, and returns whether it was. Nearly every line is, and reading
 * those without creating substrings is several times faster.
 */
function readPlainHits(reader: Reader, text: string, start: number, end: number): boolean {
  if (!reader.isInRecord || text[start] !== 'D' || text[start + 1] !== 'A' || text[start + 2] !== ':') return false;
  let line = -1;
  let number = -1;
  for (let index = start + 3; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= NINE) {
      number = Math.max(number, 0) * 10 + code - ZERO;
    } else if (code === COMMA && line < 0 && number >= 0) {
      line = number;
      number = -1;
    } else return false;
  }
  if (line < 0 || number < 0) return false;
  addHits(reader, line, number);
  return true;
}

function readLine(reader: Reader, line: string): void {
  if (line.startsWith('DA:')) {
    readHits(reader, line);
  } else if (line.startsWith('SF:') || line.startsWith('KF:')) {
    closeRecord(reader);
    const tally = reader.collector.open(line.slice(3));
    reader.isInRecord = true;
    reader.section = tally && openSection(tally);
  } else if (line.startsWith(END)) {
    closeRecord(reader);
    // `cat` of reports with no final newline gives `end_of_recordSF:b.ts`, so the rest of the line is read too.
    readLine(reader, line.replace(/^(end_of_record\s*)+/, ''));
  } else if (line.startsWith('LF:')) {
    reader.hasTotal = true;
  } else if (reader.section) {
    readBranchOrFunction(reader.section, line);
  }
}

/** `DA:<line>,<hits>[,<checksum>]`. A malformed one is an error, since skipping it would silently change the result. */
function readHits(reader: Reader, text: string): void {
  const [line = Number.NaN, hits = Number.NaN] = text
    .slice(3)
    .split(',', 2)
    .map((field) => Number(field.trim() || Number.NaN));
  if (!reader.isInRecord) throw malformedLine('LCOV', reader.lineNumber, text, 'has no SF: line before it');
  if (!Number.isInteger(line) || Number.isNaN(hits))
    throw malformedLine('LCOV', reader.lineNumber, text, 'is not DA:<line>,<hits>');
  addHits(reader, line, hits);
}

function addHits(reader: Reader, line: number, hits: number): void {
  reader.hasLineData = true;
  reader.section?.tally.lines.add(line, hits);
}

function closeRecord(reader: Reader): void {
  if (reader.section) closeSection(reader.section);
  reader.isInRecord = false;
  reader.hasTotal = false;
  reader.section = null;
}
