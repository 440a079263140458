// A push keeps a base report as an artifact, and a pull request finds it.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { COVERED_SHOP, measure, TOTALS } from '../support/covered-shop.ts';
import { runAction, standIn } from './runner.ts';
import { checkout, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent } from './scenario.ts';

const FORK_ID = 2;

/** The pull request only deletes a test. `origin.fork` and `origin.main` are the two commits of main. */
async function scenario() {
  const origin = originWithPull({
    base: COVERED_SHOP,
    change: { 'test/cart.test.js': TOTALS },
    later: { 'NOTES.md': 'x' },
  });
  const github = await standIn({ pulls: [pullOf(origin)] });
  const run = (event, inputs, isMeasured = true, env = {}) => {
    const workspace = checkout(origin, event.sha);
    if (isMeasured) measure(workspace);
    return runAction({ github, workspace, event, inputs, env });
  };
  const push = (sha, { inputs = {}, isMeasured = true } = {}) => {
    github.startRun({ event: 'push', head_branch: 'main', head_sha: sha });
    const before = sha === origin.main ? origin.fork : '0'.repeat(40);
    const payload = { before, repository: { default_branch: 'main' } };
    return run({ name: 'push', payload, sha, ref: 'refs/heads/main' }, inputs, isMeasured);
  };
  const pull = (inputs = {}, env = {}) => run(pullRequestEvent(origin), { ...NO_ARTIFACT, ...inputs }, true, env);
  const kept = () => github.artifacts.filter(({ name }) => name === 'testreach-base');
  return { origin, github, push, pull, kept };
}

it('names the lost lines and the deleted test, and draws the trend', async () => {
  const { origin, github, push, pull } = await scenario();
  await push(origin.fork);
  const pushed = await push(origin.main);
  expect(pushed).toMatchObject({ status: 0, warnings: [], outputs: { 'coverage-change': '0' } });
  expect(readFileSync(pushed.outputs['badge-path'], 'utf8')).toContain('coverage: 100%');

  const { status, warnings, outputs, summary, report } = await pull();
  expect({ status, warnings }).toEqual({ status: 0, warnings: [] });
  expect(report.comparison).toMatchObject({ base_commit: origin.main, commits_behind: 0 });
  expect(Number(outputs['coverage-change'])).toBeLessThan(0);
  const [{ body }] = github.comments;
  expect(body).toContain('2 unchanged lines no longer run');
  expect(body).toContain(`/blob/${origin.head}/src/cart.js#L5-L6) | deleted test \`rejects a negative total\``);
  expect(github.checkRuns.at(-1).output.title).toContain('2 unchanged lines no longer run');
  expect(summary).toContain('The base branch: ▁▁ from 100% to 100% over 2 commits.');
  expect(await pull({ 'max-coverage-drop': '1' })).toMatchObject({
    status: 1,
    errors: [expect.stringContaining('max-coverage-drop')],
  });
});

it('takes the nearest ancestor with coverage, on any page, and says how far back it is', async () => {
  const { origin, github, push, pull, kept } = await scenario();
  await push(origin.fork);
  const [artifact] = kept();
  const elsewhere = { ...artifact.run, head_branch: 'other' };
  github.artifacts.push(...Array.from({ length: 100 }, (_, id) => ({ ...artifact, id, run: elsewhere })));
  expect((await pull()).report.comparison).toMatchObject({ base_commit: origin.fork, commits_behind: 1 });
  expect(github.comments[0].body).toContain("1 commit before this change's base");

  github.artifacts.splice(-100);
  await push(origin.main, { isMeasured: false });
  expect((await pull()).report.comparison).toMatchObject({ status: 'compared', base_commit: origin.fork });
});

it('trusts no artifact of a fork, of a pull request or of another branch', async () => {
  const { origin, github, push, pull, kept } = await scenario();
  await push(origin.main);
  const [artifact] = kept();
  const trusted = artifact.run;
  for (const difference of [{ head_repository_id: FORK_ID }, { event: 'pull_request' }, { head_branch: 'topic' }]) {
    const { id, ...fields } = { ...trusted, ...difference };
    artifact.run = { ...fields, id: github.startRun(fields) };
    expect((await pull()).report.comparison).toMatchObject({
      status: 'no_base',
      note: expect.stringContaining('on "push" to main'),
    });
  }
  expect(github.requests.filter(({ path }) => path.endsWith('/zip'))).toEqual([]);
});

it('gives a note with the cure, and the same report otherwise, when there is no base report to use', async () => {
  const { origin, github, push, pull, kept } = await scenario();
  await push(origin.main);
  const [artifact] = kept();
  const { comparison: none, ...plain } = (await pull({ 'base-report': 'none' })).report;
  expect(none).toBeNull();
  const expectNote = async (text: string, env = {}) => {
    const { status, warnings, report } = await pull({}, env);
    expect({ status, warnings }).toEqual({ status: 0, warnings: [] });
    expect(report).toEqual({ ...plain, comparison: expect.objectContaining({ note: expect.stringContaining(text) }) });
    expect(github.comments[0].body).toContain("The project's coverage was not compared.");
  };

  await expectNote('Enterprise Server', { GITHUB_SERVER_URL: github.url });
  github.fail({ path: '/actions/artifacts', status: 403, message: 'Resource not accessible by integration' });
  await expectNote('Give the job the permission "actions: read".');
  github.fail({ path: '/zip', status: 410 });
  await expectNote('has expired');
  artifact.zip = zipSync({ 'base-report.json': strToU8('{ "base_report_version": 2 }') });
  await expectNote('Update testreach.');
  artifact.zip = zipSync({ 'base-report.json': new Uint8Array(33 * 2 ** 20) });
  await expectNote('larger than the limit');
  artifact.expired = true;
  await expectNote('has expired');
});

it('reads a file that the input names, and fails the step after posting if it is unusable', async () => {
  const { origin, github, push, pull, kept } = await scenario();
  const { outputs } = await push(origin.fork, { inputs: { 'base-report': 'none' } });
  expect(kept()).toEqual([]);
  const { report } = await pull({ 'base-report': outputs['base-report-path'] });
  expect(report.comparison).toMatchObject({ status: 'compared', commits_behind: 1 });
  expect(await pull({ 'base-report': 'package.json' })).toMatchObject({
    status: 1,
    errors: [expect.stringContaining('another kind')],
  });
  expect(github.comments[0].body).toContain('**Failed:**');
});

it('uploads no base report from a job that only plans shards', async () => {
  const { origin, push, kept } = await scenario();
  await push(origin.main, { inputs: { shards: 2 }, isMeasured: false });
  expect(kept()).toEqual([]);
});
