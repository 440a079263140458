import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CONFIG_LIMIT_BYTES, defaultConfig, loadConfig } from '../../src/repo/config.ts';
import { InputError } from '../../src/support/errors.ts';
import { scratchFolder, write } from '../support/repository.ts';

function load(content: string | Buffer, file = '.github/testreach.yml') {
  const root = scratchFolder();
  write(root, { [file]: content, 'src/café/a.ts': '', 'tests/a.ts': '' });
  return loadConfig({ root });
}

it('has defaults for no file, an empty file and an empty key', async () => {
  expect(await loadConfig({ root: scratchFolder() })).toEqual(defaultConfig);
  expect(await load('# Nothing yet.\n')).toEqual(defaultConfig);
  expect(await load('exclude:\ndetect_spawns:\n')).toEqual(defaultConfig);
  expect(defaultConfig).toMatchObject({ source_roots: [], detect_spawns: false });
});

it('normalises roots and globs, and takes a string for a list', async () => {
  const text =
    "source_roots: [./src/, 'src\\café', .]\ntest_roots: /tests\nexclude: ./vendor/**\ndetect_spawns: true\n";
  expect(await load(text, '.github/testreach.yaml')).toEqual({
    ...defaultConfig,
    source_roots: ['src', 'src/café', '.'],
    test_roots: ['tests'],
    exclude: ['vendor/**'],
    detect_spawns: true,
  });
});

it.each([
  ['a byte order mark and CRLF', '\uFEFFexclude:\r\n  - a\r\n'],
  ['CR alone', '# Note\rexclude:\r  - a\r'],
  ['a comment in another encoding', Buffer.from('# café\nexclude: a\n', 'latin1')],
])('reads a file with %s', async (_, content) => {
  expect((await load(content)).exclude).toEqual(['a']);
});

it.each([
  ['sourceRoots: src', /unknown key "sourceRoots"\. Did you mean "source_roots"\?/],
  ['test_root: tests', /Did you mean "test_roots"\?/],
  ['source_roots: lib', /source_roots names "lib", which does not exist/],
  ['test_roots: ..', /outside the repository/],
  ['exclude: [1]', /exclude must be a string or a list of strings/],
  ['exclude: [""]', /exclude must not contain an empty entry/],
  ['exclude: ["!src/**"]', /exclude cannot contain a glob that starts with "!"/],
  ['exclude:\n  - !src/**', /not valid YAML/],
  ['detect_spawns: maybe', /detect_spawns must be true or false/],
  ['mutmut_max_survivors: -1', /mutmut_max_survivors must be a whole number/],
  ['mutmut_min_score: 80%', /mutmut_min_score must be a number from 0 to 100/],
  ['ratchet_baseline_path: [a]', /ratchet_baseline_path must be a path/],
  ['mutmut_args: [--max-children]', /mutmut_args must be a list of strings that starts with "run"/],
  ['- src', /key: value/],
  ['exclude: a\nexclude: b', /not valid YAML.*line 2/],
  ['exclude:\n  - **/a.ts', /starts with \* in quotes/],
  [Buffer.from('exclude: café', 'latin1'), /Save the file as UTF-8/],
  [Buffer.from('\uFEFFexclude: a', 'utf16le'), /Save it as UTF-8/],
])('refuses %j', async (content, message) => {
  const error = await load(content).catch((caught) => caught);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^Cannot use the configuration \.github\/testreach\.yml: /);
  expect(error.message).toMatch(message);
});

it('refuses a file past the limit', async () => {
  await expect(load('#'.repeat(CONFIG_LIMIT_BYTES + 1))).rejects.toThrow(/limit of 256 KiB/);
});

it('reads a named file, which must exist inside the repository', async () => {
  const [root, outside] = [scratchFolder(), scratchFolder()];
  write(root, { 'ci/reach.yml': 'exclude: a' });
  write(outside, { 'testreach.yml': 'exclude: a' });
  expect((await loadConfig({ root }, 'ci/reach.yml')).exclude).toEqual(['a']);
  await expect(loadConfig({ root }, 'nope.yml')).rejects.toThrow(/does not exist/);
  symlinkSync(outside, join(root, '.github'), 'junction');
  await expect(loadConfig({ root })).rejects.toThrow(/outside the repository/);
});

it('does not choose between .yml and .yaml', async () => {
  const root = scratchFolder();
  write(root, { '.github/testreach.yml': '', '.github/testreach.yaml': '' });
  await expect(loadConfig({ root })).rejects.toThrow(/Remove one/);
});
