// The Action loads its parsers and the artifact client only when it needs them. Here they are not there to be loaded.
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
    const holders = scripts.filter((file) =>
      readFileSync(join(dist, file), 'utf8').includes(`// node_modules/${name}/`),
    );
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
  expect(github.comments[0].body).toContain('1 of 2 changed functions attributed');
});
