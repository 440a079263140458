// The rules of Go's profile, JaCoCo, Clover and SimpleCov that the real samples do not show.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { goBlocks } from '../../src/results/coverage/go-profile.ts';
import { NoUsableReportError } from '../../src/results/coverage/load.ts';
import { cobertura, jacoco, loadWithSources, summaryOf } from './support.ts';

const read = (sources, report: string, path = 'report', sourceRoot = null) =>
  loadWithSources(sources, { [path]: report }, [path], sourceRoot);

describe("Go's profile", () => {
  const SOURCE = 'package a\nfunc F() {\n\tg()\n}\n';
  const profile = (...paths: string[]) => `mode: set\n${paths.map((path) => `${path}:2.10,4.2 1 1\n`).join('')}`;

  it('has the same blocks wherever its chunks end', () => {
    const number = fc.integer({ min: 1, max: 999 });
    const path = fc.constantFrom('a.com/b.go', 'C:/my shop/é.go');
    const block = fc.record(
      {
        path,
        startLine: number,
        startColumn: number,
        endLine: number,
        endColumn: number,
        statements: number,
        count: fc.nat(),
      },
      { noNullPrototype: true },
    );
    const property = fc.property(fc.array(block), fc.integer({ min: 1, max: 40 }), (blocks, size) => {
      const lines = blocks.map(
        (b) => `${b.path}:${b.startLine}.${b.startColumn},${b.endLine}.${b.endColumn} ${b.statements} ${b.count}`,
      );
      const chunks = ['mode: atomic', ...lines].join('\r\n').match(new RegExp(`[^]{1,${size}}`, 'g'));
      expect([...goBlocks(chunks)]).toEqual(blocks);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('adds up profiles that were joined', async () => {
    const report = 'mode: count\nm/a.go:2.10,4.2 1 2\nmode: atomic\nm/a.go:2.10,4.2 1 3\nm/a.go:2.10,4.2 1 0\n';
    const coverage = await read({ 'go.mod': 'module m\n', 'a.go': SOURCE }, report);
    expect([...coverage.files.get('a.go').lines]).toEqual([[3, 5]]);
  });

  it('maps import paths through the nearest go.mod, and leaves out libraries', async () => {
    const sources = {
      'go.mod': 'module "a.com/shop/v2" // The second.\n',
      'a.go': SOURCE,
      'lib/a.go': SOURCE,
      'tools/go.mod': 'module b.org/gen\n',
      'tools/a.go': SOURCE,
    };
    const files = async (...paths: string[]) => [...(await read(sources, profile(...paths))).files.keys()];
    expect(await files('a.com/shop/v2/a.go', 'b.org/gen/a.go')).toEqual(['a.go', 'tools/a.go']);
    expect(await files('a.com/shop/lib/a.go', 'a.com/shop/v2/tools/a.go', 'c.net/lib/a.go')).toEqual([]);
  });

  it('tells two modules of one name apart only by where the report is', async () => {
    const sources = { 'x/go.mod': 'module m\n', 'x/a.go': SOURCE, 'y/go.mod': 'module m\n', 'y/a.go': SOURCE };
    expect(summaryOf(await read(sources, profile('m/a.go'), 'y/cover.out'))).toEqual({ 'y/a.go': '3' });
    expect((await read(sources, profile('m/a.go'))).warnings).toMatchObject([{ id: 'coverage-ambiguous-path' }]);
  });

  it('counts columns in bytes', async () => {
    const source = 'package a\nfunc F() {\n\tif s == "ééééé" {\n\t\tg()\n\t}\n}\n';
    const report = 'mode: set\nm/a.go:2.10,3.23 1 0\nm/a.go:3.23,5.3 1 1\n';
    expect(summaryOf(await read({ 'go.mod': 'module m\n', 'a.go': source }, report))).toEqual({ 'a.go': '3! 4' });
  });

  it('keeps the last line of a block that is past the end, and has no data for a file that it cannot read', async () => {
    const report = 'mode: set\nm/a.go:2.10,999999999.2 1 1\nm/b.go:2.10,4.2 1 1\n';
    const coverage = await read({ 'go.mod': 'module m\n', 'a.go': SOURCE, 'b.go': '\0' }, report);
    expect(summaryOf(coverage)).toEqual({ 'a.go': '3 999999999' });
  });
});

describe('JaCoCo', () => {
  const UTIL = 'package com.acme;\nclass Util {}\n';
  const PATH = 'src/main/java/com/acme/Util.java';
  const MODULES = { 'a/pom.xml': '', [`a/${PATH}`]: UTIL, 'b/pom.xml': '', [`b/${PATH}`]: UTIL };
  const REPORT = jacoco({ 'com/acme/Util.java': '2' });

  it.each([
    ['A.java', '/* package wrong; */\n// package wrong;\npackage com.acme;', 'com/acme/A.java'],
    ['A.kt', '@file:JvmName("B)")\n@file:[X Y]\npackage com.`in`.é\n', 'com/in/é/A.kt'],
    ['A.scala', 'package com.acme\npackage cart\n\npackage object b {}', 'com/acme/cart/A.scala'],
    ['A.java', 'import a.B;\nclass A { String s = "package x;"; }', 'A.java'],
  ])('finds %s by the package that it declares', async (name, text, path) => {
    const sources = { [`src/${name}`]: text, [`shaded/${path}`]: 'package shaded;' };
    expect(summaryOf(await read(sources, jacoco({ [path]: '1' })))).toEqual({ [`src/${name}`]: '1' });
  });

  it('takes the module of the report, or the source root, and otherwise does not guess', async () => {
    expect(summaryOf(await read(MODULES, REPORT, 'b/target/jacoco.xml'))).toEqual({ [`b/${PATH}`]: '2' });
    expect(summaryOf(await read(MODULES, REPORT, 'report', 'a'))).toEqual({ [`a/${PATH}`]: '2' });
    expect(summaryOf(await read({ ...MODULES, [PATH]: UTIL }, REPORT))).toEqual({ [PATH]: '2' });
    expect(await read(MODULES, REPORT)).toMatchObject({
      files: new Map(),
      warnings: [{ id: 'coverage-ambiguous-path' }],
    });
  });

  it('keeps the groups of an aggregate report apart', async () => {
    const aggregate = (a: string, b: string) =>
      `<report><group name="all">${jacoco({ 'com/acme/Util.java': '1' }, a)}${jacoco({ 'com/acme/Util.java': '2!' }, b)}</group></report>`;
    const inA = async (report: string) => summaryOf(await read(MODULES, report, 'a/target/jacoco.xml'));
    expect(await inA(aggregate('a', 'b'))).toEqual({ [`a/${PATH}`]: '1', [`b/${PATH}`]: '2!' });
    expect(await inA(aggregate('x', 'y'))).toEqual({});
  });

  it("prefers the source to a test's copy of the class", async () => {
    const sources = { [PATH]: UTIL, [PATH.replace('main', 'test')]: UTIL };
    expect(summaryOf(await read(sources, REPORT))).toEqual({ [PATH]: '2' });
  });
});

it("adds up OpenClover's conditions on one line", async () => {
  const conditions =
    '<line num="1" type="cond" truecount="5" falsecount="0"/><line num="1" type="cond" truecount="2" falsecount="3"/>';
  const report = `<coverage><project><file name="A.java" path="A.java"><line num="1" type="stmt" count="5"/>${conditions}</file></project></coverage>`;
  expect(summaryOf(await read({ 'A.java': '' }, report))).toEqual({ 'A.java': '1(3/4)' });
});

describe('SimpleCov', () => {
  const suite = (timestamp: number, lines, branches = {}) => ({ timestamp, coverage: { 'a.rb': { lines, branches } } });
  const lines = async (report: object, text = '') =>
    summaryOf(await read({ 'a.rb': text }, JSON.stringify(report)))['a.rb'];

  it('merges suites, and trusts one that loaded the file on which lines are executable', async () => {
    expect(await lines({ a: suite(1, [1, 0, 0, null]), b: suite(2, [1, 2, 0, null]), c: suite(3, [0, 0, 0, 0]) })).toBe(
      '1 2 3!',
    );
  });

  it('leaves out an older suite that ran another version of the file', async () => {
    expect(await lines({ old: suite(1, [1, 1, 1]), new: suite(2, [1, 0]) })).toBe('1 2!');
  });

  it('obeys the directives that skip lines and branches', async () => {
    const text =
      'a # simplecov:disable\nb\n# simplecov:disable branch\nc if d\n# simplecov:disable line no tests\ne\n# simplecov:enable\nf if g\n';
    const condition = (line: number) => ({
      [`[:if, 0, ${line}, 0, ${line}, 6]`]: { [`[:then, 1, ${line}, 0, ${line}, 1]`]: 0 },
    });
    const report = { a: suite(1, [0, 0, null, 1, null, 0, null, 1], { ...condition(4), ...condition(8) }) };
    expect(await lines(report, text)).toBe('2! 4 8(0/1)');
  });

  it('reads the output of the gem simplecov-json', async () => {
    expect(await lines({ command_name: 'RSpec', files: [{ filename: 'a.rb', coverage: { lines: [1, 0] } }] })).toBe(
      '1 2!',
    );
  });
});

describe("coverlet's reports", () => {
  const SOURCES = { 'src/Shop/Shop.csproj': '', 'src/Shop/Cart.cs': '', 'tests/Shop.Tests/Shop.Tests.csproj': '' };
  const REPORT = cobertura(['D:\\a\\shop\\src\\'], { 'Shop\\Cart.cs': '<lines><line number="3" hits="1"/></lines>' });
  const run = (id: string) => ({ [`tests/Shop.Tests/TestResults/${id}/coverage.cobertura.xml`]: REPORT });

  it('are found in a test project', async () => {
    expect(summaryOf(await loadWithSources(SOURCES, run('1f')))).toEqual({ 'src/Shop/Cart.cs': '3' });
  });

  it('are not merged unasked if there are several runs', async () => {
    const error = await loadWithSources(SOURCES, { ...run('1f'), ...run('2e') }).catch((caught) => caught);
    expect(error).toBeInstanceOf(NoUsableReportError);
    expect(error.message).toMatch(/may be of different runs/);
  });
});

it("does not look for a language's reports in a repository without it, or in a test's sample project", async () => {
  const sample = 'src/test/resources/demo';
  const reports = { 'coverage.txt': '80%', [`${sample}/target/site/jacoco/jacoco.xml`]: jacoco({ 'A.java': '1' }) };
  expect(await loadWithSources({ 'A.java': '', [`${sample}/pom.xml`]: '' }, reports)).toBeNull();
});
