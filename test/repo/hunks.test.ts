import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findHunks } from '../../src/repo/hunks.ts';

const PATCH_LIKE = [
  'diff --git a/before/0 b/after/0',
  '@@ -1 +1,9 @@',
  '++ b/x',
  '-- a/x',
  '\\ No newline',
  'a\r@@ -1 +1 @@',
];
const lines = fc.array(fc.constantFrom('a', 'b', 'c', '', ...PATCH_LIKE), { maxLength: 12 });
const pair = fc.record({ before: lines, after: lines, lineEnd: fc.constantFrom('\n', '\r\n') });

const bytes = (text: string[], lineEnd: string) => Buffer.from(text.map((line) => line + lineEnd).join(''));

it('gives hunks that turn each old text into the new one', async () => {
  const property = fc.asyncProperty(fc.array(pair, { minLength: 15, maxLength: 20 }), async (pairs) => {
    const found = await findHunks(
      pairs.map(({ before, after, lineEnd }) => ({ before: bytes(before, '\n'), after: bytes(after, lineEnd) })),
    );
    for (const [index, { before, after }] of pairs.entries()) {
      const patched = [...before];
      for (const hunk of found[index].toReversed()) {
        const added = after.slice(hunk.new_start - 1, hunk.new_start - 1 + hunk.new_count);
        patched.splice(hunk.old_count === 0 ? hunk.old_start : hunk.old_start - 1, hunk.old_count, ...added);
      }
      expect(patched).toEqual(after);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it('finds no changed line when only the line ends differ', async () => {
  expect(await findHunks([{ before: bytes(['a', 'b'], '\r\n'), after: bytes(['a', 'b'], '\n') }])).toEqual([[]]);
});
