// Large libraries are loaded only when needed. Each test deletes some from a copy of the build, and runs that copy.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dist } from '../support/cli.ts';
import { scratchFolder } from '../support/repository.ts';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

function buildWithout(...packages: string[]) {
  const build = scratchFolder();
  cpSync(dist, build, { recursive: true });
  const scripts = readdirSync(build).filter((name) => name.endsWith('.js'));
  for (const name of packages) {
    // esbuild writes each module's path in a comment. The path has a prefix if node_modules is a symbolic link.
    const comment = new RegExp(`^// \\S*node_modules/${name}/`, 'm');
    const holders = scripts.filter((file) => comment.test(readFileSync(join(dist, file), 'utf8')));
    expect(holders, name).not.toEqual([]);
    for (const file of holders) rmSync(join(build, file), { force: true });
  }
  return build;
}

it('starts with no parser and no artifact client', async () => {
  const { run } = await pullRequest();
  const build = buildWithout('@babel/parser', 'web-tree-sitter', '@actions/artifact');
  const { errors } = await run({ comment: 'maybe' }, { build });
  expect(errors).toEqual([expect.stringContaining('"comment" is "maybe"')]);
});

it('reports on JavaScript with no other parser, and with no artifact client if none is asked for', async () => {
  const { run, github } = await pullRequest();
  const { status, warnings } = await run(NO_ARTIFACT, { build: buildWithout('web-tree-sitter', '@actions/artifact') });
  expect([status, warnings]).toEqual([0, []]);
  expect(github.comments[0].body).toContain('2 of 3 changed lines never ran');
});

it('has no simple-git or Octokit in the CLI', () => {
  const [script = ''] = readdirSync(dist).filter((name) => /^cli-.*\.cjs$/.test(name));
  const text = readFileSync(join(dist, script), 'utf8');
  expect(['CommanderError', 'GitConstructError', 'Octokit'].filter((name) => text.includes(name))).toEqual([
    'CommanderError',
  ]);
});
