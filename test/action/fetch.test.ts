// Fetching what a shallow checkout lacks.
import { expect, it } from 'vitest';
import { fetchBranch, fetchMergeBase, fetchRevision } from '../../src/repo/fetch.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { git } from '../support/repository.ts';
import { checkout, commitOn, originWithPull } from './scenario.ts';

function addCommits(root, branch, count) {
  git(root, 'switch', '--quiet', branch);
  for (let made = 0; made < count; made++) git(root, 'commit', '--quiet', '--allow-empty', '--message', `${made}`);
  return git(root, 'rev-parse', 'HEAD');
}

it('keeps deepening while a later merge base may be hidden', async () => {
  // topic merged main through a long side branch. The first deepening shows the old fork point, and not that merge.
  const origin = originWithPull();
  git(origin.root, 'branch', 'side', 'main');
  addCommits(origin.root, 'side', 40);
  git(origin.root, 'switch', '--quiet', 'topic');
  git(origin.root, 'merge', '--quiet', '--no-edit', 'side');
  const head = git(origin.root, 'rev-parse', 'HEAD');
  const repository = await openRepository(checkout(origin, head));
  expect(await fetchMergeBase(repository, await fetchBranch(repository, 'main'), head)).toBe(origin.main);
});

it('leaves a complete clone complete', async () => {
  const origin = originWithPull();
  const workspace = checkout(origin, origin.head, { depth: 0 });
  const later = commitOn(origin.root, 'main', { 'README.md': 'Shop\n' });
  expect(await fetchRevision(await openRepository(workspace), later)).toBe(later);
  expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
});

it('does not trust a branch that an earlier job left in a shallow checkout', async () => {
  const origin = originWithPull();
  const workspace = checkout(origin, origin.head, { depth: 2 });
  git(workspace, 'update-ref', 'refs/remotes/origin/main', origin.fork);
  expect(await fetchBranch(await openRepository(workspace), 'main')).toBe(origin.main);
});

it.each([
  ['main', 'main'],
  ['origin/main', 'main'],
  ['refs/heads/main', 'main'],
  ['annotated', 'fork'],
  ['HEAD~1', 'fork'],
  ['HEAD~9', null],
  ['--upload-pack=x', null],
  ['ain', null],
])('finds %s from a depth-1 checkout', async (revision, expected) => {
  const origin = originWithPull();
  git(origin.root, 'tag', '--annotate', '--message', 'tag', 'annotated', origin.fork);
  const repository = await openRepository(checkout(origin, origin.head));
  expect(await fetchRevision(repository, revision)).toBe(origin[expected] ?? null);
});
