// The main job from end to end: a pull request gets its five surfaces.
import { cpSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, it } from 'vitest';
import { dist } from '../support/cli.ts';
import { git, scratchFolder } from '../support/repository.ts';
import { annotationsOn, manifest, reportIn } from './runner.ts';
import { changedFiles, NO_ARTIFACT, pullRequest } from './scenario.ts';

it('reports a depth-1 merge checkout whose base has moved, from a build with no node_modules near it', async () => {
  const { origin, github, workspace, run } = await pullRequest();
  const build = scratchFolder();
  cpSync(dist, build, { recursive: true });

  const { status, warnings, annotations, outputs, summary, report } = await run({}, { build });

  expect({ status, warnings, annotations }).toEqual({ status: 0, warnings: [], annotations: [] });
  expect(report.commits).toEqual({ base: origin.main, analysed: origin.merge, head: origin.head });
  expect(changedFiles(report)).toEqual(['src/cart.js']);
  expect(report.coverage.files[0].missed_lines).toEqual([13, 19]);

  const verdict = '2 of 3 changed lines never ran (33.3% covered)';
  const blob = `${github.env.GITHUB_SERVER_URL}/acme/widgets/blob/${origin.head}/src/cart.js`;
  const rows = [
    `| [\`refund\`](${blob}#L15) | 0 of 1, missed [16](${blob}#L16) | no static caller; never ran | unknown |`,
    `| [\`total\`](${blob}#L8) | 1 of 2, missed [10](${blob}#L10) | direct | no assertion found |`,
  ].join('\n');
  expect(github.comments).toHaveLength(1);
  for (const text of [github.comments[0].body, summary]) {
    expect(text).toContain(`### testreach: ${verdict}\n`);
    expect(text).toContain(rows);
    expect(text).toContain(`For commit ${origin.head.slice(0, 7)}`);
  }
  expect(summary).toContain('```mermaid');

  expect(github.checkRuns).toMatchObject([
    {
      name: 'testreach',
      head_sha: origin.head,
      status: 'completed',
      conclusion: 'neutral',
      output: { title: verdict },
    },
  ]);
  expect(annotationsOn(github.checkRuns[0])).toEqual([
    'warning src/cart.js:10-10',
    'warning src/cart.js:16-16',
    'warning src/cart.js:15-15',
    'notice src/cart.js:9-9',
  ]);

  expect(Object.keys(outputs)).toEqual(Object.keys(manifest.outputs));
  expect(outputs).toMatchObject({
    'changed-line-coverage': '33.33',
    'affected-tests': '["test/cart.test.js"]',
    selection: 'some',
    'test-command': expect.stringMatching(/vitest run \S*test\/cart\.test\.js$/),
  });
  expect(JSON.parse(outputs['likely-tests'])[0]).toBe('test/cart.test.js');

  expect(github.artifacts.map(({ name }) => name)).toEqual(['testreach-report']);
  expect(reportIn(github.artifacts[0])).toEqual(report);
  const ajv = new Ajv();
  ajv.validate(JSON.parse(readFileSync('docs/report.schema.json', 'utf8')), report);
  expect(ajv.errors).toBeNull();

  expect(git(workspace, 'rev-parse', 'HEAD')).toBe(origin.merge);
  expect(() => git(workspace, 'cat-file', '-e', origin.fork), 'older history stays unfetched').toThrow();

  github.rerun();
  expect((await run({}, { build })).status).toBe(0);
  expect(github.comments).toHaveLength(1);
});

it('gives no figure, and says why, when there is no coverage report', async () => {
  const { github, run } = await pullRequest({ coverage: null });
  const { status, outputs } = await run(NO_ARTIFACT);
  expect([status, outputs['changed-line-coverage']]).toEqual([0, '']);
  expect(github.comments[0].body).toContain('(no coverage report)');
  expect(github.comments[0].body).not.toContain('%');
  expect(annotationsOn(github.checkRuns[0])).toEqual(['notice src/cart.js:15-15']);
});

it('does not annotate a function that ran, though no static path was found', async () => {
  const { github, run } = await pullRequest({ coverage: 'SF:src/cart.js\nDA:12,1\nDA:13,1\nDA:19,1\nend_of_record\n' });
  await run(NO_ARTIFACT);
  expect(github.comments[0].body).toContain('ran, though no static path was found');
  expect(github.comments[0].body).not.toMatch(/\*\*Next:\*\*.*refund/);
  expect(github.checkRuns[0].annotations).toEqual([]);
});

it("groups a monorepo's comment by package", async () => {
  const source = (value) => `export function get() {\n  return ${value};\n}\n`;
  const base = {
    'package.json': '{ "workspaces": ["packages/*"] }',
    'packages/a/package.json': '{ "name": "a" }',
    'packages/a/src/get.js': source(1),
    'packages/b/package.json': '{ "name": "b" }',
    'packages/b/src/get.js': source(1),
  };
  const change = { 'packages/a/src/get.js': source(2), 'packages/b/src/get.js': source(2) };
  const coverage = 'SF:packages/a/src/get.js\nDA:2,1\nend_of_record\nSF:packages/b/src/get.js\nDA:2,0\nend_of_record\n';
  const { github, run } = await pullRequest({ trees: { base, change, later: {} }, coverage });
  await run(NO_ARTIFACT);
  const { body } = github.comments[0];
  expect(body).toContain('| `packages/b` | 0 of 1 (0%) | 0 of 1 |\n| `packages/a` | 1 of 1 (100%) | 0 of 1 |');
  expect(body).toMatch(/\*\*`packages\/b`\*\*.*\n.*packages\/b\/src\/get.js.*\n.*\*\*`packages\/a`\*\*/);
});
