// Installs into .tools/ what the tests in test/tools need beyond Node and git. To add a tool, add it to a row.
// It needs micromamba, Python and npm. A folder is installed again only when its row changes.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const RECORDED_WITH = ['pytest-xdist==3.8.0', 'pytest-cov==7.1.0', 'freezegun==1.5.5', 'pyfakefs==5.10.2'];

/** For each folder of .tools/, its installer and its packages. The tests have `path/bin` on their PATH. */
const ENVIRONMENTS = {
  path: [conda, 'actionlint=1.7.12', 'shellcheck=0.11.0', 'llvm-tools=22.1.2'],
  // What GitHub runs the Action on. It is apart, so that it does not displace the Node under test.
  node24: [conda, 'nodejs=24'],
  'runners/node': [
    npm,
    'vitest@4.1.12',
    'vite@7.3.8',
    '@vitest/coverage-v8@4.1.12',
    'jest@30.5.2',
    'jest-junit@17.0.0',
    'mocha@12.0.3',
    'ava@6.4.1',
    '@playwright/test@1.66.1',
    'tsx@4.23.16',
    'bun@1.5.0',
    'husky@9.1.7',
  ],
  // The versions before those, and what the recorders must work with.
  'runners/node-older': [
    npm,
    'vitest@3.2.7',
    'vite@7.3.8',
    '@vitest/coverage-v8@3.2.7',
    '@vitest/coverage-istanbul@3.2.7',
    'jsdom@26.1.0',
    'jest@29.7.0',
    'ts-jest@29.4.16',
    'typescript@5.9.3',
    'ts-node@10.9.2',
    'mocha@10.8.2',
    'c8@10.1.3',
    'nyc@17.1.0',
  ],
  'runners/components': [
    npm,
    'vitest@4.1.12',
    'vite@7.3.8',
    '@vitest/coverage-v8@4.1.12',
    'vue@3.5.48',
    '@vitejs/plugin-vue@6.1.2',
    'svelte@5.63.1',
    '@sveltejs/vite-plugin-svelte@6.2.4',
  ],
  'runners/python': [
    pip,
    'pytest==9.2.0',
    'pytest-cov==7.1.0',
    'pre-commit==4.7.0',
    'Django==5.2.20',
    'pytest-django==4.14.0',
  ],
  // The Python recorder uses sys.setprofile before 3.12, and sys.monitoring since.
  'runners/python3.9': [condaPython, 'python=3.9', 'pytest==7.4.4', 'Django==4.2.*', ...RECORDED_WITH],
  'runners/python3.14': [condaPython, 'python=3.14', 'pytest==9.2.0', 'Django==6.0.*', ...RECORDED_WITH],
  // The tests have `go/bin` at the end of their PATH.
  go: [goTools, 'go-nocgo=1.26', 'gotest.tools/gotestsum@v1.13.0', 'github.com/jstemmer/go-junit-report/v2@v2.1.0'],
  ruff: [pip, 'ruff==0.17.8'],
};

for (const [name, [install, ...packages]] of Object.entries(ENVIRONMENTS)) {
  const folder = fileURLToPath(new URL(`../.tools/${name}`, import.meta.url));
  const stamp = join(folder, 'packages.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join('\n')) continue;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  install(folder, packages);
  writeFileSync(stamp, packages.join('\n'));
}

function conda(folder, packages) {
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge', ...packages]);
}

function condaPython(folder, [python, ...packages]) {
  conda(folder, [python, 'pip']);
  run(join(folder, 'bin/pip'), ['install', '--quiet', '--disable-pip-version-check', ...packages]);
}

/** Go itself is installed only if it is not on PATH. */
function goTools(folder, [toolchain, ...programs]) {
  const isInstalled = spawnSync('go', ['version']).status === 0;
  if (!isInstalled) conda(folder, [toolchain]);
  const bin = join(folder, 'bin');
  for (const program of programs) run(isInstalled ? 'go' : join(bin, 'go'), ['install', program], { GOBIN: bin });
}

function npm(folder, packages) {
  run('npm', ['install', '--prefix', folder, '--loglevel=error', '--no-audit', '--no-fund', ...packages]);
}

function pip(folder, packages) {
  run('python3', ['-m', 'venv', folder]);
  run(join(folder, 'bin/pip'), ['install', '--quiet', '--disable-pip-version-check', ...packages]);
}

function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (status === 0) return;
  console.error(
    `Could not run "${program} ${args.join(' ')}".${error ? ` Install ${program} and put it on PATH.` : ''}`,
  );
  process.exit(1);
}
