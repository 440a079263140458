// An earlier step of the job has made a commit, which GitHub does not have.
import { expect, it } from 'vitest';
import { commit, git, write } from '../support/repository.ts';
import { annotationsOn, runAction, standIn } from './runner.ts';
import { changedFiles, checkout, lcov, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent } from './scenario.ts';

const repository = { default_branch: 'main' };
const BUMP = { VERSION: '2\n' };

const STEPS = {
  commits: (workspace) => commit(workspace, BUMP),
  amends(workspace) {
    write(workspace, BUMP);
    git(workspace, 'add', '.');
    git(workspace, 'commit', '--quiet', '--amend', '--no-edit');
  },
  'commits twice and makes a branch'(workspace) {
    commit(workspace, { VERSION: '1\n' });
    commit(workspace, BUMP);
    git(workspace, 'switch', '--quiet', '--create', 'release');
  },
};

const onBranch = (name, branch, sha, payload = {}) => ({
  name,
  sha,
  ref: `refs/heads/${branch}`,
  payload: { repository, ...payload },
});

const EVENTS = {
  pull_request: pullRequestEvent,
  pull_request_target: (origin) =>
    onBranch('pull_request_target', 'main', origin.main, { pull_request: pullOf(origin) }),
  push: (origin) => onBranch('push', 'topic', origin.head, { before: '0'.repeat(40) }),
  workflow_dispatch: (origin) => onBranch('workflow_dispatch', 'topic', origin.head),
  schedule: (origin) => onBranch('schedule', 'main', origin.main),
};

async function runAfter(step, event, commitName, inputs = {}) {
  const origin = originWithPull();
  const github = await standIn({ pulls: [pullOf(origin)] });
  const workspace = checkout(origin, origin[commitName]);
  STEPS[step](workspace);
  write(workspace, { 'coverage/lcov.info': lcov(commitName === 'merge' ? 3 : 0) });
  const run = { github, workspace, event: EVENTS[event](origin), inputs: { ...NO_ARTIFACT, ...inputs } };
  return { origin, github, local: git(workspace, 'rev-parse', 'HEAD'), ...(await runAction(run)) };
}

it.each([
  ['pull_request', 'merge', 'commits'],
  ['pull_request', 'merge', 'amends'],
  ['pull_request', 'head', 'commits'],
  ['pull_request', 'head', 'amends'],
  ['pull_request_target', 'head', 'commits'],
  ['push', 'head', 'commits'],
  ['workflow_dispatch', 'head', 'commits twice and makes a branch'],
  ['schedule', 'head', 'commits'],
])('%s: keeps the change and its coverage when a step on the %s commit %s', async (event, commitName, step) => {
  const { origin, github, local, errors, warnings, report } = await runAfter(step, event, commitName);
  expect([errors, warnings]).toEqual([[], []]);
  const base = commitName === 'merge' ? origin.main : origin.fork;
  expect(report.commits).toEqual({ base, analysed: local, head: origin.head });
  expect(changedFiles(report)).toEqual(['VERSION', 'src/cart.js']);
  expect(github.checkRuns[0].head_sha).toBe(origin.head);
  expect(annotationsOn(github.checkRuns[0])[0]).toBe('warning src/cart.js:10-10');
});

it("a run on the default branch still includes that branch's last commit", async () => {
  const { origin, local, report } = await runAfter('commits', 'schedule', 'main');
  expect(report.commits).toEqual({ base: origin.fork, analysed: local, head: origin.main });
});

it('fetches the history that base-ref needs', async () => {
  const { origin, report } = await runAfter('commits', 'push', 'head', { 'base-ref': 'HEAD~2' });
  expect(report.commits.base).toBe(origin.fork);
});

it('does not take a commit on top of the default branch for the pull request', async () => {
  const { origin, report } = await runAfter('commits', 'pull_request_target', 'main');
  expect([report.commits.analysed, report.coverage]).toEqual([origin.head, null]);
});
