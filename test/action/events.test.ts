// Each event and each kind of checkout gives the right change.
import { describe, expect, it } from 'vitest';
import { commit, git, newRepository, scratchFolder } from '../support/repository.ts';
import { annotationsOn, runAction, standIn } from './runner.ts';
import {
  changedFiles,
  checkout,
  commitOn,
  lcov,
  NO_ARTIFACT,
  originWithPull,
  pullOf,
  pullRequestEvent,
  SHOP,
  testMerge,
} from './scenario.ts';

const repository = { default_branch: 'main' };
const ZEROS = '0'.repeat(40);

async function runOn(origin, event, { sha = event.sha, depth = 1, files = {}, inputs = {}, prepare = (_) => {} } = {}) {
  const github = await standIn({ pulls: [pullOf(origin)] });
  const workspace = checkout(origin, sha, { depth, files });
  prepare(workspace);
  return {
    github,
    workspace,
    ...(await runAction({ github, workspace, event, inputs: { ...NO_ARTIFACT, ...inputs } })),
  };
}

const unplug = (workspace) => git(workspace, 'remote', 'set-url', 'origin', scratchFolder());

describe('pull_request', () => {
  it.each([
    ['merge', 2],
    ['merge', 0],
    ['head', 0],
  ])('fetches nothing when the %s commit is checked out at depth %i', async (commit, depth) => {
    const origin = originWithPull();
    const { report } = await runOn(origin, pullRequestEvent(origin), { sha: origin[commit], depth, prepare: unplug });
    expect(changedFiles(report)).toEqual(['src/cart.js']);
  });

  it('measures a depth-1 checkout of the head from the merge base', async () => {
    const origin = originWithPull();
    const files = { 'coverage/lcov.info': lcov() };
    const { github, report } = await runOn(origin, pullRequestEvent(origin), { sha: origin.head, files });
    expect(report.commits).toEqual({ base: origin.fork, analysed: origin.head, head: origin.head });
    expect(annotationsOn(github.checkRuns[0])[0]).toBe('warning src/cart.js:10-10');
  });

  it.each(['head', 'merge'])(
    'does not charge the change with main, which it merged in (%s checked out)',
    async (commit) => {
      const origin = originWithPull();
      git(origin.root, 'switch', '--quiet', 'topic');
      git(origin.root, 'merge', '--quiet', '--no-edit', 'main');
      Object.assign(origin, { head: git(origin.root, 'rev-parse', 'HEAD'), merge: testMerge(origin.root) });
      const { report } = await runOn(origin, pullRequestEvent(origin), { sha: origin[commit] });
      expect([report.commits.base, changedFiles(report)]).toEqual([origin.main, ['src/cart.js']]);
    },
  );

  it('still finds the change of a head that has been merged since', async () => {
    const origin = originWithPull();
    git(origin.root, 'merge', '--quiet', '--no-edit', 'topic');
    const { report } = await runOn(origin, pullRequestEvent(origin), { sha: origin.head });
    expect([report.commits.base, changedFiles(report)]).toEqual([origin.fork, ['src/cart.js']]);
  });

  it('translates lines when an earlier step committed on top of the head', async () => {
    const origin = originWithPull();
    const prepare = (workspace) => git(workspace, 'merge', '--quiet', '--no-edit', 'origin/main');
    const files = { 'coverage/lcov.info': lcov(3) };
    const { github, report } = await runOn(origin, pullRequestEvent(origin), {
      sha: origin.head,
      depth: 0,
      files,
      prepare,
    });
    expect(changedFiles(report)).toEqual(['src/cart.js']);
    expect(annotationsOn(github.checkRuns[0])[0]).toBe('warning src/cart.js:10-10');
  });

  it('does not report a stale test merge as the head', async () => {
    const origin = originWithPull();
    const newer = { ...origin, head: commitOn(origin.root, 'topic', { 'src/more.js': 'export const more = 1;\n' }) };
    const { github, report, warnings } = await runOn(newer, pullRequestEvent(newer));
    expect([report.commits.head, github.checkRuns[0].head_sha]).toEqual([origin.head, origin.head]);
    expect([github.comments, warnings]).toEqual([[], [expect.stringContaining('instead of the head')]]);
  });

  it('says what to do when origin cannot be reached', async () => {
    const origin = originWithPull();
    const { status, errors, outputs } = await runOn(origin, pullRequestEvent(origin), { prepare: unplug });
    expect([status, errors, outputs]).toEqual([1, [expect.stringMatching(/^Cannot fetch .*fetch-depth: 0/)], {}]);
  });
});

