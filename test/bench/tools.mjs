// Installs the peers and the default inputs, all pinned, into .tools/bench.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commitAll } from './generate.mjs';

export const HOME = fileURLToPath(new URL('../../.tools/bench', import.meta.url));
export const PYTHON = join(HOME, 'venv/bin/python');

const NPM = ['vitest@4.1.12', 'vite@7.3.8', 'jest@30.2.0', 'zod@3.25.76'];
const PIP = ['diff-cover==9.2.4', 'agent-maintainer==0.1.0b14', 'flit_core==3.12.0'];
const FLASK = '3.1.2';

const run = (program, ...args) => execFileSync(program, args, { cwd: HOME, stdio: ['ignore', 'ignore', 'inherit'] });

export function installPeers() {
  const [stamp, wanted] = [join(HOME, 'installed.txt'), [...NPM, ...PIP, FLASK].join('\n')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  mkdirSync(HOME, { recursive: true });
  writeFileSync(join(HOME, 'package.json'), '{ "private": true }');
  run('npm', 'install', '--ignore-scripts', ...NPM);
  run('python3', '-m', 'venv', 'venv');
  run(PYTHON, '-m', 'pip', 'install', ...PIP);
  run(PYTHON, '-m', 'pip', 'download', '--no-deps', '--no-build-isolation', '--no-binary', 'flask', `flask==${FLASK}`);
  run('tar', '-xzf', `flask-${FLASK}.tar.gz`);
  writeFileSync(stamp, wanted);
}

export function freshFolder(name) {
  const folder = join(HOME, 'work', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Two packages that are published with their source and their tests. */
export function defaultInputs() {
  const [zod, flask] = [freshFolder('zod'), freshFolder('flask')];
  cpSync(join(HOME, 'node_modules/zod/src'), join(zod, 'src'), { recursive: true });
  writeFileSync(join(zod, 'package.json'), '{ "name": "zod", "type": "module" }');
  const paths = { zod: ['./src'], 'zod/*': ['./src/*'] };
  writeFileSync(join(zod, 'tsconfig.json'), JSON.stringify({ compilerOptions: { paths } }));
  cpSync(join(HOME, `flask-${FLASK}`), flask, { recursive: true });
  for (const root of [zod, flask]) commitAll(root);
  return [zod, flask];
}

/** The checkout itself is never edited. */
export function copyOf(checkout, name) {
  const folder = freshFolder(name);
  run('git', 'clone', '--quiet', '--shared', checkout, folder);
  return folder;
}
