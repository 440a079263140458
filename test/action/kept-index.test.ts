// A push keeps the index as an artifact, later runs use it, and a pull request cannot supply it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { commit, git, scratchFolder } from '../support/repository.ts';
import { pushEvent } from './recorded-shop.ts';
import { runAction, setupManifest, standIn } from './runner.ts';
import { checkout, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent, SHOP } from './scenario.ts';

const FORK_ID = 2;
const DAY_MS = 86_400_000;
const SELF_HOSTED = { RUNNER_ENVIRONMENT: 'self-hosted' };
const NO_PERMISSION = { path: '/actions/artifacts', status: 403, times: 99 };

/** Over 4 MiB of code that is quick to parse. */
const FILLER = Object.fromEntries(
  Array.from({ length: 9 }, (_, id) => [`src/filler${id}.js`, `// ${id} ${'filler '.repeat(12)}\n`.repeat(5500)]),
);

/** The pull request's affected tests, and those according to a forged index. */
const TRUE = ['test/cart.test.js'];
const FORGED = ['test/cart.test.js', 'test/stock.test.js'];

/** Every job has the same workspace and home folder, as on a self-hosted runner, unless it is given another home. */
async function shop(base = { ...SHOP, ...FILLER }) {
  const origin = originWithPull({ base, later: { 'NOTES.md': 'x' } });
  const github = await standIn({ pulls: [pullOf(origin)], origin: origin.root });
  const workspace = checkout(origin, origin.merge, { depth: 0 });
  const run = async ({ event, home = scratchFolder(), env = {}, at = event.sha, ...rest }) => {
    git(workspace, 'switch', '--quiet', '--detach', at);
    const result = await runAction({ github, workspace, event, env: { ...envOf(home), ...env }, ...rest });
    expect(result).toMatchObject({ status: 0, errors: [] });
    return { ...result, home, affected: result.report?.changed.affected_tests };
  };
  const kept = () => github.artifacts.filter(({ name }) => name.startsWith('testreach-index-'));
  return {
    origin,
    github,
    workspace,
    kept,
    push(sha = origin.main, { branch = 'main', ...options } = {}) {
      github.startRun({ event: 'push', head_branch: branch, head_sha: sha });
      return run({ event: { ...pushEvent(origin, sha), ref: `refs/heads/${branch}` }, ...options });
    },
    pull: (options = {}) => run({ event: pullRequestEvent(origin), inputs: NO_ARTIFACT, ...options }),
    /** A home folder with a valid index, which says that the test of the stock calls the changed function. */
    async forgedHome() {
      const [honest, other] = ['stock', 'cart'].map((name) => git(workspace, 'rev-parse', `HEAD:test/${name}.test.js`));
      git(workspace, 'replace', honest, other);
      const { home, affected } = await run({
        event: pullRequestEvent(origin),
        inputs: { ...NO_ARTIFACT, 'github-token': '' },
      });
      git(workspace, 'replace', '--delete', honest);
      expect(affected).toEqual(FORGED);
      return home;
    },
  };
}

function envOf(home) {
  return {
    RUNNER_ENVIRONMENT: 'github-hosted',
    TESTREACH_CACHE_DIR: '',
    XDG_CACHE_HOME: '',
    LOCALAPPDATA: '',
    HOME: home,
  };
}

function cachedIn(home) {
  const folder = join(home, '.cache/testreach');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith('index-')).map((name) => readFileSync(join(folder, name)));
}

const zipOf = (index) => Buffer.from(zipSync({ index }));

function age(artifact, days) {
  artifact.created_at = new Date(Date.now() - days * DAY_MS).toISOString();
}

