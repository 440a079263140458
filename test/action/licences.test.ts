// Nothing is bundled without a licence.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { licenceNotices } from '../../scripts/licences.mjs';
import { dist } from '../support/cli.ts';
import { scratchFolder, write } from '../support/repository.ts';

function noticesOf(license, files = {}) {
  const root = scratchFolder();
  write(join(root, 'node_modules/pad'), {
    'package.json': JSON.stringify({ name: 'pad', version: '1.0.0', license }),
    ...files,
  });
  return licenceNotices(root, { outputs: { 'index.js': { inputs: { 'node_modules/pad/index.js': {} } } } });
}

it.each([undefined, 'UNLICENSED', 'SEE LICENSE IN terms.txt'])('refuses %s with no licence file', (license) => {
  expect(() => noticesOf(license)).toThrow('pad 1.0.0 has no licence');
});

it('accepts a named licence, or a licence file', () => {
  expect(noticesOf('MIT')).toContain('spdx.org/licenses/MIT');
  expect(noticesOf(undefined, { LICENSE: 'Use it freely.' })).toContain('Use it freely.');
});

it('the build has the artifact client without `buffers`', () => {
  const notices = readFileSync(join(dist, 'licenses.txt'), 'utf8');
  expect(notices).toMatch(/^@actions\/artifact \d/m);
  expect(notices).not.toMatch(/^buffers \d/m);
});
