import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithin, joinPath, relativeTo } from '../../src/support/paths.ts';

const path = fc
  .array(fc.constantFrom('a', 'ab', '.a', '.', '..', ''), { maxLength: 3 })
  .map((parts) => parts.join('/'));

test('the helpers for paths agree with node:path', () => {
  fc.assert(
    fc.property(path, path, path, (first, second, third) => {
      for (const parts of [[first], [first, second], [first, second, third]])
        expect(joinPath(...parts)).toBe(posix.join(...parts).replace(/(?<=.)\/$/, ''));
      expect(relativeTo(first, second)).toBe(posix.relative(`/${first}`, `/${second}`) || '.');
      expect(isWithin(second, first)).toBe(first === '.' || second === first || second.startsWith(`${first}/`));
    }),
    { numRuns: 5000, seed: 1 },
  );
});
