import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JSON_LIMIT_BYTES, REPORT_LIMIT_BYTES } from '../../src/results/coverage/formats.ts';
import { readLcov } from '../../src/results/coverage/lcov.ts';
import { loadCoverage } from '../../src/results/coverage/load.ts';
import { Tally } from '../../src/results/coverage/tally.ts';
import { LINE_LIMIT_CHARACTERS } from '../../src/results/coverage/text-lines.ts';
import { InputError } from '../../src/support/errors.ts';
import { scratchFolder, write } from '../support/repository.ts';
import { cobertura, lcov, measure } from './support.ts';

const FILE = 'src/a.ts';
const at = (line: number) => ({ start: { line, column: 0 }, end: { line: line + 1, column: null } });
const istanbul = (entry: object) => JSON.stringify({ [FILE]: { path: FILE, ...entry } }, null, 1);
const coveragePy = (entry: object) => JSON.stringify({ meta: {}, files: { [FILE]: entry } }, null, 1);
const xmlLines = (lines: string) => cobertura([], { [FILE]: `<lines>${lines}</lines>` });

/** Each writes pairs of a line and its hits. */
const WRITERS = {
  LCOV: (hits: number[][]) => lcov(FILE, ...hits.map((pair) => `DA:${pair}`)),
  Cobertura: (hits: number[][]) => xmlLines(hits.map(([line, n]) => `<line number="${line}" hits="${n}"/>`).join('\n')),
  Istanbul: (hits: number[][]) =>
    istanbul({ statementMap: { ...hits.map(([line]) => at(line)) }, s: { ...hits.map(([, n]) => n) } }),
  'coverage.py': (hits: number[][]) =>
    coveragePy({
      executed_lines: hits.filter(([, n]) => n > 0).map(([line]) => line),
      missing_lines: hits.filter(([, n]) => n === 0).map(([line]) => line),
    }),
};

const anyHits = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(1)), {
  selector: ([line]) => line,
  minLength: 1,
});

