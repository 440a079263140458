import { chmodSync, readdirSync, readFileSync, renameSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { diffCommits, readChange, readCommitChange } from '../../src/repo/change.ts';
import { SOURCE_LIMIT_BYTES } from '../../src/repo/content.ts';
import { openRepository } from '../../src/repo/repository.ts';
import type { FileChange } from '../../src/repo/types.ts';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';
import { cloneOf, isPosix } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const TEN = Array.from({ length: 10 }, (_, index) => `export const step${index + 1} = ${index + 1};\n`).join('');
const TEN_EDITED = TEN.replace('= 4', '= 40').replace('= 7', '= 70');
const TWO_HUNKS = '-4,1 +4,1 -7,1 +7,1';

async function changeIn(cwd: string, { baseRef = 'HEAD', staged = false } = {}) {
  return readChange(await openRepository(cwd), { baseRef, staged });
}

function rows(files: FileChange[]) {
  return files.map(({ status, previousFile, file, isText, hunks }) => {
    const ranges = hunks.map((hunk) => `-${hunk.old_start},${hunk.old_count} +${hunk.new_start},${hunk.new_count}`);
    return [status, previousFile && `${previousFile} ->`, file, !isText && '(not text)', ...ranges]
      .filter(Boolean)
      .join(' ');
  });
}

async function rowsIn(cwd: string, options = {}) {
  return rows((await changeIn(cwd, options)).files);
}

describe('the work tree', () => {
  it('gives edits, deletions and untracked files, and the text on each side', async () => {
    const root = newRepository({ 'a.ts': TEN, 'gone.ts': 'x\ny\n', '.gitignore': '*.log\n' });
    write(root, { 'a.ts': TEN_EDITED, 'gone.ts': null, 'new/b.ts': '1\n2\n3', 'empty.py': '', 'run.log': 'x' });
    const change = await changeIn(root);
    expect(rows(change.files)).toEqual([
      `modified a.ts ${TWO_HUNKS}`,
      'added empty.py',
      'deleted gone.ts -1,2 +0,0',
      'added new/b.ts -0,0 +1,3',
    ]);
    expect(change).toMatchObject({ baseCommit: git(root, 'rev-parse', 'HEAD'), analysedCommit: null });
    expect((await change.before.read(['a.ts'])).get('a.ts')).toBe(TEN);
    expect((await change.after.read(['a.ts'])).get('a.ts')).toBe(TEN_EDITED);
  });

  it('is HEAD exactly when files were only touched', async () => {
    const root = newRepository({ 'a.ts': TEN });
    utimesSync(join(root, 'a.ts'), 1000, 1000);
    expect(await changeIn(root)).toMatchObject({ files: [], analysedCommit: git(root, 'rev-parse', 'HEAD') });
  });

  it('sees an edit of the same size, made in the second that the index was written', async () => {
    const root = newRepository({});
    git(root, 'config', 'core.trustctime', 'false');
    const writeAtFixedTime = (text: string) => {
      write(root, { 'a.ts': text });
      utimesSync(join(root, 'a.ts'), 1000, 1000);
    };
    writeAtFixedTime('one\n');
    commit(root);
    writeAtFixedTime('two\n');
    utimesSync(join(root, '.git/index'), 1000, 1000);
    expect(await rowsIn(root)).toEqual(['modified a.ts -1,1 +1,1']);
  });

  it('sees a move that is not staged, and writes nothing to the repository', async () => {
    const root = newRepository({ 'a.ts': TEN, 'touched.ts': 'x\n' });
    git(root, 'config', 'core.splitIndex', 'true');
    git(root, 'update-index', '--split-index');
    write(root, { 'a.ts': null, 'lib/b.ts': TEN_EDITED });
    utimesSync(join(root, 'touched.ts'), 1000, 1000);
    const gitFolder = () =>
      readdirSync(join(root, '.git'), { recursive: true, encoding: 'utf8' })
        .map((path) => join(root, '.git', path))
        .map((path) => [path, statSync(path).isFile() && readFileSync(path, 'hex')]);
    const before = gitFolder();
    expect(await rowsIn(root)).toEqual([`renamed a.ts -> lib/b.ts ${TWO_HUNKS}`]);
    expect(gitFolder()).toEqual(before);
  });

  it('compares a file that left the index but not the disk', async () => {
    const root = newRepository({ 'a.ts': TEN, 'b.ts': 'same\n' });
    git(root, 'rm', '--cached', 'a.ts', 'b.ts');
    write(root, { 'a.ts': TEN_EDITED });
    expect(await rowsIn(root)).toEqual([`modified a.ts ${TWO_HUNKS}`]);
  });

  it.each(['--assume-unchanged', '--skip-worktree'])('sees an edit that %s hides from git', async (flag) => {
    const root = newRepository({ 'a.ts': TEN, 'same.ts': 'x\n' });
    git(root, 'update-index', flag, 'a.ts', 'same.ts');
    write(root, { 'a.ts': TEN_EDITED });
    expect(await rowsIn(root)).toEqual([`modified a.ts ${TWO_HUNKS}`]);
  });

  it('sees a file become a folder', async () => {
    const root = newRepository({ lib: 'one\n' });
    write(root, { lib: null });
    write(root, { 'lib/a.ts': TEN });
    expect(await rowsIn(root)).toEqual(['deleted lib -1,1 +0,0', 'added lib/a.ts -0,0 +1,10']);
  });

  it('gives paths from the root when run in a subfolder', async () => {
    const root = newRepository({ 'a.ts': TEN, 'pkg/b.ts': '' });
    git(root, 'config', 'diff.relative', 'true');
    write(root, { 'a.ts': TEN_EDITED, 'c.ts': '' });
    expect(await rowsIn(join(root, 'pkg'))).toEqual([`modified a.ts ${TWO_HUNKS}`, 'added c.ts']);
  });

  it('does not take files outside a sparse checkout for deleted', async () => {
    const root = newRepository({ 'in/a.ts': TEN, 'out/b.ts': TEN });
    git(root, 'switch', '-c', 'feature');
    commit(root, { 'out/b.ts': TEN_EDITED });
    git(root, 'sparse-checkout', 'set', '--cone', '--sparse-index', 'in');
    write(root, { 'in/new.ts': '' });
    const change = await changeIn(root, { baseRef: 'main' });
    expect(rows(change.files)).toEqual(['added in/new.ts', `modified out/b.ts ${TWO_HUNKS}`]);
    expect((await change.after.read(['out/b.ts'])).get('out/b.ts')).toBe(TEN_EDITED);
  });
});

describe('the index', () => {
  it('ignores what is not staged', async () => {
    const root = newRepository({ 'a.ts': TEN });
    write(root, { 'a.ts': TEN_EDITED });
    git(root, 'add', 'a.ts');
    write(root, { 'a.ts': 'later\n', 'untracked.ts': '', 'intended.ts': 'x\n' });
    git(root, 'add', '--intent-to-add', 'intended.ts');
    const change = await changeIn(root, { staged: true });
    expect(rows(change.files)).toEqual([`modified a.ts ${TWO_HUNKS}`]);
    expect((await change.after.read(['a.ts'])).get('a.ts')).toBe(TEN_EDITED);
  });

  it('is the one that a hook names, even from a subfolder', async () => {
    const root = newRepository({ 'pkg/a.ts': TEN });
    write(root, { 'pkg/a.ts': TEN_EDITED });
    git(root, 'add', '.');
    renameSync(join(root, '.git/index'), join(root, '.git/next-index'));
    git(root, 'read-tree', 'HEAD');
    vi.stubEnv('GIT_INDEX_FILE', '.git/next-index');
    expect(await rowsIn(join(root, 'pkg'), { staged: true })).toEqual([`modified pkg/a.ts ${TWO_HUNKS}`]);
  });
});

describe('a merge in progress', () => {
  function conflicted() {
    const root = newRepository({ 'a.ts': 'base\n' });
    git(root, 'branch', 'feature');
    commit(root, { 'a.ts': 'theirs\n', 'theirs.ts': 'x\n' });
    git(root, 'switch', 'feature');
    commit(root, { 'a.ts': 'ours\n' });
    expect(() => git(root, '-c', 'merge.conflictStyle=merge', 'merge', 'main')).toThrow();
    return root;
  }

  it("gives the conflicted file once, and none of the base branch's work", async () => {
    const change = await changeIn(conflicted(), { baseRef: 'main' });
    expect(rows(change.files)).toEqual(['modified a.ts -0,0 +1,3 -1,0 +5,1']);
    expect(change.after.files).toEqual(['a.ts', 'theirs.ts']);
  });

  it('has no staged change to give', async () => {
    await expect(changeIn(conflicted(), { staged: true })).rejects.toThrow(/conflicts in a\.ts\. Resolve/);
  });
});

describe('the base', () => {
  function diverged() {
    const root = newRepository({ 'a.ts': TEN });
    const base = git(root, 'rev-parse', 'HEAD');
    git(root, 'branch', 'feature');
    commit(root, { 'later.ts': 'x\n' });
    git(root, 'switch', 'feature');
    return { root, base, head: commit(root, { 'a.ts': TEN_EDITED }) };
  }

  it.each(['main', 'main...HEAD', 'main...'])('is the merge base with %s', async (baseRef) => {
    const { root, base, head } = diverged();
    const change = await changeIn(root, { baseRef });
    expect(change).toMatchObject({ baseRef, baseCommit: base, analysedCommit: head });
    expect(rows(change.files)).toEqual([`modified a.ts ${TWO_HUNKS}`]);
  });

  it('says what is wrong with a ref', async () => {
    const root = cloneOf(diverged().root);
    const problems = {
      nope: /"nope" names no commit.*fetch it/,
      main: /Did you mean "origin\/main"/,
      'HEAD~9': /names no commit/,
      '--output=x': /names no commit/,
      'main..HEAD': /is a range.*such as "main"/,
      'HEAD\nHEAD': /is not a ref/,
      '': /is not a ref/,
    };
    for (const [baseRef, message] of Object.entries(problems)) {
      await expect(changeIn(root, { baseRef })).rejects.toThrow(message);
    }
  });

  it('says how to deepen a shallow clone', async () => {
    const root = cloneOf(diverged().root, '--depth=1', '--no-single-branch');
    await expect(changeIn(root, { baseRef: 'origin/main' })).rejects.toThrow(/merge base.*git fetch --unshallow/);
  });

  it('refuses unrelated history', async () => {
    const root = newRepository({ 'a.ts': TEN });
    git(root, 'switch', '--orphan', 'other');
    commit(root, { 'b.ts': '' });
    await expect(changeIn(root, { baseRef: 'main' })).rejects.toThrow(/no commit in common/);
  });

  it.each(['sha1', 'sha256'])('is nothing before the first commit (%s)', async (format) => {
    const root = scratchFolder();
    git(root, 'init', `--object-format=${format}`);
    write(root, { 'a.ts': TEN });
    const change = await changeIn(root);
    expect(change).toMatchObject({ baseCommit: null, analysedCommit: null, before: { files: [] } });
    expect(rows(change.files)).toEqual(['added a.ts -0,0 +1,10']);
    expect(await rowsIn(root, { staged: true })).toEqual([]);
  });
});

describe("the user's git", () => {
  it('cannot change the result by its settings, attributes or environment', async () => {
    const root = newRepository({ 'a.ts': TEN, 'b.py': TEN_EDITED, '.gitattributes': '*.ts binary\n*.py diff=cut\n' });
    write(root, { 'a.ts': null, 'moved.ts': TEN_EDITED.replace('step1 ', 'first '), 'b.py': TEN });
    const settings = `
      [color]
        ui = always
      [core]
        ignoreStat = true
        abbrev = 5
      [diff]
        renames = false
        noprefix = true
        interHunkContext = 9
        external = false
        orderFile = missing
        autoRefreshIndex = false
      [diff "cut"]
        textconv = tail -n +2
    `;
    const home = scratchFolder();
    write(home, { '.gitconfig': settings });
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, '.gitconfig'));
    vi.stubEnv('GIT_CONFIG_PARAMETERS', "'diff.interhunkcontext=9'");
    vi.stubEnv('GIT_DIFF_OPTS', '-u5');
    vi.stubEnv('GIT_EXTERNAL_DIFF', 'false');
    expect(await rowsIn(root)).toEqual([
      `modified b.py ${TWO_HUNKS}`,
      `renamed a.ts -> moved.ts -1,1 +1,1 ${TWO_HUNKS}`,
    ]);
  });

  it.runIf(isPosix)('starts no hook or file monitor', async () => {
    const root = newRepository({ 'a.ts': TEN });
    const marks = scratchFolder();
    const hook = join(root, '.git/hooks/post-index-change');
    write(root, { '.git/hooks/post-index-change': `#!/bin/sh\ntouch '${marks}/ran'\n`, 'new.ts': '' });
    chmodSync(hook, 0o755);
    git(root, 'config', 'core.fsmonitor', hook);
    await changeIn(root);
    expect(readdirSync(marks)).toEqual([]);
  });

  it('may check files out with CRLF', async () => {
    const root = newRepository({ 'a.ts': TEN });
    git(root, 'config', 'core.autocrlf', 'true');
    write(root, { 'a.ts': TEN_EDITED.replaceAll('\n', '\r\n') });
    expect(await rowsIn(root)).toEqual([`modified a.ts ${TWO_HUNKS}`]);
  });
});

