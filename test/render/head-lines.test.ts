// Line translation, against the diffs that git itself makes.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createHeadLineMap } from '../../src/render/head-lines.ts';
import { diffCommits } from '../../src/repo/change.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { commit, newRepository } from '../support/repository.ts';
import { SEEDED } from './reports.ts';

it('maps each line to the line with the same text, and a removed line to null', async () => {
  // Each line is in the analysed commit, the head or both, and no two are alike.
  const layouts = fc.sample(fc.array(fc.constantFrom('both', 'both', 'analysed', 'head'), { maxLength: 12 }), SEEDED);
  const linesOf = (index, side) =>
    layouts[index].flatMap((where, n) => (where === 'both' || where === side ? [`line ${n}\n`] : []));
  const treeOf = (side) => Object.fromEntries(layouts.map((_, index) => [`${index}`, linesOf(index, side).join('')]));
  const root = newRepository(treeOf('analysed'));
  commit(root, treeOf('head'));
  const diff = await diffCommits(await openRepository(root), 'HEAD~1', 'HEAD');
  const head = createHeadLineMap(diff.map(({ file, hunks }) => ({ file, head_file: file, hunks })));

  expect(diff.length).toBeGreaterThan(100);
  for (const index of layouts.keys()) {
    const [before, after] = [linesOf(index, 'analysed'), linesOf(index, 'head')];
    const translated = before.map((_, n) => head.line(`${index}`, n + 1));
    expect(translated).toEqual(before.map((text) => after.indexOf(text) + 1 || null));
    for (const n of before.keys()) {
      expect(head.nearestLine(`${index}`, n + 1)).toSatisfy((line) => line >= 1 && line <= Math.max(after.length, 1));
    }
  }
});

it('splits a range where the head has other lines in between, and follows a rename', () => {
  const hunks = [{ old_start: 2, old_count: 0, new_start: 3, new_count: 2 }];
  const head = createHeadLineMap([{ file: 'new.ts', head_file: 'old.ts', hunks }]);
  expect(head.ranges('new.ts', [1, 2, 3, 4])).toEqual([
    { start: 1, end: 2 },
    { start: 5, end: 6 },
  ]);
  expect([head.file('new.ts'), head.file('other.ts')]).toEqual(['old.ts', 'other.ts']);
});