describe('pull_request_target', () => {
  const targetEvent = (origin) => ({
    ...pullRequestEvent(origin),
    name: 'pull_request_target',
    sha: origin.main,
    ref: 'refs/heads/main',
  });
  const files = { 'coverage/lcov.info': lcov() };

  it.each([{}, { 'base-ref': 'main' }])(
    'reports the pull request, not the default branch or its coverage (%o)',
    async (inputs) => {
      const origin = originWithPull();
      const { status, report, warnings, workspace } = await runOn(origin, targetEvent(origin), { files, inputs });
      expect([status, changedFiles(report), report.coverage]).toEqual([0, ['src/cart.js'], null]);
      expect(report.commits).toEqual({ base: origin.fork, analysed: origin.head, head: origin.head });
      expect(warnings).toEqual([expect.stringContaining('is not the commit to analyse')]);
      expect(git(workspace, 'rev-parse', 'HEAD')).toBe(origin.main);
    },
  );

  it('does not take a merge of other work on the default branch for the test merge', async () => {
    const origin = originWithPull();
    git(origin.root, 'switch', '--quiet', '--create', 'other');
    commit(origin.root, { 'src/other.js': 'export const other = 1;\n' });
    git(origin.root, 'switch', '--quiet', 'main');
    git(origin.root, 'merge', '--quiet', '--no-ff', '--no-edit', 'other');
    const { report } = await runOn(origin, targetEvent({ ...origin, main: git(origin.root, 'rev-parse', 'HEAD') }));
    expect(changedFiles(report)).toEqual(['src/cart.js']);
  });

  it('fails if coverage is asked for', async () => {
    const origin = originWithPull();
    const { status, errors } = await runOn(origin, targetEvent(origin), {
      files,
      inputs: { coverage: 'coverage/lcov.info' },
    });
    expect([status, errors]).toEqual([1, [expect.stringContaining('is not the one that is analysed')]]);
  });
});

describe('push', () => {
  const push = (branch, sha, payload) => ({
    name: 'push',
    sha,
    ref: `refs/heads/${branch}`,
    payload: { repository, ...payload },
  });

  it('measures from the commit before, and writes a check but no comment', async () => {
    const origin = originWithPull();
    const after = commitOn(origin.root, 'main', { 'README.md': 'Shop\n' });
    const { github, report } = await runOn(origin, push('main', after, { before: origin.fork }));
    expect(changedFiles(report)).toEqual(['README.md', 'src/cart.js', 'src/stock.js']);
    expect([github.comments, github.checkRuns[0].head_sha]).toEqual([[], after]);
  });

  it.each([
    ['new', { before: ZEROS }],
    ['forced', { before: 'f'.repeat(40), forced: true }],
  ])('measures a %s branch from where it left the default branch', async (_, payload) => {
    const origin = originWithPull();
    const { report } = await runOn(origin, push('topic', origin.head, payload));
    expect([report.commits.base, changedFiles(report)]).toEqual([origin.fork, ['src/cart.js']]);
  });

  it('compares a rewritten default branch with what it was', async () => {
    const origin = originWithPull();
    git(origin.root, 'reset', '--quiet', '--hard', origin.head);
    const { report } = await runOn(origin, push('main', origin.head, { before: origin.main, forced: true }));
    expect(changedFiles(report)).toEqual(['src/cart.js', 'src/stock.js']);
  });

  it("takes every file of a repository's first push as new", async () => {
    const root = newRepository(SHOP);
    const head = git(root, 'rev-parse', 'HEAD');
    const { report } = await runOn({ root, head }, push('main', head, { before: ZEROS }));
    expect([report.commits.base, changedFiles(report)]).toEqual([null, Object.keys(SHOP)]);
  });

  it('reports nothing for a deleted branch', async () => {
    const origin = originWithPull();
    const { status, github } = await runOn(origin, push('topic', origin.main, { before: origin.head, deleted: true }));
    expect([status, github.requests]).toEqual([0, []]);
  });
});

it('merge_group: measures the first group of a queue from the branch, and writes the check on its head', async () => {
  const origin = originWithPull();
  const payload = { merge_group: { head_sha: origin.merge, base_sha: origin.main, base_ref: 'refs/heads/main' } };
  const event = { name: 'merge_group', payload, sha: origin.merge, ref: 'refs/heads/gh-readonly-queue/main/pr-1' };
  const { github, report } = await runOn(origin, event, { files: { 'coverage/lcov.info': lcov(3) } });
  expect([changedFiles(report), github.comments, github.checkRuns[0].head_sha]).toEqual([
    ['src/cart.js'],
    [],
    origin.merge,
  ]);
  expect(annotationsOn(github.checkRuns[0])[0]).toBe('warning src/cart.js:13-13');
});

describe('a manual run', () => {
  const manual = (branch, sha) => ({
    name: 'workflow_dispatch',
    payload: { repository },
    sha,
    ref: `refs/heads/${branch}`,
  });

  it('measures a branch from the default branch, and the default branch from its last commit', async () => {
    const origin = originWithPull();
    const last = commitOn(origin.root, 'main', { 'README.md': 'Shop\n' });
    expect(changedFiles((await runOn(origin, manual('topic', origin.head))).report)).toEqual(['src/cart.js']);
    expect(changedFiles((await runOn(origin, manual('main', last))).report)).toEqual(['README.md']);
  });

  it('measures from base-ref, and says so if there is no such ref', async () => {
    const origin = originWithPull();
    git(origin.root, 'tag', 'v1', origin.fork);
    const last = commitOn(origin.root, 'main', { 'README.md': 'Shop\n' });
    const from = (ref) => runOn(origin, manual('main', last), { inputs: { 'base-ref': ref } });
    expect((await from('v1')).report.commits.base).toBe(origin.fork);
    expect((await from('v2')).errors).toEqual([expect.stringContaining('"base-ref" is "v2"')]);
  });
});
