// The two workflows for forks: a run that cannot write, and a workflow_run job that posts its report.
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/repository.ts';
import { annotationsOn, runAction, standIn } from './runner.ts';
import { pullOf, pullRequest } from './scenario.ts';

const FORK = 'contributor/widgets';

/** Runs the first workflow. `post` runs the second, with no checkout, on the artifacts that it is given. */
async function forkRun(inputs = {}) {
  const first = await pullRequest({ readOnly: true });
  const { report } = await first.run({ comment: false, check: false, annotations: 'none', ...inputs });
  const { origin } = first;
  const workflow_run = { id: 42, head_sha: origin.head, head_branch: 'topic', head_repository: { full_name: FORK } };
  const event = { name: 'workflow_run', payload: { workflow_run }, sha: origin.main, ref: 'refs/heads/main' };

  async function post(artifacts = first.github.artifacts, pulls = [pullOf(origin, FORK)]) {
    const github = await standIn({ pulls });
    github.artifacts.push(...artifacts);
    const key = { 'comment-key': inputs['comment-key'] ?? '' };
    return { github, ...(await runAction({ github, workspace: scratchFolder(), event, inputs: key })) };
  }
  return { origin, report, post };
}

function artifact(content, { file = 'report.json', ...fields } = {}) {
  const zip = zipSync({ [file]: strToU8(typeof content === 'string' ? content : JSON.stringify(content)) });
  return { id: 1, name: 'testreach-report', created_at: '2026-01-01T00:00:00Z', zip, ...fields };
}

it("posts the comment and the check on the head's lines, and sets no output", async () => {
  const { origin, post } = await forkRun({ 'comment-key': 'linux', 'min-changed-line-coverage': 90 });
  const { status, warnings, outputs, github } = await post();
  expect([status, warnings, outputs]).toEqual([0, [], {}]);
  expect(github.comments[0].body).toContain('(`linux`): 2 of 3 changed lines never ran');
  expect(github.comments[0].body).toContain('/actions/runs/42)');
  expect(github.checkRuns).toMatchObject([{ head_sha: origin.head, conclusion: 'failure' }]);
  expect(annotationsOn(github.checkRuns[0])[0]).toBe('warning src/cart.js:10-10');
});

it('refuses an artifact that is not a report of its run', async () => {
  const { report, post } = await forkRun();
  const cases = [
    [artifact({ ...report, commits: { ...report.commits, head: 'c'.repeat(40) } }), 'It describes commit ccccccc'],
    [artifact({ ...report, changed: { ...report.changed, total_test_files: '<b>' } }), 'at changed.total_test_files'],
    [artifact('\n::warning::not JSON'), 'JSON'],
    [artifact(report, { file: '../report.json' }), 'It has no report.json'],
    [artifact(' '.repeat(33 * 2 ** 20)), 'larger than the limit of 32 MiB'],
    [artifact('', { zip: strToU8('This is no archive, whatever its name says.') }), 'invalid zip'],
  ];
  for (const [bad, complaint] of cases) {
    const { status, errors, warnings, github } = await post([bad]);
    expect([status, errors, warnings]).toEqual([1, [expect.stringContaining(complaint)], []]);
    expect([github.comments, github.checkRuns]).toEqual([[], []]);
  }
});

it('comments only on the pull request that the run was for', async () => {
  const { origin, post } = await forkRun();
  const own = pullOf(origin, FORK);
  const others = [
    { ...pullOf(origin, 'contributor/gadgets'), number: 2 },
    { ...pullOf({ ...origin, head: 'c'.repeat(40) }, FORK), number: 3 },
  ];
  const intoRelease = { ...own, number: 4, base: { ref: 'release' } };
  expect((await post(undefined, others)).github.comments).toEqual([]);
  expect((await post(undefined, [...others, intoRelease, own])).github.comments).toMatchObject([{ issue_number: 1 }]);
});

it('takes the newest artifact by time, and only warns if there is none', async () => {
  const { report, post } = await forkRun();
  const newer = artifact(report, { id: 1, name: 'testreach-report.0123abcd', created_at: '2026-01-02T00:00:00Z' });
  expect((await post([artifact('old', { id: 2 }), newer])).github.comments).toHaveLength(1);
  const { status, warnings } = await post([artifact(report, { name: 'testreach-report-other' })]);
  expect([status, warnings]).toEqual([0, [expect.stringContaining('Run 42 has no artifact testreach-report')]]);
});
