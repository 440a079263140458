// Reads LCOV as lcov 1 and 2, Istanbul, c8, Node, coverage.py, llvm-cov and grcov write it.
import { append, ensure } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { addBranches, addHits, type Collector, type Tally } from './tally.ts';

export const LINE_LIMIT_CHARACTERS = 1024 * 1024;

const END = 'end_of_record';

/** One `SF:` section. Its functions and branches are spread over lines that may come in any order. */
interface Section {
  tally: Tally;
  /** Lists by name, since two methods can share one. The nth count belongs to the nth start. */
  functionStarts: Map<string, number[]>;
  functionHits: Map<string, number[]>;
  branches: Map<number, Map<string, boolean>>;
}

export function readLcov(chunks: Iterable<string>, collector: Collector): void {
  let section: Section | 'skipped' | null = null;
  let lineNumber = 0;
  let hasLineData = false;

  function close(): void {
    if (section && section !== 'skipped') finishSection(section);
    section = null;
  }

  function readLine(line: string): void {
    if (line.startsWith('DA:')) {
      hasLineData = true;
      if (section === 'skipped') return;
      if (!section) throw malformed(lineNumber, line, 'has no SF: line before it');
      if (!readLineHits(section.tally, line)) throw malformed(lineNumber, line, 'is not DA:<line>,<hits>');
    } else if (line.startsWith('SF:') || line.startsWith('KF:')) {
      close();
      section = openSection(collector.open(line.slice(3).trimEnd()));
    } else if (line.startsWith(END)) {
      close();
      // Joining reports that lack a final line end puts the next record on this line.
      readLine(line.slice(END.length).replaceAll(END, '').trimStart());
    } else if (section && section !== 'skipped') {
      readDetail(section, line.trimEnd());
    }
  }

  for (const lines of splitLines(chunks)) {
    for (const line of lines) {
      lineNumber++;
      readLine(line.trimStart());
    }
  }
  close();
  if (!hasLineData) throw new InputError('it has no line records (DA:). Check that the test run measured some files.');
}

/** In batches, because resuming a generator for each of ten million lines would take most of the time. */
function* splitLines(chunks: Iterable<string>): Generator<string[]> {
  let rest = '';
  for (const chunk of chunks) {
    const text = rest + chunk;
    // A final CR stays with the unfinished line, in case the next chunk starts with its LF.
    const lines = text.includes('\r') ? text.split(/\r\n|\n|\r(?!$)/) : text.split('\n');
    rest = lines.pop() ?? '';
    if (rest.length > LINE_LIMIT_CHARACTERS) {
      throw new InputError(`a line is longer than the limit of ${LINE_LIMIT_CHARACTERS} characters.`);
    }
    yield lines;
  }
  yield [rest];
}

function openSection(tally: Tally | null): Section | 'skipped' {
  return tally ? { tally, functionStarts: new Map(), functionHits: new Map(), branches: new Map() } : 'skipped';
}

/** `DA:<line>,<hits>[,<checksum>]`. False if it is anything else. */
function readLineHits(tally: Tally, text: string): boolean {
  const comma = text.indexOf(',');
  const checksum = text.indexOf(',', comma + 1);
  const line = numberIn(text.slice(3, comma));
  const hits = numberIn(text.slice(comma + 1, checksum < 0 ? text.length : checksum));
  if (comma < 0 || !Number.isInteger(line) || Number.isNaN(hits)) return false;
  addHits(tally.lines, line, hits);
  return true;
}

/** Totals and unknown kinds of line are skipped. Names and branch labels may hold commas. */
function readDetail(section: Section, text: string): void {
  const colon = text.indexOf(':');
  const [first = '', ...rest] = text.slice(colon + 1).split(',');
  switch (text.slice(0, colon)) {
    case 'BRDA': {
      // <line>,<block>,<branch>,<hits, or "-" if the line never ran>
      const taken = numberIn(rest.pop() ?? '') > 0;
      const outcomes = ensure(section.branches, numberIn(first), () => new Map());
      const label = rest.join();
      outcomes.set(label, taken || outcomes.get(label));
      break;
    }
    case 'FN': {
      // <line>,[<end line>,]<name>
      const hasEnd = rest.length > 1 && Number.isInteger(numberIn(rest[0] ?? ''));
      append(section.functionStarts, (hasEnd ? rest.slice(1) : rest).join(), numberIn(first));
      break;
    }
    case 'FNDA':
      // <hits>,<name>
      append(section.functionHits, rest.join(), numberIn(first));
      break;
    case 'FNL':
      // <index>,<line>[,<end line>]
      append(section.functionStarts, first, numberIn(rest[0] ?? ''));
      break;
    case 'FNA':
      // <index>,<hits>,<name>
      append(section.functionHits, first, numberIn(rest[0] ?? ''));
  }
}

function finishSection({ tally, functionStarts, functionHits, branches }: Section): void {
  for (const [line, outcomes] of branches) addBranches(tally, line, outcomes);
  for (const [name, starts] of functionStarts) {
    // Counts beyond the starts are those of the last function's aliases.
    functionHits.get(name)?.forEach((hits, index) => {
      addHits(tally.functions, starts[index] ?? starts.at(-1) ?? 0, hits);
    });
  }
}

/** Unlike `Number`, it does not take a blank for 0. */
function numberIn(text: string): number {
  const number = Number(text);
  return number === 0 && text.trim() === '' ? Number.NaN : number;
}

function malformed(lineNumber: number, line: string, problem: string): InputError {
  const quoted = JSON.stringify(line.trim().slice(0, 60));
  return new InputError(
    `line ${lineNumber}, ${quoted}, ${problem}. The LCOV is malformed or cut short: write it again.`,
  );
}
