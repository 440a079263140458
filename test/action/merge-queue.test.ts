// A merge group is tested for everything that merging it would add to the branch.
import { expect, it } from 'vitest';
import { commit, git } from '../support/repository.ts';
import { runAction, standIn } from './runner.ts';
import { CHANGE, changedFiles, checkout, NO_ARTIFACT, originWithPull, SHOP } from './scenario.ts';

/** Two entries: the first changes the stock, and the second the cart. */
function queue() {
  const origin = originWithPull({ later: {} });
  git(origin.root, 'switch', '--quiet', '--create', 'queue');
  const first = commit(origin.root, { 'src/stock.js': SHOP['src/stock.js'].replace('> 0', '> 1') });
  const second = commit(origin.root, CHANGE);
  const payload = { merge_group: { head_sha: second, base_sha: first, base_ref: 'refs/heads/main' } };
  const event = { name: 'merge_group', payload, sha: second, ref: 'refs/heads/gh-readonly-queue/main/pr-2' };
  const run = async (depth = 1) =>
    runAction({ github: await standIn(), workspace: checkout(origin, second, { depth }), event, inputs: NO_ARTIFACT });
  return { origin, first, second, run };
}

it.each([1, 0])('includes the pull requests ahead in the queue, at depth %i', async (depth) => {
  const { origin, run } = queue();
  const { report } = await run(depth);
  expect(report.commits.base).toBe(origin.main);
  expect(report.changed.affected_tests).toEqual(['test/cart.test.js', 'test/stock.test.js']);
});

it.each(['first', 'second'])('tests the last pull request alone once the %s is merged', async (merged) => {
  const { origin, run, ...entries } = queue();
  git(origin.root, 'branch', '--force', 'main', entries[merged]);
  expect(changedFiles((await run()).report)).toEqual(['src/cart.js']);
});
