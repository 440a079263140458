// On Windows, a program from the Microsoft Store is an alias that can be started, although `stat` fails with EACCES.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { scratchFolder } from '../support/repository.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  syncBuiltinESMExports();
});

it("starts the Store's Python, and reports a failed test as a failed test", async () => {
  const folder = scratchFolder();
  const alias = join(folder, 'python.exe');
  fs.writeFileSync(alias, '#!/bin/sh\n[ "$1" = -c ]\n', { mode: 0o755 });
  const { statSync } = fs;
  vi.spyOn(fs, 'statSync').mockImplementation((path, options) => {
    if (path === alias) throw Object.assign(new Error('permission denied'), { code: 'EACCES' });
    return statSync(path, options);
  });
  syncBuiltinESMExports();
  vi.stubEnv('PATH', folder);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');

  const { runTests } = await import('../../src/execute/run-tests.ts');
  const command = { folder: '.', args: ['python', '-m', 'pytest'] };
  expect(await runTests(scratchFolder(), [command], () => {})).toMatchObject({ status: 1, failed: [command] });
});
