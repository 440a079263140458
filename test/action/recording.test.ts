// A push keeps its recording as an artifact, and a later change selects tests with it.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import {
  ALL,
  DEFAULT_PATH,
  mergeQueueEvent,
  ONLY_CART,
  recordedShop,
  recordingText,
  routedShop,
} from './recorded-shop.ts';

const FORK_ID = 2;
const FOREIGN = 'f'.repeat(40);
const OTHER_PLATFORM = { platform: 'aix' };
const NEWER = '{ "recording_version": 2 }';

describe('a kept recording', () => {
  it('selects the tests of a pull request and of a merge queue', async () => {
    const { origin, github, push, pull } = await recordedShop();
    expect(await push(origin.main)).toMatchObject({ status: 0, warnings: [] });
    const base = github.artifacts.find(({ name }) => name === 'testreach-base');
    expect(Object.keys(unzipSync(base.zip))).toEqual(['base-report.json']);

    const { outputs, ...result } = await pull();
    expect(result).toMatchObject({ status: 0, warnings: [], affected: ONLY_CART });
    expect(outputs['test-command']).not.toContain('stock');
    expect(github.comments[0].body).toContain(
      `The recording of commit ${origin.main.slice(0, 7)} chose 1 and left out 2.`,
    );
    expect(github.comments[0].body).toContain('| ran `cart` at commit');
    expect((await pull({ event: mergeQueueEvent(origin) })).affected).toEqual(ONLY_CART);
    expect((await pull({ inputs: { recording: 'none' } })).affected).toEqual(ALL);
  });

  it('is that of the nearest ancestor, and is neither hidden nor kept again by a push with none', async () => {
    const { origin, push, pull, kept } = await recordedShop();
    const recordedCommit = async () => (await pull()).report.changed.recording.commit;
    await push(origin.fork);
    await push(origin.main, { files: {} });
    expect([kept().length, await recordedCommit()]).toEqual([1, origin.fork]);
    await push(origin.main);
    await push(origin.fork);
    expect(await recordedCommit()).toBe(origin.main);
  });

  it('is merged from shards, and belongs to one comment-key', async () => {
    const { origin, push, pull, kept } = await recordedShop();
    const files = {
      'src/out/1.json': recordingText(origin.main, { pages: ['cart', 'help'] }),
      'src/out/2.json': recordingText(origin.main, { pages: ['stock'] }),
    };
    await push(origin.main, {
      files,
      inputs: { recording: 'out/*.json', 'working-directory': 'src', 'comment-key': 'a b' },
    });
    expect(kept().map(({ name }) => name)).toEqual(['testreach-recording-a%20b']);
    expect((await pull({ inputs: { 'comment-key': 'a b' } })).affected).toEqual(ONLY_CART);
    expect((await pull()).affected).toEqual(ALL);
  });

  it('is not trusted from a fork, a pull request or another branch', async () => {
    const { origin, github, push, pull, kept } = await recordedShop();
    await push(origin.main);
    const [artifact] = kept();
    const trusted = artifact.run;
    for (const difference of [{ head_repository_id: FORK_ID }, { event: 'pull_request' }, { head_branch: 'topic' }]) {
      const { id, ...fields } = { ...trusted, ...difference };
      artifact.run = { ...fields, id: github.startRun(fields) };
      expect(await pull()).toMatchObject({ warnings: [], affected: ALL });
    }
    expect(github.requests.filter(({ path }) => path.endsWith(`/${artifact.id}/zip`))).toEqual([]);
  });

  it('gives a warning and the static selection if it is unusable', async () => {
    const { origin, push, pull, kept } = await recordedShop();
    await push(origin.main);
    const [artifact] = kept();
    const zipOf = (text) => zipSync({ 'recording.json': strToU8(text) });
    for (const [zip, cause] of [
      [strToU8('no archive'), 'Its archive is damaged'],
      [zipOf(NEWER), 'Update testreach.'],
      [zipOf(recordingText(origin.fork)), 'another commit than its run'],
      [zipOf(recordingText(origin.main, OTHER_PLATFORM)), 'made on aix'],
    ]) {
      artifact.zip = zip;
      expect(await pull()).toMatchObject({ status: 0, warnings: [expect.stringContaining(cause)], affected: ALL });
    }
  });

  it('may be larger than a report may', async () => {
    const { origin, push, pull, kept } = await recordedShop();
    await push(origin.main);
    kept()[0].zip = zipSync(
      { 'recording.json': strToU8(recordingText(origin.main).padEnd(33 * 2 ** 20)) },
      { level: 1 },
    );
    expect(await pull()).toMatchObject({ warnings: [], affected: ONLY_CART });
  });

  it('is only a line in the log if it has expired or cannot be looked for', async () => {
    const { origin, github, push, pull, kept } = await recordedShop();
    await push(origin.main);
    const inputs = { 'base-report': 'none' };
    const logged = (text) => ({ status: 0, warnings: [], affected: ALL, log: expect.stringContaining(text) });
    github.fail({ path: '/actions/artifacts', status: 403, message: 'Resource not accessible by integration' });
    expect(await pull({ inputs })).toMatchObject(logged('Give the job the permission "actions: read".'));
    expect(await pull({ env: { GITHUB_SERVER_URL: github.url } })).toMatchObject(logged('cannot keep a recording'));
    kept()[0].expired = true;
    expect(await pull({ inputs })).toMatchObject(logged('The recording of main has expired.'));
  });
});

