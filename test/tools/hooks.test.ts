// The hooks, started by git through the real pre-commit.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { breakTax, edit, rewordTax, shop } from '../execute/shop.ts';
import { dist } from '../support/cli.ts';
import { commit, git, gitEnv, newRepository, scratchFolder, write } from '../support/repository.ts';

/** A shop with a remote, and one of our hooks installed from a repository that holds the build. */
function hooked(id, stage) {
  const ours = newRepository({});
  cpSync(dist, join(ours, 'dist'), { recursive: true });
  cpSync('.pre-commit-hooks.yaml', join(ours, '.pre-commit-hooks.yaml'));
  const config = { repos: [{ repo: ours, rev: commit(ours), hooks: [{ id, verbose: true }] }] };
  const root = shop('node-test', { '.pre-commit-config.yaml': JSON.stringify(config) });
  const remote = scratchFolder();
  git(remote, 'init', '--quiet', '--bare');
  git(root, 'remote', 'add', 'origin', remote);

  const env = { ...process.env, ...gitEnv, PRE_COMMIT_HOME: scratchFolder() };
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: root, env, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  };
  expect(run(resolve('.tools/runners/python/bin/pre-commit'), 'install', '--hook-type', stage).status).toBe(0);
  return { root, run, push: (...args) => run('git', 'push', 'origin', ...args) };
}

const passed = (text) => ({ status: 0, output: expect.stringContaining(text) });
const refused = (text) => ({ status: 1, output: expect.stringContaining(text) });

it('the commit hook judges what is staged, whatever else is on disk', () => {
  const { root, run } = hooked('testreach', 'pre-commit');
  breakTax(root);
  git(root, 'add', '.');
  edit(root, 'src/tax.js', '/ 5', '/ 10');
  expect(run('git', 'commit', '-m', 'broken')).toEqual(refused('adds tax'));

  rewordTax(root);
  expect(run('git', 'commit', '-am', 'sound')).toEqual(passed('Selected 1 affected test file'));

  git(root, 'rm', '--quiet', 'src/stock.js');
  expect(run('git', 'commit', '-m', 'only a deletion')).toEqual(refused('stock.test.js'));
});

it('the push hook tests all the commits that are sent, and no others', () => {
  const { root, push } = hooked('testreach-push', 'pre-push');
  expect(push('main')).toEqual(passed('Selected 2 affected test files'));

  breakTax(root);
  commit(root);
  commit(root, { 'README.md': 'The last commit is only prose.\n' });
  expect(push('main')).toEqual(refused('adds tax'));
  expect(push('main:topic')).toEqual(refused('adds tax'));

  push('main', '--no-verify');
  commit(root, { 'README.md': 'The remote has the broken commit already.\n' });
  expect(push('main')).toEqual(passed('No test is affected'));
});

it('the push hook lets no uncommitted work stand in for the commit', () => {
  const { root, push } = hooked('testreach-push', 'pre-push');
  push('main', '--no-verify');
  breakTax(root);
  commit(root);

  // pre-commit puts unstaged edits aside by itself.
  edit(root, 'src/tax.js', '/ 5', '/ 10');
  expect(push('main')).toEqual(refused('adds tax'));
  git(root, 'add', '.');
  expect(push('main')).toEqual(refused('uncommitted changes (src/tax.js)'));

  git(root, 'branch', 'broken');
  commit(root, { 'README.md': 'Mended.\n' });
  expect(push('broken')).toEqual(refused('the tests would run on another commit'));
  write(root, { 'src/forgotten.js': '' });
  expect(push('main')).toEqual(refused('uncommitted changes (src/forgotten.js)'));
});
