// Reading from git's object store, and how many processes that takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { readChange } from '../../src/repo/change.ts';
import { readBlobs } from '../../src/repo/objects.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { commitSnapshot } from '../../src/repo/snapshot.ts';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';

afterEach(() => vi.unstubAllEnvs());

/** The names of the git commands that `action` starts, sorted. */
async function commandsOf(action: () => Promise<unknown>) {
  const trace = join(scratchFolder(), 'trace');
  writeFileSync(trace, '');
  vi.stubEnv('GIT_TRACE', trace);
  await action();
  vi.unstubAllEnvs();
  return (
    readFileSync(trace, 'utf8')
      .match(/(?<=built-in: git )\S+/g)
      ?.sort() ?? []
  );
}

it.each([
  ['all fit', 1000, { reason: 'binary' }],
  ['each fits, but not all together', 200, { reason: 'binary' }],
  ['one does not fit', 199, { reason: 'too-large' }],
])('reads blobs and leaves out a missing one when %s', async (_, limit, largest) => {
  const root = newRepository({ a: 'one\n\n', b: '\0'.repeat(200), c: '' });
  const [a, b, c] = ['a', 'b', 'c'].map((path) => git(root, 'rev-parse', `HEAD:${path}`));
  const blobs = await readBlobs(await openRepository(root), [a, '1'.repeat(40), b, a, c], limit);
  expect(Object.fromEntries(blobs)).toEqual({ [a]: Buffer.from('one\n\n'), [b]: largest, [c]: Buffer.alloc(0) });
});

it('reads a change with one process for each question, and its old text with none', async () => {
  const root = newRepository({ 'a.ts': 'one\n', 'b.ts': 'same\n' });
  write(root, { 'a.ts': 'two\n' });
  const repository = await openRepository(root);
  const commands = await commandsOf(async () => {
    const { before } = await readChange(repository, { baseRef: 'HEAD', staged: false });
    expect((await before.read(['a.ts'])).get('a.ts')).toBe('one\n');
  });
  expect(commands).toEqual(['cat-file', 'cat-file', 'diff', 'diff', 'diff-files', 'ls-files', 'ls-tree']);
});

it('applies the limit of a read to old text that the comparison already read', async () => {
  const root = newRepository({ 'a.ts': 'one\n', 'b.ts': 'b' });
  write(root, { 'a.ts': 'two\n' });
  const { before } = await readChange(await openRepository(root), { baseRef: 'HEAD', staged: false });
  expect([...(await before.read(['a.ts', 'b.ts'], 3)).values()]).toEqual([{ reason: 'too-large' }, 'b']);
});

it('looks for missing objects only in a partial clone', async () => {
  const snapshot = await commitSnapshot(await openRepository(newRepository({ 'a.ts': 'one\n' })), 'HEAD');
  expect(await commandsOf(() => snapshot.read(['a.ts']))).toEqual(['cat-file', 'config']);
});

it("does not take a file whose name looks like a link's entry for a link", async () => {
  const root = newRepository({});
  const snapshot = await commitSnapshot(await openRepository(root), commit(root, { '120000 blob a': '' }));
  expect([snapshot.files, snapshot.links.size]).toEqual([['120000 blob a'], 0]);
});
