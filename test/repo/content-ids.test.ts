import { rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isToolFolder } from '../../src/languages/index.ts';
import { readChange } from '../../src/repo/change.ts';
import { NO_CONTENT_ID, SOURCE_LIMIT_BYTES } from '../../src/repo/content.ts';
import { listCheckout } from '../../src/repo/entries.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { checkoutSnapshot, commitSnapshot, folderSnapshot, workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { withLinkedCode } from '../../src/workspace/symbolic-links.ts';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';
import { cloneOf, isPosix } from './support.ts';

const ofWorkTree = async (root: string) => workTreeSnapshot(await openRepository(root));
const idOnDisk = async (root: string, path = 'a.ts') => (await ofWorkTree(root)).idOf(path);
const hashOf = (root: string, path = 'a.ts') => git(root, 'hash-object', '--no-filters', path);

/** Makes a file old, so that it is not hashed merely for being recent. */
function backdate(root: string, path = 'a.ts', seconds = 1_000_000_000) {
  utimesSync(join(root, path), seconds, seconds);
}

/** A repository whose index has the status of `a.ts`. */
function settledRepository(text = 'one\n') {
  const root = newRepository({ 'a.ts': text });
  backdate(root);
  git(root, 'update-index', '--refresh');
  return root;
}

it('is the blob id in a commit and in the index', async () => {
  const root = newRepository({ 'a.ts': 'one\n' });
  write(root, { 'a.ts': 'two\n' });
  git(root, 'add', 'a.ts');
  const { before, after } = await readChange(await openRepository(root), { baseRef: 'HEAD', staged: true });
  expect([before.source, before.idOf('a.ts')]).toEqual(['git', git(root, 'rev-parse', 'HEAD:a.ts')]);
  expect([after.source, after.idOf('a.ts')]).toEqual(['git', hashOf(root)]);
  expect(after.idOf('nope')).toBe(NO_CONTENT_ID);
});

describe('in the work tree', () => {
  it('is the blob id and the size on disk for an unchanged file, which is not read', async () => {
    const root = newRepository({ 'a.ts': 'one\n' });
    git(root, 'config', 'core.autocrlf', 'true');
    write(root, { 'a.ts': 'one\r\n' });
    backdate(root);
    git(root, 'add', 'a.ts');
    const snapshot = await ofWorkTree(root);
    // Hashing the disk's bytes would give another blob.
    expect([snapshot.source, snapshot.idOf('a.ts')]).toEqual(['disk', `${git(root, 'rev-parse', 'HEAD:a.ts')}-5`]);
    expect(snapshot.idOf('nope')).toBe(NO_CONTENT_ID);
  });

  it.each([
    ['modified', []],
    ['marked as unchanged', ['update-index', '--assume-unchanged', 'a.ts']],
    ['marked as outside the work tree', ['update-index', '--skip-worktree', 'a.ts']],
    ['untracked', ['rm', '--cached', 'a.ts']],
  ])('follows the content of a file that is %s', async (_, command) => {
    const root = settledRepository();
    if (command.length > 0) git(root, ...command);
    write(root, { 'a.ts': 'two\n' });
    backdate(root, 'a.ts', 1_100_000_000);
    expect(await idOnDisk(root)).toBe(`${hashOf(root)}-4`);
  });

  it('follows the content of a file that is only intended to be added', async () => {
    const root = settledRepository();
    write(root, { 'b.ts': 'two\n' });
    backdate(root, 'b.ts');
    git(root, 'add', '--intent-to-add', 'b.ts');
    expect(await idOnDisk(root, 'b.ts')).toBe(`${hashOf(root, 'b.ts')}-4`);
  });

  it('follows the content of a conflicted file', async () => {
    const root = newRepository({ 'a.ts': 'one\n' });
    git(root, 'switch', '--create', 'other');
    commit(root, { 'a.ts': 'two\n' });
    git(root, 'switch', 'main');
    commit(root, { 'a.ts': 'six\n' });
    expect(() => git(root, 'merge', 'other')).toThrow();
    write(root, { 'a.ts': 'ten\n' });
    backdate(root);
    expect(await idOnDisk(root)).toBe(`${hashOf(root)}-4`);
  });

  it('follows an edit that kept the size and was made in the second when the index was written', async () => {
    const root = settledRepository();
    git(root, 'config', 'core.trustctime', 'false');
    write(root, { 'a.ts': 'two\n' });
    backdate(root);
    backdate(root, '.git/index');
    expect(await idOnDisk(root)).toBe(`${hashOf(root)}-4`);
  });

  it('follows an edit made just after git checked the file', async () => {
    const root = settledRepository();
    const repository = await openRepository(root);
    const checkout = await listCheckout(repository);
    write(root, { 'a.ts': 'two\n' });
    expect((await checkoutSnapshot(repository, checkout)).idOf('a.ts')).toBe(`${hashOf(root)}-4`);
  });

  it('never gives newer text for an id that it has given out', async () => {
    const root = settledRepository();
    const snapshot = await ofWorkTree(root);
    snapshot.idOf('a.ts');
    write(root, { 'a.ts': 'two\n' });
    expect((await snapshot.read(['a.ts'])).get('a.ts')).toEqual({ reason: 'unreadable' });
  });

  it.each(['sha1', 'sha256'])('stays the same when a file is committed or touched, with %s', async (format) => {
    const root = scratchFolder();
    git(root, 'init', `--object-format=${format}`);
    write(root, { 'a.ts': 'binary\0' });
    backdate(root);
    const untracked = await idOnDisk(root);
    commit(root);
    const committed = await idOnDisk(root);
    backdate(root, 'a.ts', 1_100_000_000);
    expect([untracked, committed, await idOnDisk(root)]).toEqual(Array(3).fill(`${hashOf(root)}-7`));
  });

  it('does not hash an oversized file, but changes when it is written', async () => {
    const root = settledRepository();
    write(root, { 'a.ts': 'x'.repeat(SOURCE_LIMIT_BYTES + 1) });
    backdate(root);
    const first = await idOnDisk(root);
    expect(first).not.toContain(hashOf(root));
    write(root, { 'a.ts': 'y'.repeat(SOURCE_LIMIT_BYTES + 1) });
    expect(await idOnDisk(root)).not.toBe(first);
  });

  it('is the blob id for a file that a sparse checkout left out', async () => {
    const root = cloneOf(newRepository({ 'a.ts': 'one\n', 'out/b.ts': 'two\n' }), '--sparse');
    const snapshot = await ofWorkTree(root);
    expect(snapshot.source).toBe('disk');
    expect(snapshot.files.map(snapshot.idOf)).toEqual([`${hashOf(root)}-4`, git(root, 'rev-parse', 'HEAD:out/b.ts')]);
  });
});

it('is the same in a plain folder as in a work tree', async () => {
  const root = settledRepository();
  const id = await idOnDisk(root);
  rmSync(join(root, '.git'), { recursive: true });
  const snapshot = await folderSnapshot(root, isToolFolder);
  expect([snapshot.source, snapshot.idOf('a.ts')]).toEqual(['disk', id]);
});

it.runIf(isPosix)('is that of the real file for a path that a link makes', async () => {
  const root = newRepository({ 'a.ts': 'one\n' });
  symlinkSync('a.ts', join(root, 'b.ts'));
  const { snapshot } = withLinkedCode(await commitSnapshot(await openRepository(root), commit(root)));
  expect(snapshot.idOf('b.ts')).toBe(hashOf(root));
});
