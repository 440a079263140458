// What must hold for any graph of packages, in every format.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LockComparison } from '../../../src/analysis/project-files/lock-comparison.ts';
import { LANGUAGES } from '../../../src/languages/index.ts';
import type { Lock, Manifest } from '../../../src/languages/packaging.ts';
import { acceptsVersion } from '../../../src/languages/shared/locks.ts';
import { reachableFrom } from '../../../src/support/collections.ts';
import { JS_FORMATS, type Packages, PYTHON_FORMATS, writeCargoLock } from './lock-formats.ts';

const packagings = await Promise.all(LANGUAGES.map(({ loadPackaging }) => loadPackaging?.()));
const FORMATS: typeof JS_FORMATS = [...JS_FORMATS, ...PYTHON_FORMATS, ['Cargo', 'Cargo.lock', writeCargoLock]];
const MANIFEST: Manifest = { name: 'shop', dependencies: [], settings: {}, purposeOf: () => undefined };
const NAMES = ['p0', 'p1', 'p2', 'p3', 'p4', 'p5', 'p6'];
const SETTINGS = { seed: 15, numRuns: 30 };

const read = (file: string, text: string) =>
  packagings.flatMap((each) => each?.lockReader(file) ?? [])[0](text, file) as Lock;

/** The roots that lead to a package which differs. */
function changedRoots(before: Lock, after: Lock, roots: string[]) {
  const comparison = new LockComparison(before, after, { isOurs: ({ isLocal }) => isLocal, isInert: () => false });
  const idsIn = (lock: Lock, name: string) => lock.resolve({ name, range: '*', scope: 'runtime' }, '.', MANIFEST);
  const pairs = roots.flatMap((name) => comparison.addRoot(name, idsIn(before, name), idsIn(after, name)));
  const causes = comparison.causes([]);
  return pairs.filter((pair) => causes.has(pair)).map(({ name }) => name);
}

const graphs = fc
  .array(fc.subarray(NAMES, { maxLength: 2 }), { minLength: NAMES.length, maxLength: NAMES.length })
  .map(
    (edges): Packages =>
      Object.fromEntries(NAMES.map((name, index) => [name, { version: '1.0.0', needs: edges[index] }])),
  );

describe.each(FORMATS)('%s', (_, file, write) => {
  it('marks exactly the roots that lead to the updated package, whatever the order and the line ends', () => {
    const property = fc.property(
      graphs,
      fc.constantFrom(...NAMES),
      fc.subarray(NAMES, { minLength: 1 }),
      (all, updated, roots) => {
        const changed = Object.entries({ ...all, [updated]: { ...all[updated], version: '2.0.0' } }).reverse();
        const after = write(Object.fromEntries(changed), roots).replaceAll('\n', '\r\n');
        const expected = roots.filter((root) => reachableFrom([root], (name) => all[name].needs).has(updated));
        expect(changedRoots(read(file, write(all, roots)), read(file, after), roots)).toEqual(expected);
      },
    );
    fc.assert(property, SETTINGS);
  });
});

it('follows a chain of 20,000 packages', () => {
  const chain = (last: string): Packages =>
    Object.fromEntries(
      Array.from({ length: 20_000 }, (_, index) => [
        `p${index}`,
        index < 19_999 ? { version: '1.0.0', needs: [`p${index + 1}`] } : { version: last, needs: [] },
      ]),
    );
  const [before, after] = ['1.0.0', '2.0.0'].map((last) => read('Cargo.lock', writeCargoLock(chain(last), ['p0'])));
  expect(changedRoots(before, after, ['p0'])).toEqual(['p0']);
});

it.each([
  ['^1.2.0', '1.3.0', true],
  ['^1.2.0', '1.1.9', false],
  ['^1.2.0', '2.0.0', false],
  ['^0.2.0', '0.2.5', true],
  ['^0.2.0', '0.3.0', false],
  ['^0.0.2', '0.0.3', false],
  ['~1.2.0', '1.3.0', false],
  ['1.2.0', '1.2.1', false],
  ['>1.2.0', '1.2.0', false],
  ['^1.2.0', '1.3.0-beta', false],
])('says whether %s is sure to accept %s', (range, version, expected) => {
  expect(acceptsVersion(range, version, '=')).toBe(expected);
});
