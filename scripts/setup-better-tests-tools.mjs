// Installs into .tools/better-tests the mutation and property-testing tools that the tests in test/tools run. It needs
// Python, cargo and npm. A folder is installed again only when its commands change.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** For each folder, the commands that fill it. They run inside it. */
const INSTALLS = {
  python: [
    'python3 -m venv .',
    'bin/pip install --quiet mutmut==3.10.0 pytest==9.2.0 hypothesis==6.177.3',
    'bin/pip install --quiet crosshair-tool==0.0.117 icontract==2.7.3 deal==4.24.6',
  ],
  // Stryker 10 needs Node 22.
  node: [
    'npm install --prefix . --silent --no-audit --no-fund --save-exact @stryker-mutator/core@9.6.1 ' +
      '@stryker-mutator/vitest-runner@9.6.1 vitest@4.1.12 vite@7.3.8 fast-check@4.11.1',
  ],
  // A debug build compiles much faster, and is no slower in use because the tool mostly waits for cargo.
  cargo: ['cargo install --quiet --locked --debug --root . cargo-mutants@27.1.0'],
};

for (const [name, commands] of Object.entries(INSTALLS)) {
  const folder = fileURLToPath(new URL(`../.tools/better-tests/${name}`, import.meta.url));
  const stamp = join(folder, 'commands.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === commands.join('\n')) continue;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const command of commands) run(command, folder);
  writeFileSync(stamp, commands.join('\n'));
}

function run(command, cwd) {
  const [program, ...args] = command.split(' ');
  const { status, error } = spawnSync(program, args, { cwd, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`Could not run "${command}".${error ? ` Install ${program} and put it on PATH.` : ''}`);
  process.exit(1);
}
