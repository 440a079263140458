// Files that git or the YAML parser cannot be given as they are.
import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { changedIn } from '../support/engine.ts';
import { newRepository } from '../support/repository.ts';

// Only Linux has file names that are not Unicode.
it.runIf(process.platform === 'linux').each(['latin1', 'utf8'])(
  'a new test with a %s name is added',
  async (encoding) => {
    const root = newRepository({ 'pytest.ini': '[pytest]\n', 'test_a.py': 'def test_a(): pass\n' });
    const name = encoding === 'latin1' ? '/test_caf\xE9.py' : '/test_caf\uFFFD.py';
    writeFileSync(Buffer.concat([Buffer.from(root), Buffer.from(name, encoding)]), 'def test_b(): pass\n');
    const { changed_files, affected_tests, warnings } = await changedIn(root);
    expect(changed_files).toMatchObject([{ file: 'test_caf\uFFFD.py', status: 'added' }]);
    expect(affected_tests).toContain('test_caf\uFFFD.py');
    expect(warnings).toMatchObject([{ id: 'unparsed-source' }]);
  },
);

it.each([
  ['brackets', `exclude: ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['lists', `exclude:\n${'- '.repeat(50_000)}a`],
])('refuses a configuration with deeply nested %s', async (_, text) => {
  const repository = await openRepository(newRepository({ '.github/testreach.yml': text }));
  await expect(loadConfig(repository)).rejects.toThrow('the limit is 100 levels');
});
