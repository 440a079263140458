// Installs the peers, all pinned, into .tools/bench.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const HOME = join(ROOT, '.tools/bench');
export const PYTHON = join(HOME, 'venv/bin/python');

const NPM = ['vitest@4.1.12', 'vite@7.3.8', 'jest@30.2.0', 'zod@3.25.76'];
const PIP = ['diff-cover==9.2.4', 'agent-maintainer==0.1.0b14', 'flit_core==3.12.0'];
export const FLASK = '3.1.2';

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

/** The build that is committed in a revision of this repository. */
export function buildOf(revision) {
  const git = (...args) => execFileSync('git', args, { cwd: ROOT, maxBuffer: 2 ** 30 });
  const commit = String(git('rev-parse', '--verify', '--short', `${revision}^{commit}`)).trim();
  const folder = join(HOME, 'builds', commit);
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input: git('archive', commit, 'dist') });
  return { name: commit, cli: [process.execPath, join(folder, 'dist/cli.js')] };
}
