// A manifest, a test or a file name that cannot be decoded gets a warning, and is not taken to be absent.
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changed, changedIn, risk } from '../support/engine.ts';
import { commit, newRepository, write } from '../support/repository.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

it.each([
  ['package.json', 'a.js', utf16('{}'), /not UTF-8/],
  ['tsconfig.json', 'a.ts', `{}${' '.repeat(2 ** 21)}`, /limit of 2 MiB/],
  ['pyproject.toml', 'a.py', Buffer.from('[project]\nname = "café"\n', 'latin1'), /not UTF-8/],
  ['requirements.txt', 'a.py', utf16('pytest\r\n'), /not UTF-8/],
  ['Cargo.toml', 'src/lib.rs', utf16('[package]\nname = "a"\n'), /not UTF-8/],
])('warns of a %s that it cannot decode', async (file, code, content, why) => {
  const { warnings } = await risk({ [file]: content, [code]: '' });
  expect(warnings).toEqual([{ id: 'broken-manifest', file, message: expect.stringMatching(why) }]);
});

it('takes a pytest.ini that it cannot decode to be there', async () => {
  const root = newRepository({
    'pytest.ini': utf16('[pytest]\n'),
    'a.py': 'A = 1\n',
    'test_a.py': 'import a, unittest\nclass T(unittest.TestCase):\n    def test_a(self): a.A\n',
  });
  write(root, { 'a.py': 'A = 2\n' });
  expect((await changedIn(root)).test_command).toMatch(/pytest/);
});

it('selects a test file in UTF-16', async () => {
  const tree = '== a.py\ndef f(): return 1\n';
  const result = await changed(tree, { 'a.py': 'def f(): return 2\n', 'test_a.py': utf16('def test_a(): pass\n') });
  expect(result).toMatchObject({ affected_tests: ['test_a.py'], warnings: [{ id: 'unparsed-source' }] });
});

// Only Linux has file names that are not Unicode.
describe.runIf(process.platform === 'linux')('a test whose name is not UTF-8', () => {
  it.each(['committed', 'untracked'])('is affected and gets a warning, when %s', async (state) => {
    const test = 'from a import f\ndef test_f(): f()\n';
    const root = newRepository({ 'a.py': 'def f(): return 1\n', 'test_a.py': test });
    writeFileSync(Buffer.concat([Buffer.from(root), Buffer.from('/test_café.py', 'latin1')]), test);
    if (state === 'committed') commit(root);
    write(root, { 'a.py': 'def f(): return 2\n' });
    const { affected_tests, test_command, warnings } = await changedIn(root);
    expect(affected_tests).toEqual(['test_a.py', 'test_caf\uFFFD.py']);
    expect(test_command).toMatch(/pytest test_a\.py$/);
    expect(warnings).toContainEqual({
      id: 'unparsed-source',
      file: 'test_caf\uFFFD.py',
      message: expect.stringMatching(/its name is not UTF-8/),
    });
  });
});
