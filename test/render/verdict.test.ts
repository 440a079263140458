// The comment's first line.
import { describe, expect, it } from 'vitest';
import { verdict } from '../../src/render/verdict.ts';
import { changed } from '../support/engine.ts';
import { parseTree } from '../support/repository.ts';
import { changedFunction, coverageOf, fileCoverage, locationAt, reportOf } from './reports.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

it.each([
  [[fileCoverage('a', numbers(14), numbers(4))], [], '4 of 18 changed lines never ran (77.8% covered)'],
  [[fileCoverage('a', numbers(9999), [1])], [], '1 of 10000 changed lines never ran (99.9% covered)'],
  [[fileCoverage('a', numbers(18), [])], [], 'All 18 changed lines ran'],
  [[fileCoverage('a', numbers(18), [])], ['b'], 'All 18 measured lines ran; no coverage data for 1 changed file'],
  [[], ['b'], '1 function changed (not in the coverage report)'],
  [[fileCoverage('a', [], [])], [], '1 function changed (the coverage report measures none of the changed lines)'],
])('says what the coverage report shows, and what it lacks (%#)', (files, missing, expected) => {
  const report = reportOf({
    coverage: coverageOf(files, missing),
    changed: { changed_functions: [changedFunction('f')] },
  });
  expect(verdict(report)).toBe(expected);
});

it.each([
  [['ran'], 'The changed function ran'],
  [['ran', 'ran'], 'All 2 changed functions ran'],
  [['ran', 'never_ran', null], '1 of 3 changed functions never ran'],
  [['ran', null], '2 functions changed'],
])('says whether the functions ran, if only later lines of a statement changed (%j)', (executions, expected) => {
  const report = reportOf({
    coverage: coverageOf([fileCoverage('a', [], [])]),
    changed: { changed_functions: executions.map((execution) => changedFunction('f', { execution })) },
  });
  expect(verdict(report)).toBe(`${expected} (the coverage report measures none of the changed lines)`);
});

describe('with failed tests', () => {
  const failure = (...names) => ({
    file: 't.ts',
    line: 1,
    name: 't',
    message: '',
    matched: 'case',
    reaches: names.map((name) => ({ ...locationAt(name, name.length), inferred: name === 'guess', call_path: [] })),
  });
  it.each([
    [[failure('tax'), failure('sums', 'tax')], '2 tests failed, and both reach tax'],
    [[failure('tax')], '1 test failed, and it reaches tax'],
    [[failure('tax'), failure('sums'), failure('tax')], '3 tests failed, and all reach the change'],
    [[failure('tax'), failure()], '2 tests failed, and 1 of them reaches the change'],
    [[failure('guess')], '1 test failed'],
  ])('leads with them (%#)', (failures, expected) => {
    const test_results = { reports: [], passed: 0, skipped: 0, failures };
    const coverage = coverageOf([fileCoverage('a', [1], [])]);
    expect(verdict(reportOf({ test_results, coverage }))).toBe(expected);
  });
});