describe('odd files', () => {
  it('keeps their names', async () => {
    const onlyPosix = ['"q".ts', 'back\\slash.ts', 'line\nbreak.ts', 'tab\t.ts', ':(glob)*.ts'];
    const names = [' lead.ts', '-dash.ts', 'a b.ts', '[id].ts', '価格.ts', ...(isPosix ? onlyPosix : [])].sort();
    const root = newRepository(Object.fromEntries(names.map((name) => [name, TEN])));
    write(root, Object.fromEntries(names.map((name) => [name, TEN_EDITED])));
    expect(await rowsIn(root)).toEqual(names.map((name) => `modified ${name} ${TWO_HUNKS}`));
  });

  it('gives no hunks for binary or oversized ones', async () => {
    const root = newRepository({ 'a.png': 'a\0', 'was-binary.ts': '\0', 'big.js': 'x\n' });
    write(root, { 'a.png': 'b\0', 'was-binary.ts': 'x\n', 'big.js': 'x'.repeat(SOURCE_LIMIT_BYTES + 1) });
    const expected = ['modified a.png (not text)', 'modified big.js (not text)', 'modified was-binary.ts -0,0 +1,1'];
    expect(await rowsIn(root)).toEqual(expected);
    git(root, 'add', '.');
    expect(await rowsIn(root, { staged: true })).toEqual(expected);
  });

  it('sees an edit to bytes that are not UTF-8', async () => {
    const root = newRepository({ 'a.py': Buffer.from('x\ns = "é"\n', 'latin1') });
    write(root, { 'a.py': Buffer.from('x\ns = "è"\n', 'latin1') });
    expect(await rowsIn(root)).toEqual(['modified a.py -2,1 +2,1']);
  });

  it.runIf(isPosix)('lists links and changes of mode without hunks', async () => {
    const root = newRepository({ 'run.sh': 'x\n', 'was-file': 'x\n' });
    chmodSync(join(root, 'run.sh'), 0o755);
    write(root, { 'was-file': null });
    for (const link of ['link', 'was-file']) symlinkSync('run.sh', join(root, link));
    expect(await rowsIn(root)).toEqual(['added link (not text)', 'modified run.sh', 'modified was-file (not text)']);
  });

  it('lists a submodule as one entry, and passes over a nested repository', async () => {
    const root = newRepository({});
    git(root, 'init', 'sub');
    commit(join(root, 'sub'), { 'a.ts': TEN });
    commit(root);
    commit(join(root, 'sub'), { 'a.ts': TEN_EDITED });
    git(root, 'init', 'nested');
    write(root, { 'nested/b.ts': '' });
    git(root, 'config', 'diff.ignoreSubmodules', 'all');
    const change = await changeIn(root);
    expect(rows(change.files)).toEqual(['modified sub (not text)']);
    expect(change.after.files).toEqual([]);
  });
});

