// The job matrix, and failed tests in the comment.
import { expect, it } from 'vitest';
import { write } from '../support/repository.ts';
import { CHANGE, NO_ARTIFACT, pullRequest, SHOP } from './scenario.ts';

const failed = (name, message) =>
  `<testsuite><testcase classname="test/cart.test.js" name="${name}"><failure message="${message}"/></testcase></testsuite>`;

it('makes no more jobs than there are files, and only warns of missing timings', async () => {
  const change = { ...CHANGE, 'test/stock.test.js': SHOP['test/stock.test.js'].replace('(1)', '(2)') };
  const { run } = await pullRequest({ trees: { change } });
  const { status, outputs, warnings } = await run({ ...NO_ARTIFACT, shards: 4, timings: 'last/*.xml' });
  const { include } = JSON.parse(outputs['test-matrix']);
  expect(include.map(({ shard, total }) => `${shard}/${total}`)).toEqual(['1/2', '2/2']);
  expect(include.flatMap(({ files }) => files).sort()).toEqual(JSON.parse(outputs['affected-tests']));
  expect(include[0].command).toBe(`npx vitest run ${include[0].files[0]}`);
  expect([status, warnings]).toEqual([0, [expect.stringContaining('balanced by test count')]]);
});

it.each([{ shards: 4 }, {}])('gives an empty selection one job that runs nothing, with %j', async (inputs) => {
  const { run } = await pullRequest({ trees: { change: { 'README.md': 'Prose.\n' } } });
  const { outputs } = await run({ ...NO_ARTIFACT, ...inputs });
  expect(JSON.parse(outputs['test-matrix'])).toEqual({ include: [{ shard: 1, total: 1, files: [], command: 'true' }] });
});

it.each(['0', '2.5', '257'])('refuses %s shards', async (shards) => {
  const { run } = await pullRequest();
  expect((await run({ shards })).errors[0]).toContain('must be a whole number from 1 to 256');
});

it("lists the failures of all shards, with the head's lines, and keeps their text as text", async () => {
  const { github, workspace, run } = await pullRequest();
  write(workspace, {
    'results/1/junit.xml': failed('totals', 'expected 1&#10;second line'),
    'results/2/junit.xml': failed('::error::@octocat | x', '##[error]&lt;b>'),
  });
  const { status, errors } = await run({ ...NO_ARTIFACT, junit: 'results/**/junit.xml' });
  const { body } = github.comments[0];
  expect([status, errors]).toEqual([0, []]);
  expect(body).toContain('**Tests:** 2 failed, 0 passed.');
  expect(body).toMatch(
    /\| \[`totals`\]\(\S+cart.test.js#L3\) in \S+ \| \[`total`\]\(\S+cart.js#L8\) \| `expected 1` \|/,
  );
  expect(body).toMatch(/\| `::error::@octocat \\\| x` in \S+ \| its file reaches \S+ \| `##\[error\]<b>` \|/);
});

it('fails the step when the results are missing, after posting the rest', async () => {
  const { github, run } = await pullRequest();
  const { status, errors } = await run({ ...NO_ARTIFACT, junit: 'junit.xml' });
  expect([status, errors]).toEqual([1, [expect.stringContaining('The JUnit report junit.xml was not found')]]);
  expect(github.comments).toHaveLength(1);
});
