// The docs' commands that install testreach from git, with a local repository in place of GitHub's.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { dist } from '../support/cli.ts';
import { commit, gitEnv, newRepository, scratchFolder, write } from '../support/repository.ts';

const read = (path) => readFileSync(path, 'utf8');

/** An empty project, and Node 24's npm set to refuse git dependencies, as npm 12 does by default. */
function project() {
  const ours = newRepository({ 'package.json': read('package.json') });
  cpSync(dist, join(ours, 'dist'), { recursive: true });
  commit(ours);
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  write(cwd, { 'package.json': '{}' });
  write(home, { '.npmrc': `allow-git=none\nprefix=${home}\noffline=true\naudit=false\nupdate-notifier=false\n` });
  const env = { ...gitEnv, HOME: home, PATH: resolve('.tools/node24/bin') + delimiter + process.env.PATH };
  const run = (script) => {
    const local = script.replaceAll('github:OWNER/testreach', `git+${pathToFileURL(ours)}`);
    const { status, stderr } = spawnSync('sh', ['-ec', local], { cwd, env, encoding: 'utf8' });
    return status === 0 ? 'ok' : stderr;
  };
  return { cwd, home, run };
}

it("the README's global install", () => {
  const { home, run } = project();
  expect(run('npm install --global github:OWNER/testreach')).toContain('EALLOWGIT');
  expect(run(/^npm install --global .*github:.*/m.exec(read('README.md'))[0])).toBe('ok');
  expect(existsSync(join(home, 'bin/testreach'))).toBe(true);
});

it("the hooks' install, and a later `npm ci`", () => {
  const { run } = project();
  const [script] = /(?<=```sh\n)[^`]*--save-dev[^`]*/.exec(read('docs/running-tests.md'));
  expect(run(`${script}npm ci\nnode_modules/.bin/testreach --version`)).toBe('ok');
});

it("the shards recipe's install", () => {
  const { cwd, run } = project();
  const recipe = read('docs/recipes/shards.yml');
  expect(run(/npm install .*github:OWNER\/testreach/.exec(recipe)[0])).toBe('ok');
  rmSync(join(cwd, 'node_modules'), { recursive: true });
  const step = parse(recipe).jobs.test.steps.find((step) => step.run?.startsWith('npm ci'));
  expect(run(`${step.run}\nnode_modules/.bin/testreach --version`)).toBe('ok');
});
