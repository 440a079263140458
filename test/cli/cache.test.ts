// The index is a cache. Whatever state it is in, and however many threads run, the report has the same bytes.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { generatePackages, modulesOf } from '../bench/generate.mjs';
import { dist, runCli } from '../support/cli.ts';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';

const REPORT = ['report', '--format', 'json'];

function mixedRepository() {
  const files = {};
  generatePackages((path, text) => Object.assign(files, { [path]: text }), 100);
  const [root, cache] = [newRepository(files), scratchFolder()];
  cpSync('fixtures/calculator', join(root, 'calculator'), { recursive: true });
  commit(root);
  const edit = (from, to) => {
    for (const { file: path } of modulesOf(100).slice(from, to))
      write(root, { [path]: files[path].replace('total = 0', 'total = 1') });
  };
  edit(0, 3);
  write(root, { 'broken.py': 'def broken(:\n', 'deep.js': `${'['.repeat(50_000)}${']'.repeat(50_000)}` });
  const report = (flags = [], env = {}) => {
    const run = runCli(root, [...REPORT, ...flags], { env: { TESTREACH_CACHE_DIR: cache, ...env } });
    expect(run.status, run.stderr).toBe(0);
    return run.stdout;
  };
  const indexes = () => readdirSync(cache).flatMap((name) => (name.startsWith('index-') ? join(cache, name) : []));
  return { root, cache, edit, report, indexes };
}

it('gives the same report cold, warm and stale, and rewrites the index only if much has changed', () => {
  const { root, edit, report, indexes } = mixedRepository();
  const plain = report(['--no-cache']);
  expect(indexes()).toEqual([]);
  const status = git(root, 'status', '--porcelain', '--ignored');
  expect([report(), report()]).toEqual([plain, plain]);
  expect(git(root, 'status', '--porcelain', '--ignored')).toBe(status);

  const [index] = indexes();
  const written = statSync(index).mtimeMs;
  edit(3, 5);
  const edited = report();
  expect(edited).toBe(report(['--no-cache']));
  expect(edited).not.toBe(plain);
  expect(statSync(index).mtimeMs).toBe(written);
  edit(5, 30);
  report();
  expect(statSync(index).mtimeMs).toBeGreaterThan(written);
});

it('replaces an index that is damaged', () => {
  const { report, indexes } = mixedRepository();
  const plain = report();
  const [index] = indexes();
  const whole = readFileSync(index);
  // The first is still well formed, so only the checksum can tell.
  const renamed = Buffer.from(whole.toString('latin1').replaceAll('"source"', '"prose" '), 'latin1');
  for (const damaged of [renamed, whole.subarray(0, whole.length / 2), Buffer.alloc(0)]) {
    writeFileSync(index, damaged);
    expect(report()).toBe(plain);
    expect(readFileSync(index).equals(whole)).toBe(true);
  }
});

it('gives the same report with worker threads, and with a cache that cannot be written', () => {
  const { root, report } = mixedRepository();
  const plain = report(['--no-cache']);
  expect([report([], { TESTREACH_THREADS: '3' }), report()]).toEqual([plain, plain]);
  expect(report([], { TESTREACH_CACHE_DIR: join(root, 'package.json') })).toBe(plain);
});

it('gives each of several runs at once its own report', async () => {
  const { root, cache, report, indexes } = mixedRepository();
  write(root, { 'other.yml': 'exclude: [calculator/**]' });
  const variants = [[], ['--config', 'other.yml'], []];
  const options = { cwd: root, env: { ...process.env, TESTREACH_CACHE_DIR: cache } };
  const start = (flags) => promisify(execFile)(process.execPath, [join(dist, 'cli.js'), ...REPORT, ...flags], options);
  const outputs = (await Promise.all(variants.map(start))).map(({ stdout }) => stdout);
  expect(outputs).toEqual(variants.map((flags) => report([...flags, '--no-cache'])));
  expect(outputs[0]).not.toBe(outputs[1]);
  expect(indexes()).toHaveLength(1);
  expect(report()).toBe(outputs[0]);
});

it('deletes its own files once they have not been used for 30 days', () => {
  const [root, cache] = [newRepository({ 'a.js': '' }), scratchFolder()];
  const paths = [`index-${'a'.repeat(32)}`, `facts-${'a'.repeat(32)}`, `index-${'b'.repeat(32)}`, 'notes'].map((name) =>
    join(cache, name),
  );
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  for (const [position, path] of paths.entries()) {
    if (position === 1) mkdirSync(path);
    else writeFileSync(path, '');
    utimesSync(path, daysAgo(position === 2 ? 29 : 31), daysAgo(31));
  }
  runCli(root, ['risk'], { env: { TESTREACH_CACHE_DIR: cache } });
  expect(paths.map(existsSync)).toEqual([false, false, true, true]);
});
