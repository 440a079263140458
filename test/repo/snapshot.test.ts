import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isToolFolder } from '../../src/languages/index.ts';
import { NO_CONTENT_ID, SOURCE_LIMIT_BYTES } from '../../src/repo/content.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { commitSnapshot, folderSnapshot, workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';
import { cloneOf, isPosix } from './support.ts';

const ofWorkTree = async (root: string) => workTreeSnapshot(await openRepository(root));
const ofHead = async (root: string) => commitSnapshot(await openRepository(root), 'HEAD');

describe.each([
  ['a work tree', ofWorkTree],
  ['a commit', ofHead],
  ['a folder', (root) => folderSnapshot(root, isToolFolder)],
])('%s', (_, snapshotOf) => {
  it('gives text, or the reason why there is none', async () => {
    const atLimit = 'x'.repeat(SOURCE_LIMIT_BYTES);
    const tree = {
      'Z.ts': '\uFEFFcafé\r\n',
      'a.png': 'a\0',
      'a/empty.ts': '',
      'big.js': `${atLimit}x`,
      'fits.js': atLimit,
    };
    const snapshot = await snapshotOf(newRepository(tree));
    expect(snapshot.files).toEqual(Object.keys(tree));
    expect(Object.fromEntries(await snapshot.read([...snapshot.files, 'nope', '.git/HEAD']))).toEqual({
      'Z.ts': 'café\r\n',
      'a.png': { reason: 'binary' },
      'a/empty.ts': '',
      'big.js': { reason: 'too-large' },
      'fits.js': atLimit,
      nope: { reason: 'unreadable' },
      '.git/HEAD': { reason: 'unreadable' },
    });
  });

  it.runIf(isPosix)('names the targets of links and follows none', async () => {
    const outside = scratchFolder();
    write(outside, { 'secret.ts': 'secret' });
    const root = newRepository({ 'src/a.ts': 'a' });
    symlinkSync('../src/a.ts', join(root, 'src/b.ts'));
    symlinkSync('src', join(root, 'lib'));
    symlinkSync(join(outside, 'secret.ts'), join(root, 'out.ts'));
    commit(root);
    const snapshot = await snapshotOf(root);
    expect(snapshot.files).toEqual(['src/a.ts']);
    expect(Object.fromEntries(snapshot.links)).toEqual({ lib: 'src', 'out.ts': null, 'src/b.ts': 'src/a.ts' });
    expect((await snapshot.read(['out.ts'])).get('out.ts')).toEqual({ reason: 'unreadable' });
  });
});

it('lists untracked files of the work tree, but no ignored or deleted ones', async () => {
  const root = newRepository({ '.gitignore': 'out/\n', 'gone.ts': '' });
  write(root, { 'gone.ts': null, 'new.ts': '', 'out/a.js': '' });
  expect((await ofWorkTree(root)).files).toEqual(['.gitignore', 'new.ts']);
});

it('does not read through a tracked folder that became a link', async () => {
  const outside = scratchFolder();
  write(outside, { 'deep/a.ts': 'secret' });
  const root = newRepository({ 'src/deep/a.ts': 'a' });
  rmSync(join(root, 'src'), { recursive: true });
  symlinkSync(outside, join(root, 'src'), 'junction');
  const snapshot = await ofWorkTree(root);
  expect(snapshot.files).toEqual([]);
  expect((await snapshot.read(['src/deep/a.ts'])).get('src/deep/a.ts')).toEqual({ reason: 'unreadable' });
});

it('knows a link that git checked out as a plain file', async () => {
  const root = newRepository({ 'a.ts': '', 'b.ts': 'a.ts' });
  git(root, 'config', 'core.symlinks', 'false');
  git(root, 'update-index', '--cacheinfo', `120000,${git(root, 'rev-parse', 'HEAD:b.ts')},b.ts`);
  expect(await ofWorkTree(root)).toMatchObject({ files: ['a.ts'], links: new Map([['b.ts', 'a.ts']]) });
});

it('does not download what a sparse, partial clone left out', async () => {
  const origin = newRepository({ 'top.ts': 'top', 'out/a.ts': 'remote', 'out/b.ts': 'top' });
  const snapshot = await ofWorkTree(cloneOf(origin, '--filter=blob:none', '--sparse'));
  expect(Object.fromEntries(await snapshot.read(snapshot.files))).toEqual({
    'out/a.ts': { reason: 'unreadable' },
    'out/b.ts': 'top',
    'top.ts': 'top',
  });
  expect(snapshot.files.filter((path) => snapshot.idOf(path) === NO_CONTENT_ID)).toEqual(['out/a.ts']);
});

it('leaves dependencies and build output out of a plain folder', async () => {
  const root = scratchFolder();
  const skipped = ['node_modules/a/a.js', 'env/pyvenv.cfg', 'env/a.py', 'target/debug/a.rs'];
  const kept = ['Cargo.toml', 'src/target/mod.rs', 'venv/a.py'];
  write(root, Object.fromEntries([...skipped, ...kept].map((path) => [path, ''])));
  expect((await folderSnapshot(root, isToolFolder)).files).toEqual(kept);
  await expect(folderSnapshot(join(root, 'nope'), isToolFolder)).rejects.toThrow(/not a folder/);
});
