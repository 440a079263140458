// The demo and the bundle.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dist } from '../support/cli.ts';
import { scratchFolder, write } from '../support/repository.ts';

const script = (name, ...args) => spawnSync(process.execPath, [`scripts/${name}.mjs`, ...args], { encoding: 'utf8' });

it('the demo finds what its pull request leaves to find', () => {
  const { status, stdout } = script('demo');
  expect(status).toBe(0);
  expect(stdout).toContain('4 of 9 measured lines never ran (55.6% covered); no coverage data for 1 changed file');
  expect(stdout).toMatch(/roundTax +src\/cart.ts:7 +0 of 2 +no static caller; never ran/);
  expect(stdout).toMatch(/total +src\/cart.ts:25 +2 of 2 +through checkout/);
  expect(stdout).toContain('2 of 4 test files affected');
});

it('the bundle script empties no folder that holds other files', () => {
  const folder = scratchFolder();
  write(folder, { 'notes.txt': 'Mine.' });
  expect(script('bundle', folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('notes.txt') });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

it('the bundle has a licence notice for every package in it', () => {
  const scripts = readdirSync(dist).filter((name) => name.endsWith('.js'));
  // esbuild heads each module with a comment that gives its path.
  const packages = scripts.flatMap(
    (name) =>
      readFileSync(join(dist, name), 'utf8').match(
        /(?<=^\/\/ \S*node_modules\/)(?!\S*node_modules)(@[^/]+\/)?[^/]+/gm,
      ) ?? [],
  );
  const noticed = readFileSync(join(dist, 'licenses.txt'), 'utf8').match(/^\S+(?= \d+\.\d+\.\S+ \()/gm);
  expect(packages).toContain('@actions/core');
  expect(noticed).toEqual(expect.arrayContaining([...new Set(packages)]));
});
