// Reading JUnit XML.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadJunit } from '../../src/results/junit/load.ts';
import { parseJunit } from '../../src/results/junit/parse.ts';
import { InputError } from '../../src/support/errors.ts';
import { scratchFolder, write } from '../support/repository.ts';

const REPORT = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="outer" file="a.test.js"><testsuite name="inner">
  <testcase name="café" classname="c" time="1.5"><failure message="no">at <![CDATA[<a>]]></failure><system-out>x</system-out></testcase>
</testsuite></testsuite></testsuites>
`;

function load(content) {
  const root = scratchFolder();
  write(root, { 'junit.xml': content });
  return loadJunit(root, ['*.xml'])[0].records;
}

it.each([
  ['as written', REPORT],
  ['with a byte order mark and CRLF', `\ufeff${REPORT.replaceAll('\n', '\r\n')}`],
  ['after a blank line', `\n${REPORT}`],
  ['with colour codes', REPORT.replace('"no"', '"\x1b[31mno&#x1B;[0m\x07"')],
])('reads a report %s', (_, content) => {
  expect(load(content)).toEqual([
    {
      name: 'café',
      classname: 'c',
      suites: ['outer', 'inner'],
      file: 'a.test.js',
      seconds: 1.5,
      outcome: 'failed',
      message: 'no',
      trace: 'at <a>',
    },
  ]);
});

it.each([
  ['', 'passed'],
  ['<error/>', 'failed'],
  ['<skipped/>', 'skipped'],
  ['<skipped/><error/>', 'failed'],
  ['<skipped type="todo"/><failure/>', 'skipped'],
  ['<flakyFailure/>', 'passed'],
  ['<system-out><failure/></system-out>', 'passed'],
])('takes a case with "%s" for %s', (inside, outcome) => {
  expect(parseJunit(`<testsuite><testcase name="a">${inside}</testcase></testsuite>`)[0].outcome).toBe(outcome);
});

it.each([
  ['', 'it is empty'],
  ['<testsuite>', 'malformed XML'],
  ['<coverage/>', 'its root element is <coverage>'],
  [Buffer.from(REPORT, 'latin1'), 'it is not UTF-8'],
])('says what is wrong with bad report %#', (content, message) => {
  expect(() => load(content)).toThrow(new RegExp(`^Cannot use the JUnit report junit.xml: .*${message}`));
});

it('never takes a report that was cut short for a whole one', () => {
  const property = fc.property(fc.nat(REPORT.trimEnd().length - 1), (length) => {
    expect(() => parseJunit(REPORT.slice(0, length))).toThrow(InputError);
  });
  fc.assert(property, { seed: 1 });
});

it('gives back any printable name', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (name) => {
    const escaped = name.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
    expect(parseJunit(`<testsuite><testcase name="${escaped}"/></testsuite>`)[0].name).toBe(name);
  });
  fc.assert(property, { seed: 1 });
});
