// What fails the check and the step, which is always after everything is posted.
import { expect, it } from 'vitest';
import { CHANGE, NO_ARTIFACT, pullRequest } from './scenario.ts';

it('fails below the minimum coverage, with every surface written', async () => {
  const { github, run } = await pullRequest();
  const { status, errors, outputs, summary } = await run({ 'min-changed-line-coverage': 80 });
  expect([status, github.checkRuns[0].conclusion]).toEqual([1, 'failure']);
  expect(errors).toEqual([expect.stringContaining('80%')]);
  expect(github.comments[0].body).toContain('**Failed:**');
  expect(summary).toContain('**Failed:**');
  expect(outputs['changed-line-coverage']).toBe('33.33');
  expect(github.artifacts).toHaveLength(1);
});

it('passes at or above the minimum', async () => {
  const { github, run } = await pullRequest();
  const { status } = await run({ ...NO_ARTIFACT, 'min-changed-line-coverage': '33.3%' });
  expect([status, github.checkRuns[0].conclusion]).toEqual([0, 'success']);
});

it('fails on a file with no data only when asked to', async () => {
  const change = { ...CHANGE, 'src/new.js': 'export function fresh() {\n  return 1;\n}\n' };
  const { run } = await pullRequest({ trees: { change } });
  const lenient = { ...NO_ARTIFACT, 'min-changed-line-coverage': 30 };
  expect((await run(lenient)).status).toBe(0);
  const { status, errors } = await run({ ...lenient, 'fail-on-missing-coverage': true });
  expect([status, errors]).toEqual([1, [expect.stringContaining('src/new.js')]]);
});

it.each([
  ['missing', 'out/lcov.info'],
  ['unusable', 'coverage/lcov.info'],
])('fails when a named coverage report is %s, after posting the rest', async (_, path) => {
  const { github, run } = await pullRequest({ coverage: 'Segmentation fault\n' });
  const { status, errors, outputs } = await run({ ...NO_ARTIFACT, coverage: path });
  expect([status, errors]).toEqual([1, [expect.stringContaining(path)]]);
  expect(github.comments[0].body).toContain(path);
  expect(github.checkRuns[0].conclusion).toBe('failure');
  expect(outputs['affected-tests']).toBe('["test/cart.test.js"]');
});

it('only warns of an unusable report that nobody named', async () => {
  const { run } = await pullRequest({ coverage: 'Segmentation fault\n' });
  const { status, warnings } = await run(NO_ARTIFACT);
  expect([status, warnings]).toEqual([0, [expect.stringContaining('coverage/lcov.info')]]);
});

it('fails the minimum, and logs why, when the report matches no file', async () => {
  const { run } = await pullRequest({ coverage: 'SF:elsewhere/other.js\nDA:1,1\nend_of_record\n' });
  const { status, errors, warnings } = await run({ ...NO_ARTIFACT, 'min-changed-line-coverage': 80 });
  expect([status, errors]).toEqual([1, [expect.stringContaining('No path in the coverage report matches')]]);
  expect(warnings).toEqual([expect.stringContaining('elsewhere/other.js')]);
});