describe('a recording in the job', () => {
  it('comes before a kept one, and its commit is fetched', async () => {
    const { origin, push, pull } = await recordedShop();
    await push(origin.main);
    const { report, warnings } = await pull({ files: { [DEFAULT_PATH]: recordingText(origin.fork) } });
    expect([report.changed.recording.commit, warnings]).toEqual([origin.fork, []]);
  });

  it('is not kept by a pull request, for another commit, or if that is turned off', async () => {
    const { origin, push, pull, kept } = await recordedShop();
    await pull({ files: { [DEFAULT_PATH]: recordingText(origin.head) }, inputs: { artifact: true } });
    const { log } = await push(origin.main, { files: { [DEFAULT_PATH]: recordingText(origin.fork) } });
    await push(origin.main, { inputs: { artifact: false } });
    await push(origin.main, { inputs: { recording: 'none' } });
    expect([kept(), log]).toEqual([[], expect.stringContaining('Did not keep the recording')]);
  });

  it('gives a warning if another job of the run has kept one', async () => {
    const { origin, github, push } = await recordedShop();
    github.startRun({ event: 'push', head_branch: 'main', head_sha: origin.main });
    github.startRun = () => {};
    await push(origin.main, { inputs: { 'base-report': 'none' } });
    const { status, warnings } = await push(origin.main, { inputs: { 'base-report': 'none' } });
    expect([status, warnings]).toEqual([0, [expect.stringMatching(/Cannot upload the recording.*"comment-key"/)]]);
  });

  it.each([
    ['damaged', '{ "recording_version": 1', 'cut short'],
    ['newer', NEWER, 'Update testreach.'],
    ['foreign', recordingText(FOREIGN), 'another repository'],
  ])('that is %s fails the step after posting if named, and is a warning if found', async (_, text, cause) => {
    const { github, pull } = await recordedShop();
    const problem = [expect.stringContaining(cause)];
    const named = await pull({ files: { 'r.json': text }, inputs: { recording: 'r.json' } });
    expect(named).toMatchObject({ status: 1, errors: problem, affected: ALL });
    expect(github.comments[0].body).toContain('**Failed:**');
    const found = await pull({ files: { [DEFAULT_PATH]: text } });
    expect(found).toMatchObject({ status: 0, warnings: problem, affected: ALL });
  });

  it('that is named and missing fails the step', async () => {
    const { pull } = await recordedShop();
    expect(await pull({ inputs: { recording: 'out/*.json' } })).toMatchObject({ status: 1, affected: ALL });
  });
});

it('suggests a recording where it may help, unless they are turned off', async () => {
  const { github, pull } = await recordedShop(
    routedShop(['cart', ...Array.from({ length: 20 }, (_, n) => `page${n}`)]),
  );
  await pull();
  expect(github.comments[0].body).toContain('`testreach record`');
  await pull({ inputs: { recording: 'none' } });
  expect(github.comments[0].body).not.toContain('record');
});
