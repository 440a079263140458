// Installs into .tools/ what the tests in test/tools need beyond Node and git. To add a tool, add it to a row.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Folders of .tools/ and their conda-forge packages. The tests have `path/bin` on their PATH. */
const ENVIRONMENTS = {
  path: ['actionlint', 'shellcheck'],
  // What GitHub runs the Action on. It is apart, so that it does not displace the Node under test.
  node24: ['nodejs=24'],
};

for (const [name, packages] of Object.entries(ENVIRONMENTS)) {
  const folder = fileURLToPath(new URL(`../.tools/${name}`, import.meta.url));
  const stamp = join(folder, 'packages.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join('\n')) continue;
  rmSync(folder, { recursive: true, force: true });
  install(folder, packages);
  writeFileSync(stamp, packages.join('\n'));
}

function install(folder, packages) {
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge', ...packages];
  const { status, error } = spawnSync('micromamba', args, { stdio: 'inherit' });
  if (status === 0) return;
  const cure = error ? ' Install micromamba and put it on PATH: https://mamba.readthedocs.io' : '';
  console.error(`Could not install ${packages.join(', ')}.${cure}`);
  process.exit(1);
}