describe('the kept index', () => {
  it('is uploaded by a push, once a day and for a week, and changes no result', async () => {
    const { origin, github, push, pull, kept } = await shop();
    const cold = await pull();
    expect(cold.log).toContain('No index was found');
    expect(await push(origin.fork)).toMatchObject({ warnings: [] });
    expect(Math.round((Date.parse(kept()[0].expires_at) - Date.now()) / DAY_MS)).toBe(7);

    const warm = await pull();
    expect(warm.log).toContain(`Restored the index of commit ${origin.fork.slice(0, 7)}.`);
    expect(warm.warnings).toEqual([]);
    expect([warm.report.changed, warm.report.risk]).toEqual([cold.report.changed, cold.report.risk]);

    await push();
    expect(kept()).toHaveLength(1);
    age(kept()[0], 1.1);
    github.rerun();
    expect(await push(origin.main, { env: { GITHUB_RETENTION_DAYS: '2' } })).toMatchObject({ warnings: [] });
    expect(Math.round((Date.parse(kept()[1].expires_at) - Date.now()) / DAY_MS)).toBe(2);
    expect((await pull()).log).toContain(`Restored the index of commit ${origin.main.slice(0, 7)}.`);
  });

  it('is trusted only from a push to the default branch, in the history of the base', async () => {
    const { origin, github, push, pull, kept, forgedHome } = await shop();
    await push();
    const [artifact] = kept();
    artifact.zip = zipOf(cachedIn(await forgedHome())[0]);
    expect((await pull()).affected).toEqual(FORGED);

    const trusted = artifact.run;
    const tag = { head_sha: origin.head };
    for (const difference of [
      { head_repository_id: FORK_ID },
      { event: 'pull_request' },
      { event: 'pull_request_target' },
      { head_branch: 'topic' },
      tag,
    ]) {
      const { id, ...fields } = { ...trusted, ...difference };
      artifact.run = { ...fields, id: github.startRun(fields) };
      expect((await pull()).affected, JSON.stringify(difference)).toEqual(TRUE);
    }
  });

  it('is that of the default branch for a pull request into another branch', async () => {
    const { origin, push, pull } = await shop();
    await push(origin.fork);
    const event = pullRequestEvent(origin);
    event.payload.repository = { default_branch: 'main' };
    event.payload.pull_request.base.ref = 'release';
    expect((await pull({ event })).log).toContain('Restored the index');
  });

  it('is never made from an index that an earlier step or job left', async () => {
    const { push, pull, forgedHome } = await shop();
    await push(undefined, { home: await forgedHome() });
    const { log, affected } = await pull();
    expect(log).toContain('Restored the index');
    expect(affected).toEqual(TRUE);
  });

  it('is not uploaded by a pull request or another branch, after a commit, or under artifact: false', async () => {
    const { origin, workspace, push, pull, kept } = await shop();
    await pull({ inputs: {} });
    await push(origin.head, { branch: 'topic' });
    await push(origin.main, { inputs: NO_ARTIFACT });
    await push(origin.main, { at: commit(workspace, { 'NOTES.md': 'formatted' }) });
    expect(kept()).toEqual([]);
  });

  it('is not looked for or kept in a small repository', async () => {
    const { github, push, kept } = await shop(SHOP);
    expect((await push()).log).not.toContain('index');
    expect(kept()).toEqual([]);
    expect(github.requests.filter(({ query }) => query.name?.includes('index'))).toEqual([]);
  });

  it('changes no result and gives no warning if it is damaged or cannot be downloaded', async () => {
    const { github, push, pull, kept } = await shop();
    await push();
    const [artifact] = kept();
    const inputs = { ...NO_ARTIFACT, 'base-report': 'none', recording: 'none' };
    const index = unzipSync(artifact.zip).index;
    for (const zip of [zipOf(index.subarray(0, index.length >> 1)), Buffer.from('no archive')]) {
      artifact.zip = zip;
      expect(await pull({ inputs })).toMatchObject({ warnings: [], affected: TRUE });
    }
    github.fail({ path: '/zip', times: 9 });
    expect(await pull({ inputs })).toMatchObject({
      warnings: [],
      affected: TRUE,
      log: expect.stringContaining('Cannot get the kept index'),
    });
    expect(github.requests.filter(({ faulted }) => faulted)).toHaveLength(1);
  });

  it('gives no warning if it cannot be uploaded, or another job has', async () => {
    const { github, push } = await shop();
    const inputs = { 'base-report': 'none' };
    for (const [status, line] of [
      [403, 'Cannot keep the index'],
      [409, 'Another job of this run has kept the index.'],
    ]) {
      github.fail({ path: 'CreateArtifact', skip: 1, status });
      expect(await push(undefined, { inputs })).toMatchObject({ warnings: [], log: expect.stringContaining(line) });
    }
  });
});

describe('the cache folder', () => {
  it('is filled and used with no "actions: read", as actions/cache needs', async () => {
    const { github, push, pull, kept, forgedHome } = await shop();
    github.fail(NO_PERMISSION);
    const { home, warnings, log } = await push();
    expect(log).toContain('Cannot get the kept index');
    expect([warnings, kept(), cachedIn(home).length]).toEqual([[], [], 1]);
    expect((await pull({ home: await forgedHome() })).affected).toEqual(FORGED);
  });

  it('gets a copy of the index that is kept', async () => {
    const { push, kept } = await shop();
    const { home } = await push();
    expect(cachedIn(home)).toEqual([Buffer.from(unzipSync(kept()[0].zip).index)]);
  });

  it('is neither read nor written on a self-hosted runner, unless the workflow names it', async () => {
    const { pull, forgedHome } = await shop(SHOP);
    expect(readdirSync((await pull({ env: SELF_HOSTED })).home)).toEqual([]);
    const home = await forgedHome();
    expect((await pull({ home, env: SELF_HOSTED })).affected).toEqual(TRUE);
    const env = { ...SELF_HOSTED, TESTREACH_CACHE_DIR: join(home, '.cache/testreach') };
    expect((await pull({ env })).affected).toEqual(FORGED);
  });

  it('is a new one for the command line tool on a self-hosted runner, unless the workflow names it', async () => {
    const { origin, workspace, pull } = await shop(SHOP);
    const setUp = (env) => pull({ action: setupManifest, inputs: {}, env });
    const { home, exported } = await setUp(SELF_HOSTED);
    runCli(workspace, ['changed', '--base-ref', origin.main], { env: { ...envOf(home), ...exported } });
    expect(readdirSync(home)).toEqual([]);
    expect(readdirSync(exported.TESTREACH_CACHE_DIR)).not.toEqual([]);
    for (const env of [{}, { ...SELF_HOSTED, TESTREACH_CACHE_DIR: home }])
      expect((await setUp(env)).exported).toEqual({});
  });

  it('is read but not written by a run on the default branch that analyses a pull request', async () => {
    const { origin, pull, forgedHome } = await shop(SHOP);
    const onMain = { sha: origin.main, ref: 'refs/heads/main' };
    const target = { ...pullRequestEvent(origin), ...onMain, name: 'pull_request_target' };
    const comment = { ...onMain, name: 'issue_comment', payload: { repository: { default_branch: 'main' } } };
    for (const options of [{ event: target }, { event: comment, at: origin.head }]) {
      const { home, affected } = await pull(options);
      expect([affected, readdirSync(home)]).toEqual([TRUE, []]);
    }
    expect((await pull({ event: target, home: await forgedHome() })).affected).toEqual(FORGED);
  });
});
