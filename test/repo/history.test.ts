import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { prefetchChurn, readChurn } from '../../src/repo/history.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { commit, git, newRepository, scratchFolder } from '../support/repository.ts';
import { cloneOf } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

it("counts commits back from HEAD's date, not from today", async () => {
  const root = scratchFolder();
  git(root, 'init');
  for (const [date, files] of [
    ['2001-01-01', ['old.ts', 'a.ts']],
    ['2001-05-01', ['a.ts', '価 格.ts']],
    ['2001-06-01', ['a.ts']],
  ] as const) {
    vi.stubEnv('GIT_COMMITTER_DATE', `${date}T12:00:00Z`);
    commit(root, Object.fromEntries(files.map((file) => [file, date])));
  }
  git(root, 'config', 'log.showRoot', 'false');
  const repository = await openRepository(root);
  expect(Object.fromEntries(await readChurn(repository))).toEqual({ 'a.ts': 2, '価 格.ts': 1 });
  expect(Object.fromEntries(await readChurn(repository, 365))).toEqual({ 'a.ts': 3, 'old.ts': 1, '価 格.ts': 1 });
});

it('is unknown in a shallow clone, and empty before the first commit', async () => {
  const origin = newRepository({ 'a.ts': '1' });
  commit(origin, { 'a.ts': '2' });
  expect(await readChurn(await openRepository(cloneOf(origin, '--depth=1')))).toBeNull();

  const empty = scratchFolder();
  git(empty, 'init');
  expect(await readChurn(await openRepository(empty))).toEqual(new Map());
});

it('is unknown in a subfolder of a work tree that is linked to a shallow clone', async () => {
  const origin = newRepository({ 'src/a.ts': '1' });
  commit(origin, { 'src/a.ts': '2' });
  const linked = join(scratchFolder(), 'linked');
  git(cloneOf(origin, '--depth=1'), 'worktree', 'add', linked);
  expect(await readChurn(await openRepository(join(linked, 'src')))).toBeNull();
});

it('does not ask git again for what was prefetched', async () => {
  const root = newRepository({ 'a.ts': '1' });
  const repository = await openRepository(root);
  prefetchChurn(repository);
  await readChurn(repository);
  commit(root, { 'a.ts': '2' });
  expect(await readChurn(repository)).toEqual(new Map([['a.ts', 1]]));
  expect(await readChurn(repository, 365)).toEqual(new Map([['a.ts', 2]]));
});
