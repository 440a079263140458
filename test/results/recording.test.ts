import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseRecording, serialiseRecording } from '../../src/results/recording/file.ts';
import { mergeRecordings } from '../../src/results/recording/merge.ts';
import { InputError } from '../../src/support/errors.ts';
import { encodeIndexes, itemsAt } from '../../src/support/index-sets.ts';
import { recordingOf } from '../analysis/recording/support.ts';
import { ranBy } from '../support/recording.ts';

const COMMIT = 'a'.repeat(40);
const OPTIONS = { seed: 17, numRuns: 200 };
const NUMBERS = Array.from({ length: 50 }, (_, index) => index);

describe('a set of indexes', () => {
  it('is written as ranges', () => {
    expect(encodeIndexes([7, 0, 2, 1, 10, 2])).toBe('0-2,7,10');
  });

  it('is read back as it was written', () => {
    const property = fc.property(fc.subarray(NUMBERS), (set) => {
      expect(itemsAt(encodeIndexes(set.toReversed()), NUMBERS)).toEqual(set);
    });
    fc.assert(property, OPTIONS);
  });

  // A repeated range would let a small file ask for a very long list.
  it.each(['50', '3-1', '0-49,0-49', '1,,2', '-1', '1-2-3'])('is refused as %s', (text) => {
    expect(() => itemsAt(text, NUMBERS)).toThrow(RangeError);
  });
});

describe('the file', () => {
  const names = fc.uniqueArray(
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }).filter((name) => !name.includes('\0')),
    { maxLength: 5 },
  );

  it('keeps any path and name', () => {
    const property = fc.property(names, names, (keys, read) => {
      const ran = keys.map((key) => `src/a.js ${key}`);
      const [test] = recordingOf(COMMIT, { tests: { 't.js': { ran, read } } }).tests;
      expect([ranBy(test), test.read.toSorted()]).toEqual([ran.toSorted(), read.toSorted()]);
    });
    fc.assert(property, OPTIONS);
  });

  it('is either read or refused with a cure, whatever is cut out of it', () => {
    const tests = {
      't.py': { uses: [0], read: ['a.csv'], cases: { test_a: { ran: ['a.py f', 'b.py g'], uses: [1] } } },
    };
    const text = serialiseRecording(
      recordingOf(COMMIT, { shared: [{ loading: ['a.py'] }, { ran: ['a.py h'] }], tests }),
    );
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(12),
      fc.constantFrom('', '9', '-'),
      (start, length, inserted) => {
        try {
          parseRecording(text.slice(0, start) + inserted + text.slice(start + length));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/testreach record|Update testreach/);
        }
      },
    );
    fc.assert(property, { ...OPTIONS, numRuns: 2000 });
  });

  it('is refused if a set is missing, which would read as "ran nothing"', () => {
    const stored = JSON.parse(serialiseRecording(recordingOf(COMMIT, { tests: { 't.js': { ran: ['a.js f'] } } })));
    stored.tests[0].ran = undefined;
    expect(() => parseRecording(JSON.stringify(stored))).toThrow('damaged: the first error is at tests.0.ran');
  });
});

describe('merging', () => {
  const merged = (...parts) =>
    parseRecording(
      serialiseRecording(mergeRecordings(parts.map((part) => recordingOf(COMMIT, { tests: {}, ...part })))),
    );

  it("keeps each shard's tests with their own shared code", () => {
    const shard = (name) => ({
      shared: [{ ran: [`a.js ${name}`] }],
      tests: { [`${name}.js`]: { uses: [0] } },
      unobserved: [name],
    });
    const { tests, unobserved } = merged(shard('two'), shard('one'));
    expect(tests.map(({ file, uses }) => [file, uses.flatMap(ranBy)])).toEqual([
      ['one.js', ['a.js one']],
      ['two.js', ['a.js two']],
    ]);
    expect(unobserved).toEqual(['one', 'two']);
  });

  it('gives a test that ran twice all that it did, and the worse outcome', () => {
    const { tests } = merged(
      { tests: { 't.js': { ran: ['a.js f'], outcome: 'failed' } } },
      { tests: { 't.js': { ran: ['a.js g'], unfollowed: true, seconds: 3 } } },
    );
    expect(tests).toMatchObject([{ outcome: 'failed', unfollowed: true, seconds: 2 }]);
    expect(ranBy(tests[0])).toEqual(['a.js f', 'a.js g']);
  });

  it('trusts an uncommitted file only if every shard had the same', () => {
    const [same, own] = [
      { file: 'a.js', hash: '1' },
      { file: 'b.js', hash: '2' },
    ];
    expect(merged({ uncommitted: [same, own] }, { uncommitted: [same] }).uncommitted).toEqual([
      same,
      { file: 'b.js', hash: '' },
    ]);
  });

  it.each([
    ['commits', { commit: 'b'.repeat(40) }],
    ['platforms', { platform: 'aix' }],
    ['runtimes', { runtimes: [{ name: 'Node', version: '24' }] }],
  ])('refuses different %s', (what, other) => {
    expect(() => merged({ runtimes: [{ name: 'Node', version: '20' }] }, other)).toThrow(
      `The recordings are of different ${what}`,
    );
  });
});
