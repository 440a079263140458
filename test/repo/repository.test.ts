import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { git as runGit } from '../../src/repo/git.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { InputError } from '../../src/support/errors.ts';
import { git, newRepository, scratchFolder } from '../support/repository.ts';

afterEach(() => vi.unstubAllEnvs());

it('finds the real root from a subfolder, through a link', async () => {
  const root = newRepository({ 'packages/web/a.ts': '' });
  const link = join(scratchFolder(), 'link');
  symlinkSync(root, link, 'junction');
  expect(await openRepository(link)).toMatchObject({ root, prefix: '.' });
  expect(await openRepository(join(link, 'packages/web'))).toMatchObject({ root, prefix: 'packages/web' });
});

it('finds the root when a hook in a linked work tree has moved to a subfolder', async () => {
  const root = join(scratchFolder(), 'linked');
  git(newRepository({ 'pkg/a.ts': '' }), 'worktree', 'add', root);
  vi.stubEnv('GIT_DIR', git(root, 'rev-parse', '--absolute-git-dir'));
  expect(await openRepository(join(root, 'pkg'))).toMatchObject({ root, prefix: 'pkg' });
});

it('honours a git directory that is kept elsewhere', async () => {
  const other = newRepository({ 'a.ts': '' });
  const root = scratchFolder();
  vi.stubEnv('GIT_DIR', join(other, '.git'));
  const repository = await openRepository(root);
  expect(repository.root).toBe(root);
  expect(await runGit(repository, ['ls-files'])).toBe('a.ts\n');
});

it('explains a folder that is missing or in no work tree, in any locale', async () => {
  const folder = scratchFolder();
  vi.stubEnv('GIT_CEILING_DIRECTORIES', dirname(folder));
  vi.stubEnv('LANGUAGE', 'de');
  await expect(openRepository(folder)).rejects.toThrow(/is not in a git repository/);
  await expect(openRepository(join(folder, 'nope'))).rejects.toThrow(/is not a folder/);
  git(folder, 'init', '--bare');
  await expect(openRepository(folder)).rejects.toThrow(/is not in a work tree/);
});

it('says when git is missing', async () => {
  const folder = scratchFolder();
  vi.stubEnv('PATH', folder);
  await expect(openRepository(folder)).rejects.toThrow(
    new InputError('git was not found. Install it and put it on PATH.'),
  );
});

it("says how to trust another user's repository", async () => {
  const root = newRepository({});
  vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null');
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  await expect(openRepository(root)).rejects.toThrow(/another user owns it.*--add safe\.directory/);
});

it("passes git extra variables, and quotes git's failures", async () => {
  const repository = await openRepository(newRepository({}));
  const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'a.b', GIT_CONFIG_VALUE_0: 'c' };
  expect(await runGit(repository, ['config', 'a.b'], { env })).toBe('c\n');
  await expect(runGit(repository, ['config', 'a.b'])).rejects.toThrow('git config failed: exit status 1');
  await expect(runGit(repository, ['ls-tree', 'nope'])).rejects.toThrow(/git ls-tree failed: fatal: .*nope/);
});