describe('every format', () => {
  it('adds up with every other, however an editor saved it', async () => {
    const shard = fc.record({
      hits: anyHits,
      writer: fc.constantFrom(...Object.values(WRITERS)),
      start: fc.constantFrom('', '\uFEFF', '\n  '),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', ' \n\n\t'),
    });
    const property = fc.asyncProperty(fc.array(shard, { minLength: 1, maxLength: 3 }), async (shards) => {
      const expected = {};
      for (const [line, hits] of shards.flatMap(({ hits }) => hits)) expected[line] = (expected[line] ?? 0) + hits;
      const reports = shards.map(({ hits, writer, start, lineEnd }) => start + writer(hits).replaceAll('\n', lineEnd));
      expect((await measure(...reports)).lines).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it.each(['Cobertura', 'Istanbul', 'coverage.py'])('is refused when cut short: %s', async (format) => {
    const report = WRITERS[format]([[1, 1]]);
    const property = fc.asyncProperty(fc.nat(report.length - 1), async (length) => {
      await expect(measure(report.slice(0, length))).rejects.toThrow(InputError);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('LCOV', () => {
  it('reads the same wherever its chunks end', () => {
    const text = lcov(FILE, 'FN:1,f', 'FNDA:2,f', 'DA:1,20', 'DA:31,0', 'BRDA:1,0,0,1').replaceAll('\n', '\r\n');
    const read = (chunks: string[]) => {
      const tally = new Tally();
      readLcov(chunks, { addRoot() {}, open: (path) => (path === FILE ? tally : null) });
      return [tally.lines, tally.functions, tally.branches].map((counts) => Object.fromEntries(counts));
    };
    expect(read([text])).toEqual([{ 1: 20, 31: 0 }, { 1: 2 }, { 1: { taken: 1, total: 1 } }]);
    expect(read([...text])).toEqual(read([text]));
    expect(() => read([...`${text}DA:1,1`])).toThrow(/line 8,/);
  });

  it('reads checksums and odd counts', async () => {
    const report = lcov(FILE, 'DA:1,2,c2hh+/==', 'DA:2,1e+06', 'DA:3,-4', 'DA:0,1', 'DA: 5 , 1');
    expect((await measure(report)).lines).toEqual({ 1: 2, 2: 1e6, 3: 0, 5: 1 });
  });

  it('reads reports that were joined with no line end, or with their byte order marks', async () => {
    const shard = lcov(FILE, 'DA:1,1');
    expect((await measure(`${shard.trimEnd()}${shard}\uFEFF${shard}`)).lines).toEqual({ 1: 3 });
  });

  it.each([
    ['lcov 1', ['FN:1,f<a, b>', 'FN:5,g', 'FNDA:0,g', 'FNDA:3,f<a, b>']],
    ['end lines', ['FN:1,4,f', 'FNDA:3,f', 'FN:5,9,g', 'FNDA:0,g']],
    ['lcov 2', ['FNL:0,1,4', 'FNA:0,1,f<u8>', 'FNA:0,2,f<u16>', 'FNL:1,5', 'FNA:1,0,g']],
    ['one name twice', ['FN:1,run', 'FN:5,run', 'FNDA:3,run', 'FNDA:0,run']],
    ['generic instances', ['FN:1,_Rf1', 'FN:1,_Rf2', 'FN:5,g', 'FNDA:3,_Rf1', 'FNDA:0,_Rf2', 'FNDA:0,g']],
  ])('reads functions: %s', async (_, lines) => {
    expect((await measure(lcov(FILE, ...lines, 'DA:1,1'))).functions).toEqual({ 1: 3, 5: 0 });
  });

  it('reads branches with any label', async () => {
    const lines = ['BRDA:1,0,jump to 4,0', 'BRDA:2,e0,pick(a, b),-', 'BRDA:1,0,jump to 5,2', 'BRDA:undefined,0,0,1'];
    expect((await measure(lcov(FILE, 'DA:1,1', ...lines))).branches).toEqual({ 1: '1/2', 2: '0/1' });
  });
});

describe('branches of several reports', () => {
  const shard = (...branches: string[]) => lcov(FILE, 'DA:1,1', ...branches.map((branch) => `BRDA:1,${branch}`));
  const half = xmlLines('<line number="1" hits="1" branch="true" condition-coverage="50% (1/2)"/>');

  it.each([
    ['are merged when their labels agree', [shard('0,0,1', '0,1,0'), shard('0,1,1', '0,0,0')], '2/2'],
    ['are not counted twice under other labels', [shard('0,0,1', '0,1,0'), shard('7,0,0', '7,1,0')], '1/2'],
    ['give the larger count for Cobertura', [half, half], '1/2'],
    ['are not guessed across formats', [half, shard('0,0,0', '0,1,1')], '1/2'],
  ])('%s', async (_, reports, expected) => {
    expect((await measure(...reports)).branches).toEqual({ 1: expected });
  });
});

it("reads Cobertura's methods as functions, and not as lines", async () => {
  const methods = `<methods>
    <method hits="0"><lines><line number="1" hits="0"/></lines></method>
    <method><lines><line number="4" hits="2"/><line number="5" hits="0"/></lines></method>
  </methods>`;
  const report = cobertura([], { [FILE]: `${methods}<lines><line number="4" hits="2"/></lines>` });
  expect(await measure(report)).toEqual({ lines: { 4: 2 }, functions: { 1: 0, 4: 2 }, branches: {} });
});

it('reads Istanbul JSON, bare or wrapped', async () => {
  const entry = {
    statementMap: { 0: at(2), 1: at(2), 2: at(5), 3: { start: {}, end: {} } },
    s: { 0: 3, 1: 2, 2: 0, 3: 1 },
    fnMap: { 0: { decl: at(1), loc: at(2) } },
    f: { 0: 3 },
    branchMap: { 0: { loc: at(2) }, 1: { line: 2 } },
    b: { 0: [1, 0], 1: [0, null] },
  };
  const expected = { lines: { 2: 3, 5: 0 }, functions: { 1: 3 }, branches: { 2: '1/4' } };
  expect(await measure(istanbul(entry))).toEqual(expected);
  expect(await measure(JSON.stringify({ success: true, coverageMap: { [FILE]: { data: entry } } }))).toEqual(expected);
});

it('reads coverage.py JSON', async () => {
  const region = (start_line: number, executed_lines: number[], missing_lines: number[]) => ({
    start_line,
    executed_lines,
    missing_lines,
  });
  const report = coveragePy({
    executed_lines: [1, 2, 9],
    missing_lines: [6],
    excluded_lines: [9],
    executed_branches: [[2, -1]],
    missing_branches: [[2, 3]],
    functions: { '': region(1, [1], []), f: region(1, [2], []), g: region(5, [], [6]), stub: region(8, [], []) },
  });
  expect(await measure(report)).toEqual({
    lines: { 1: 1, 2: 1, 6: 0 },
    functions: { 1: 1, 5: 0 },
    branches: { 2: '1/2' },
  });
});

describe('an unusable report', () => {
  it.each([
    ['white space', ' \n', /is empty/],
    ['prose', 'All files | 80%', /unrecognised.*LCOV/],
    ['UTF-16', Buffer.from(`\uFEFF${lcov(FILE, 'DA:1,1')}`, 'utf16le'), /save it as UTF-8/],
    ['gzip', gzipSync(lcov(FILE, 'DA:1,1')), /Unpack it/],
    ['.coverage', 'SQLite format 3\0', /coverage xml/],
    ['LCOV with totals alone', lcov(FILE, 'LF:2', 'LH:1'), /no line records/],
    ['LCOV cut inside a line', `SF:${FILE}\nDA:1,1\nDA:2,`, /line 3, "DA:2,", is not DA:<line>,<hits>/],
    ['LCOV cut between lines', `${lcov('b.ts', 'DA:1,1', 'LF:1')}SF:${FILE}\nDA:1,1\n`, /last record.*cut short/],
    ['LCOV with no path', 'TN:\nDA:1,1\n', /line 2.*no SF:/],
    ['an endless line', `SF:${'a'.repeat(2 * LINE_LIMIT_CHARACTERS)}`, /longer than the limit/],
    ['Clover with no lines', '<coverage><project/></coverage>', /no line records/],
    [
      'Clover with no count',
      '<coverage><project><file name="a"><line num="1"/></file></project></coverage>',
      /"count"/,
    ],
    ['JaCoCo with no lines', '<report><package><sourcefile name="A.java"/></package></report>', /javac -g/],
    ['jacoco.exec', Buffer.from([1, 0xc0, 0xc0, 0x10, 7, 0x10, 0]), /mvn jacoco:report/],
    ["JaCoCo's CSV", 'GROUP,PACKAGE,CLASS,INSTRUCTION_MISSED\n', /Name its XML/],
    ["Go's binary data", '\0cvm\x01', /covdata textfmt/],
    ['a Go profile with no blocks', 'mode: set\n', /no file records/],
    [
      'a Go profile cut short',
      'mode: set\na/b.go:1.2,3.4 1 1\na/b.go:5.2,',
      /line 3, .*Go profile is malformed or cut short/,
    ],
    [
      'SimpleCov with only branches',
      '{"a": {"coverage": {"a.rb": {"branches": {}}}, "timestamp": 1}}',
      /line coverage/,
    ],
    ["SimpleCov's last run", '{"result": {"line": 80}}', /unrecognised.*SimpleCov/],
    ['OpenCover', '<CoverageSession/>', /<CoverageSession>.*Cobertura/],
    ['JUnit', '<testsuites/>', /root element is <testsuites>/],
    ['Cobertura with no lines', cobertura([], {}), /no line records/],
    ['Cobertura with no hits', xmlLines('<line number="1"/>'), /needs a number for "hits"/],
    ['empty JSON', '{}', /no file records/],
    ['other JSON', '{"result": []}', /kind of JSON is unrecognised/],
    ['a broken entry', istanbul({ statementMap: {}, s: { 0: 'x' } }), /src\/a\.ts is malformed at "s\.0"/],
  ])('is named with the cause: %s', async (_, report, message) => {
    const error = await measure(report).catch((caught) => caught);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^Cannot use the coverage report 0: /);
    expect(error.message).toMatch(message);
  });

  // Only there is a long file sure to be sparse, and so quick to make.
  it.runIf(process.platform === 'linux').each([
    ['SF:', REPORT_LIMIT_BYTES, /limit of 1024 MiB/],
    ['{', JSON_LIMIT_BYTES, /limit of 256 MiB/],
  ])('is refused past the size limit: %s', async (start, limit, message) => {
    const root = scratchFolder();
    write(root, { report: start.padEnd(100_000) });
    truncateSync(join(root, 'report'), limit + 1);
    await expect(loadCoverage({ root, files: [], patterns: ['report'], sourceRoot: null })).rejects.toThrow(message);
  });
});
