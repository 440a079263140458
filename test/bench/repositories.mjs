// The repositories that the benchmarks edit. Each is handed over with no uncommitted change.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FLASK, HOME } from './tools.mjs';

const SETTINGS = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0'];

const git = (cwd, ...args) => execFileSync('git', [...SETTINGS, ...args], { cwd, stdio: ['ignore', 'ignore', 'pipe'] });

/** The files that `generate(save)` gives. The repository of an earlier invocation is used if it has the same ones. */
export function generatedRepository(name, generate) {
  const hash = createHash('sha256');
  generate((path, text) => hash.update(`${path}\0${text}\0`));
  const [root, wanted] = [join(HOME, 'work', name), hash.digest('hex')];
  const stamp = join(root, '.git/generated.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) {
    git(root, 'reset', '--hard');
    return settled(root);
  }
  freshFolder(name);
  generate((path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  });
  commitAll(root);
  writeFileSync(stamp, wanted);
  return settled(root);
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
  return [zod, flask].map(settled);
}

/** The checkout itself is never edited. */
export function copyOf(checkout) {
  const folder = freshFolder(basename(checkout));
  git(HOME, 'clone', '--shared', checkout, folder);
  return settled(folder);
}

function freshFolder(name) {
  const folder = join(HOME, 'work', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

function commitAll(root) {
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Generate']]) git(root, ...args);
}

/** Git reads a file again on every run if it was written in the same second as git's index, which is rare in real use. */
function settled(root) {
  execFileSync('sleep', ['1']);
  git(root, 'update-index', '--refresh', '--force-write-index');
  return root;
}
