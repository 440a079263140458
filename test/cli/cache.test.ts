// Cached, parallel and partial runs give the same bytes as a plain one.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { editModules, generateRepository } from '../bench/generate.mjs';
import { runCli } from '../support/cli.ts';
import { git, scratchFolder, write } from '../support/repository.ts';

function mixedRepository() {
  const [root, cache] = [scratchFolder(), scratchFolder()];
  cpSync('fixtures/calculator', join(root, 'calculator'), { recursive: true });
  const modules = generateRepository(root, 100);
  editModules(root, modules.slice(0, 3));
  write(root, { 'broken.py': 'def broken(:\n', 'deep.js': `${'['.repeat(50_000)}${']'.repeat(50_000)}` });
  const report = (flags = [], env = {}) => {
    const run = runCli(root, ['report', '--format', 'json', ...flags], { env: { TESTREACH_CACHE_DIR: cache, ...env } });
    expect(run.status, run.stderr).toBe(0);
    return run.stdout;
  };
  const parts = () =>
    readdirSync(cache).flatMap((folder) => readdirSync(join(cache, folder)).map((part) => join(cache, folder, part)));
  return { root, modules, report, parts };
}

it('gives the same report cold, warm, stale and corrupt', () => {
  const { root, modules, report, parts } = mixedRepository();
  const plain = report(['--no-cache']);
  expect(parts()).toEqual([]);
  const status = git(root, 'status', '--porcelain', '--ignored');
  expect([report(), report()]).toEqual([plain, plain]);
  expect(parts().length).toBeGreaterThan(1);
  expect(git(root, 'status', '--porcelain', '--ignored')).toBe(status);

  // Still valid JSON, so only the checksum can tell.
  for (const part of parts()) writeFileSync(part, readFileSync(part, 'utf8').replaceAll('"call"', '"read"'));
  expect(report()).toBe(plain);

  editModules(root, modules.slice(3, 5));
  expect(report()).toBe(report(['--no-cache']));
  expect(report()).not.toBe(plain);
});

it('gives the same report with worker threads, and with a cache that cannot be written', () => {
  const { root, report } = mixedRepository();
  const plain = report(['--no-cache']);
  expect(report([], { TESTREACH_THREADS: '2' })).toBe(plain);
  expect(report([], { TESTREACH_CACHE_DIR: join(root, 'package.json') })).toBe(plain);
});