describe('two commits', () => {
  it('are compared whatever the work tree holds', async () => {
    const root = newRepository({ 'a.ts': TEN });
    const head = commit(root, { 'a.ts': null, 'b.ts': TEN_EDITED });
    write(root, { 'b.ts': 'later\n' });
    const repository = await openRepository(root);
    const change = await readCommitChange(repository, { base: 'HEAD~', head: 'HEAD', baseRef: 'main' });
    expect(change).toMatchObject({
      baseRef: 'main',
      baseCommit: git(root, 'rev-parse', 'HEAD~'),
      analysedCommit: head,
    });
    expect(rows(change.files)).toEqual([`renamed a.ts -> b.ts ${TWO_HUNKS}`]);
    expect((await change.after.read(['b.ts'])).get('b.ts')).toBe(TEN_EDITED);
    expect(rows(await diffCommits(repository, head, 'HEAD~'))).toEqual([`renamed b.ts -> a.ts ${TWO_HUNKS}`]);
  });

  it('give every file as new when there is no base', async () => {
    const repository = await openRepository(newRepository({ 'a.ts': TEN }));
    const change = await readCommitChange(repository, { base: null, head: 'HEAD', baseRef: 'main' });
    expect(rows(change.files)).toEqual(['added a.ts -0,0 +1,10']);
  });

  it('are compared in a clone that fetches contents on demand', async () => {
    const origin = newRepository({ 'a.ts': TEN });
    commit(origin, { 'a.ts': TEN_EDITED });
    const repository = await openRepository(cloneOf(origin, '--filter=blob:none'));
    expect(rows(await diffCommits(repository, 'HEAD~', 'HEAD'))).toEqual([`modified a.ts ${TWO_HUNKS}`]);
  });
});