describe('with no coverage report', () => {
  const SHOP = `
    == src/shop.js
    export const RATE = 10;
    export const a = () => b(), b = () => c(), c = () => d();
    function d() { return 'deep'; }
    export function other() { return 'another'; }
    export function alone() { return 'alone'; }
    const stored = () => 'stored';
    export const table = [stored];
    == test/shop.test.js
    import { a, other, table, RATE } from '../src/shop.js';
    const EXPECTED = 'expected';
    describe('shop', () => {
      test('a', () => expect(a()).toBe(EXPECTED));
      test('other', () => expect(other()).toBe('second'));
      test('table', () => expect(table[0]()).toBe('third'));
      // NEW
    });
    == test/__snapshots__/shop.test.js.snap
    old snapshot
  `;
  const newCase = (body) => ['// NEW', `test('new', () => ${body});`];
  const edited = (word) => [`'${word}'`, "'edited'"];

  async function resultOf(...replacements) {
    const files = Object.entries(parseTree(SHOP)).map(([path, text]) => [
      path,
      replacements.reduce((result, [from, to]) => result.replace(from, to), text),
    ]);
    return changed(SHOP, Object.fromEntries(files));
  }

  it.each([
    ['1 changed test reaches this change', edited('deep'), newCase('a()')],
    ['1 changed test reaches this change', edited('deep'), edited('expected')],
    ['1 changed test reaches this change', ['10', '20'], newCase('RATE + 1')],
    ['1 changed test reaches this change', edited('deep'), ['old snapshot', 'new snapshot']],
    ['1 changed test may reach this change', edited('stored'), edited('third')],
    [
      '1 changed test reaches 1 of 2 changed functions',
      edited('another'),
      edited('alone'),
      edited('second'),
      ['10', '20'],
      newCase('RATE + 1'),
    ],
    ['1 changed test reaches 1 of 2 changed functions', edited('another'), edited('alone'), edited('second')],
    [
      '1 changed test reaches 1 of 2 changed functions, and may reach the rest',
      edited('another'),
      edited('stored'),
      newCase('other() + table[0]()'),
    ],
    ['1 function changed, and no changed test is known to reach it', edited('deep'), newCase('other()')],
    ['2 functions changed, and none of their tests did', edited('deep'), edited('another')],
    ['1 function changed, and no test is known to reach it', edited('alone')],
  ])('says "%s" (%#)', async (expected, ...replacements) => {
    const result = await resultOf(...replacements);
    const line = verdict(reportOf({ changed: result }));
    expect(line).toBe(`${expected} (no coverage report)`);
  });

  it.each([
    ['No function changed · 1 of 1 test file affected', ['10', '20']],
    ['Only tests changed · 1 of 1 test file affected', edited('second')],
  ])('says "%s"', async (expected, replacement) => {
    expect(verdict(reportOf({ changed: await resultOf(replacement) }))).toBe(expected);
  });
});

it.each([
  ['templates/mail.html', '1 function changed, and none of its tests did'],
  ['tests/mail.html', '1 changed test reaches this change'],
])('with an edit to %s, which the product and a test both read, says "%s"', async (path, expected) => {
  const source = (word) => `def render(): return open("${path}").read() + "${word}"\n`;
  const tree = [
    `== ${path}\nold`,
    `== mail.py\n${source('old')}`,
    `== tests/test_mail.py\nfrom mail import render\ndef test_it(): assert render() == open("${path}").read()`,
  ].join('\n');
  const result = await changed(tree, { [path]: 'new\n', 'mail.py': source('new') });
  expect(verdict(reportOf({ changed: result }))).toBe(`${expected} (no coverage report)`);
});

it.each([
  ['used()', '1 changed test reaches 1 of 2 changed functions'],
  ['1', '1 changed test may reach this change'],
])('counts a module that a test only passes around if there is no better path (%s)', async (call, expected) => {
  const source = (word) => `export const used = () => '${word}';\nexport const other = () => '${word}';\n`;
  const test = (body) => `import * as shop from './shop.js';\nconst { used } = shop;\ntest('', () => { ${body} });\n`;
  const tree = `== shop.js\n${source('old')}== shop.test.js\n${test('')}`;
  const result = await changed(tree, { 'shop.js': source('new'), 'shop.test.js': test(`check(shop, ${call});`) });
  expect(verdict(reportOf({ changed: result }))).toBe(`${expected} (no coverage report)`);
});

it('does not say that a changed test may reach the rest only because it uses their class', async () => {
  const source = (word) =>
    `export const make = () => ['${word}', new Disk()];\nclass Disk {\n  check() { return '${word}'; }\n}\n`;
  const test = (body) => `import { make } from './shop.js';\ntest('', () => { ${body} });\n`;
  const tree = `== shop.js\n${source('old')}== shop.test.js\n${test('')}`;
  const result = await changed(tree, { 'shop.js': source('new'), 'shop.test.js': test('make();') });
  expect(verdict(reportOf({ changed: result }))).toMatch(/^1 changed test reaches 1 of 2 changed functions \(/);
});
