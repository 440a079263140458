// The command line tool keeps its compiled code between runs.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dist, runCli } from '../support/cli.ts';
import { newRepository, scratchFolder, write } from '../support/repository.ts';

function version(cache: string, build = dist) {
  const env = { ...process.env, TESTREACH_CACHE_DIR: cache };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(build, 'cli.js'), '--version'], { env });
  expect([status, stderr.toString()]).toEqual([0, '']);
  return stdout.toString();
}

it('stops saving after two runs of a command, even if the analysis changed flags of V8', () => {
  const root = newRepository({
    'package.json': '{ "devDependencies": { "jest": "29" }, "jest": { "moduleNameMapper": { "^@/(.*)": "./$1" } } }',
    'a.js': 'exports.a = () => 1;\n',
    'a.test.js': "test('a', () => require('@/a').a());\n",
  });
  const cache = scratchFolder();
  const savedAt = [2, 3, 4].map((value) => {
    write(root, { 'a.js': `exports.a = () => ${value};\n` });
    expect(runCli(root, ['changed'], { env: { TESTREACH_CACHE_DIR: cache } }).stdout).toContain('a.test.js');
    return statSync(join(cache, 'code/cli')).mtimeMs;
  });
  expect(savedAt[1]).not.toBe(savedAt[0]);
  expect(savedAt[2]).toBe(savedAt[1]);
});

it('runs no code that is damaged or cut short', () => {
  const cache = scratchFolder();
  const [expected, entry] = [version(cache), join(cache, 'code/cli')];
  const saved = readFileSync(entry, 'latin1');
  expect(saved).toContain(expected.trim());
  for (const damaged of [saved.replaceAll(expected.trim(), '9.9.9'), saved.slice(0, 1000), '']) {
    writeFileSync(entry, damaged, 'latin1');
    expect(version(cache)).toBe(expected);
  }
});

it('runs no code that was compiled from another script of the same name and length', () => {
  const [cache, build] = [scratchFolder(), scratchFolder()];
  cpSync(dist, build, { recursive: true });
  const first = version(cache, build).trim();
  const second = first.replace(/\d/g, '9');
  const script = join(build, readdirSync(build).find((name) => /^cli-.*\.cjs$/.test(name)) ?? '');
  writeFileSync(script, readFileSync(script, 'utf8').replaceAll(`"${first}"`, `"${second}"`));
  expect(version(cache, build).trim()).toBe(second);
});

it('works when the cache cannot be written', () => {
  const folder = scratchFolder();
  write(folder, { file: '' });
  expect(version(join(folder, 'file'))).toBe(version(folder));
});

it('saves nothing with --no-cache', () => {
  const cache = scratchFolder();
  const { status } = runCli(newRepository({}), ['changed', '--no-cache'], { env: { TESTREACH_CACHE_DIR: cache } });
  expect([status, readdirSync(cache)]).toEqual([0, []]);
});
