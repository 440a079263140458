// Reports that the real tools wrote, in a checkout elsewhere.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/support/errors.ts';
import { sampleProject } from '../support/coverage-reports.ts';
import { loadWithSources, summaryOf } from './support.ts';

const CART = 'cart/src/main/java/com/acme/cart/Cart.java';
const PRICED = 'cart/src/main/java/com/acme/cart/Priced.java';
const TAX = 'tax/src/main/kotlin/Tax.kt';
const RUBY = { 'lib/cart.rb': '1 2 4(1/2) 5! 8 17 18!' };
const CPP = { 'src/cart.cpp': '1 3(1/2) 4! 7 10! 11!', 'src/cart_test.cpp': '3' };

const SAMPLES = [
  ['go', 'coverage.out', { 'cart/cart.go': '11 12! 13 14! 16 21 22 23 27 29 31! 32! 38', 'tax/tax.go': '4 8' }],
  ['java', 'cart/target/site/jacoco/jacoco.xml', { [CART]: '5 8(1/2) 9! 12 16!', [PRICED]: '' }],
  ['java', 'aggregate.xml', { [CART]: '5 8(1/2) 9! 12 16!', [PRICED]: '', [TAX]: '4(2/2) 5 7' }],
  ['openclover', 'target/site/clover/clover.xml', { [CART.slice(5)]: '8(1/2) 9! 12 16!', [PRICED.slice(5)]: '' }],
  ['php', 'clover.xml', { 'src/Cart.php': '9 10! 13 18!' }],
  ['js', 'coverage/clover.xml', { 'src/cart.js': '1 2(3/4) 3! 5' }],
  ['js', 'coverage/lcov.info', { 'src/cart.js': '1 2(3/4) 3! 5' }],
  ['ruby', 'coverage/.resultset.json', RUBY],
  ['ruby', 'other/resultset-1.1.json', RUBY],
  ['ruby', 'other/coverage-1.1.json', RUBY],
  ['ruby', 'other/resultset-0.17.json', { 'lib/cart.rb': '1 2 4 5! 8 17 18!' }],
  // This version of the formatter does not say which condition a branch belongs to.
  ['ruby', 'coverage/coverage.json', { 'lib/cart.rb': '1 2 4(1/1) 5!(0/1) 8 17 18!' }],
  ['cpp', 'build/coverage.xml', CPP],
  ['cpp', 'build/coverage.info', CPP],
] as const;

describe.each(SAMPLES)('%s: %s', (project, path, expected) => {
  const { sources, reports } = sampleProject(project);
  const report = reports[path];
  const read = (text: string, files = sources) => loadWithSources(files, { [path]: text }, [path]);

  it('gives the lines of each file', async () => {
    const coverage = await read(report);
    expect(summaryOf(coverage)).toEqual(expected);
    expect(coverage.warnings).toEqual([]);
  });

  it('gives the same with byte order marks, CRLF and no final line end', async () => {
    const saved = (text: string) => `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`;
    const files = Object.fromEntries(Object.entries(sources).map(([file, text]) => [file, saved(text)]));
    expect(summaryOf(await read(saved(report), files))).toEqual(expected);
  });

  // Neither LCOV nor Go's profile has a mark at its end, so a cut between two records cannot be seen.
  it.skipIf(path.endsWith('.info'))('is refused when cut short', async () => {
    const isBetweenBlocks = (length: number) =>
      project === 'go' && `${report[length - 1]}${report[length]}`.includes('\n');
    const lengths = fc.nat(report.trimEnd().length - 1).filter((length) => !isBetweenBlocks(length));
    const property = fc.asyncProperty(lengths, async (length) => {
      await expect(read(report.slice(0, length), {})).rejects.toThrow(InputError);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('is read or refused with a message when a part of it is replaced by a part of any report', async () => {
    const others = SAMPLES.map(([name, file]) => sampleProject(name).reports[file]);
    const splices = fc.tuple(fc.nat(report.length), fc.nat(20), fc.constantFrom(...others), fc.nat(300), fc.nat(20));
    const property = fc.asyncProperty(splices, async ([start, removed, other, from, added]) => {
      const text = report.slice(0, start) + other.slice(from, from + added) + report.slice(start + removed);
      const result = await read(text).catch((error) => error);
      expect(result instanceof InputError || result.files instanceof Map).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

it.each([
  ['go', ['coverage.out']],
  ['java', ['cart/target/site/jacoco/jacoco.xml', 'tax/target/site/jacoco/jacoco.xml']],
  ['openclover', ['target/site/clover/clover.xml']],
  ['php', ['clover.xml']],
  ['js', ['coverage/lcov.info']],
  ['ruby', ['coverage/coverage.json']],
  ['cpp', ['build/coverage.info']],
])('finds the reports of %s with no configuration', async (project, expected) => {
  const { sources, reports } = sampleProject(project);
  expect((await loadWithSources(sources, reports)).reports).toEqual(expected);
});
