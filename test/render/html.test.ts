// The HTML page.
import { expect, it } from 'vitest';
import { renderHtml } from '../../src/render/html/page.ts';
import { changedFunction, coverageOf, fileCoverage, likelyTest, locationAt, reportOf } from './reports.ts';

const source = Array.from({ length: 30 }, (_, index) => `code ${index + 1}\r\n`).join('');
const cases = [
  { line: 4, name: 'adds up', call_path: [locationAt('checkout'), locationAt('total', 10)], inferred: true },
];
const report = reportOf({
  changed: {
    changed_source: ['src/cart.ts', 'src/lost.ts'],
    changed_functions: [changedFunction('total', { line: 10, end_line: 13 })],
    likely_tests: [likelyTest('t.ts', { cases })],
  },
  coverage: coverageOf([
    fileCoverage('src/cart.ts', [11, 30], [12], { partial_branches: [{ line: 11, taken: 1, total: 2 }] }),
  ]),
});
const page = renderHtml(report, new Map([['src/cart.ts', source]]));
const words = page.replace(/<[^>]*>/g, ' ').replace(/ +/g, ' ');

it('shows changed functions and measured lines with their context, marked in words', () => {
  expect(words.match(/(?<=code )\d+/g).map(Number)).toEqual([7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 27, 28, 29, 30]);
  for (const line of ['11 1/2 branches code 11', '12 missed code 12', '13 code 13', '30 ran code 30'])
    expect(words).toContain(line);
});

it("puts a function's tests above it", () => {
  expect(words).toMatch(/total \(modified\): direct adds up t\.ts:4 → checkout → total \(inferred\) \n 10 code 10/);
});

it('says when a file has no data or no text', () => {
  expect(words).toMatch(/src\/lost\.ts not in the coverage report\s+Its text is not available/);
});

it('loads nothing', () => {
  expect(page).not.toMatch(/<script|<link|src=|url\(/);
});
