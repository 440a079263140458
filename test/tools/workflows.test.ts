// Our own workflows, and those that the docs offer, pass actionlint.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newRepository } from '../support/repository.ts';

const read = (path) => readFileSync(path, 'utf8');

/** actionlint checks inputs and outputs only for a local action, so the workflow is made to use this one. */
function lint(workflow) {
  const cwd = newRepository({
    'action.yml': read('action.yml'),
    'dist/index.js': '',
    '.github/workflows/workflow.yml': workflow.replace(/OWNER\/testreach@\S+/g, './'),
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

it('the whole workflows in the README and the docs', () => {
  const pages = ['.', 'docs'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  );
  const workflows = pages.flatMap((page) => read(page).match(/(?<=```yaml\n)[^`]*^jobs:[^`]*/gm) ?? []);
  expect(workflows).not.toEqual([]);
  for (const workflow of workflows) expect(lint(workflow), workflow).toEqual({ status: 0, stdout: '' });
});

it('an input that the Action does not have is caught', () => {
  expect(lint(read('docs/recipes/fork-test.yml').replace('comment:', 'coment:')).stdout).toContain(
    '"coment" is not defined',
  );
});

it('.ci/run passes shellcheck', () => {
  expect(spawnSync('shellcheck', ['.ci/run'], { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
