// Reads LCOV as lcov 1 and 2, Istanbul, c8, Node, coverage.py, llvm-cov and grcov write it.
import { InputError } from '../../support/errors.ts';
import { closeSection, openSection, readDetail, type Section } from './lcov-section.ts';
import type { Collector } from './tally.ts';

export const LINE_LIMIT_CHARACTERS = 1024 * 1024;

const END = 'end_of_record';
const [ZERO, NINE, COMMA] = [48, 57, 44];
const RUNS_OF_HITS = [16, 4, 1].map((count) => ({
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
  let rest = '';
  for (const chunk of chunks) {
    // A final CR stays with the unfinished line, in case the next chunk starts with its LF.
    const text = rest + chunk;
    rest = readWholeLines(reader, text.includes('\r') ? text.replace(/\r\n|\r(?!$)/g, '\n') : text);
    if (rest.length > LINE_LIMIT_CHARACTERS) {
      throw new InputError(
        `a line is longer than the limit of ${LINE_LIMIT_CHARACTERS} characters. Write the report again.`,
      );
    }
  }
  readWholeLines(reader, `${rest}\n`);
  if (!reader.hasLineData) {
    throw new InputError('it has no line records (DA:). Check that the test run measured some files.');
  }
  // The lines that were lost would count as not executable, which raises the figures.
  if (reader.isInRecord && !reader.hasTotal) {
    throw new InputError(`its last record has no ${END}. The LCOV is cut short: write it again.`);
  }
  closeRecord(reader);
}

/** Returns the unfinished line at the end. */
function readWholeLines(reader: Reader, text: string): string {
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    reader.lineNumber++;
    if (!readPlainHits(reader, text, start, end)) readLine(reader, text.slice(start, end).trim());
    start = reader.section || !reader.isInRecord ? end + 1 : skipPlainHits(reader, text, end + 1);
  }
  return text.slice(start);
}

/** In a record that is not needed, lines need only be checked, which a pattern does many at a time. Gives where they end. */
function skipPlainHits(reader: Reader, text: string, start: number): number {
  let end = start;
  for (const { count, pattern } of RUNS_OF_HITS) {
    for (pattern.lastIndex = end; pattern.test(text); end = pattern.lastIndex) reader.lineNumber += count;
  }
  reader.hasLineData ||= end > start;
  return end;
}

/** Nearly every line is `DA:<digits>,<digits>`. Reading those in place, with no substrings, is several times faster. */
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
    // Joining reports that lack a final line end puts the next record on this line.
    readLine(reader, line.replace(/^(end_of_record\s*)+/, ''));
  } else if (line.startsWith('LF:')) {
    reader.hasTotal = true;
  } else if (reader.section) {
    readDetail(reader.section, line);
  }
}

/** `DA:<line>,<hits>[,<checksum>]`. Skipping a broken one would change the figures without a word. */
function readHits(reader: Reader, text: string): void {
  const [line = Number.NaN, hits = Number.NaN] = text
    .slice(3)
    .split(',', 2)
    .map((field) => Number(field.trim() || Number.NaN));
  if (!reader.isInRecord) throw malformed(reader, text, 'has no SF: line before it');
  if (!Number.isInteger(line) || Number.isNaN(hits)) throw malformed(reader, text, 'is not DA:<line>,<hits>');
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

function malformed({ lineNumber }: Reader, line: string, problem: string): InputError {
  const quoted = JSON.stringify(line.slice(0, 60));
  return new InputError(
    `line ${lineNumber}, ${quoted}, ${problem}. The LCOV is malformed or cut short: write it again.`,
  );
}
