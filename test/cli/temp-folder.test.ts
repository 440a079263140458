// The temporary folder that the environment names may not exist.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { newRepository } from '../support/repository.ts';

it('names a missing temporary folder, and the cure', () => {
  const root = newRepository({ 'a.js': '' });
  const missing = join(root, 'missing');
  const { status, stderr } = runCli(root, ['changed'], { env: { TMPDIR: missing, TEMP: missing } });
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^testreach: Cannot create a temporary folder in .*missing \(ENOENT\).* set (TMPDIR|TEMP) .*\n$/,
  );
});
