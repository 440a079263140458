// Our own workflows, and those that the docs offer, pass actionlint.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { newRepository } from '../support/repository.ts';

const read = (path) => readFileSync(path, 'utf8');

/** actionlint checks inputs and outputs only for a local action, so the workflow is made to use this one. */
function lint(workflow) {
  const cwd = newRepository({
    'action.yml': read('action.yml'),
    'setup/action.yml': read('setup/action.yml'),
    'dist/index.js': '',
    'dist/setup.js': '',
    '.github/workflows/workflow.yml': workflow.replace(/OWNER\/testreach\/?(\w*)@\S+/g, './$1'),
  });
  const { status, stdout } = spawnSync('actionlint', [], { cwd, encoding: 'utf8' });
  return { status, stdout };
}

const files = ['.github/workflows', 'docs/recipes'].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

it.each(files)('%s', (path) => {
  expect(lint(read(path))).toEqual({ status: 0, stdout: '' });
});

const pages = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const inPages = pages.flatMap((page) => read(page).match(/(?<=```yaml\n)[^`]*^jobs:[^`]*/gm) ?? []);
const recipes = files.filter((path) => path.startsWith('docs/'));

it('the whole workflows in the README and the docs', () => {
  expect(inPages).not.toEqual([]);
  for (const workflow of inPages) expect(lint(workflow), workflow).toEqual({ status: 0, stdout: '' });
});

it('a step that reads a variable names its shell, since in PowerShell `$NAME` is empty', () => {
  const steps = [...inPages, ...recipes.map(read)]
    .flatMap((workflow) => Object.values(parse(workflow).jobs).flatMap((job) => job.steps))
    .filter(({ run }) => /\$\w/.test(run));
  expect(steps).not.toEqual([]);
  expect(steps.filter(({ shell }) => shell !== 'bash')).toEqual([]);
});

it('an input that the Action does not have is caught', () => {
  expect(lint(read('docs/recipes/fork-test.yml').replace('comment:', 'coment:')).stdout).toContain(
    '"coment" is not defined',
  );
});

it('.ci/run passes shellcheck', () => {
  expect(spawnSync('shellcheck', ['.ci/run'], { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
