// The setup action: the `testreach` command, and what `run-changed` needs on a pull request.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandScripts } from '../../src/action/setup/command.ts';
import { dist } from '../support/cli.ts';
import { git, gitEnv, scratchFolder } from '../support/repository.ts';
import {
  ALL,
  DEFAULT_PATH,
  mergeQueueEvent,
  ONLY_CART,
  pushEvent,
  recordedShop,
  recordingText,
} from './recorded-shop.ts';
import { checkout, pullRequestEvent } from './scenario.ts';

/** Runs the command as a later step would, on a machine that has git and no Node. */
function testreach({ workspace, addedToPath }, ...args) {
  const tools = scratchFolder();
  symlinkSync(execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(), join(tools, 'git'));
  const env = { ...gitEnv, PATH: [...addedToPath, tools].join(delimiter) };
  return spawnSync('testreach', args, { cwd: workspace, env, encoding: 'utf8' });
}

function affectedAfter(step) {
  const { stdout, stderr } = testreach(step, 'changed', '--base-ref', step.outputs.base, '--format', 'json');
  expect(stderr).toBe('');
  return JSON.parse(stdout).affected_tests;
}

describe('the command', () => {
  it('runs from any path with no Node on PATH, adds no other program, and keeps arguments and status', async () => {
    const { origin, github, setUp } = await recordedShop();
    const build = join(scratchFolder(), `it's "$é" %20`);
    cpSync(dist, build, { recursive: true });
    const step = await setUp({ event: pushEvent(origin, origin.main), build });
    expect(step).toMatchObject({ status: 0, warnings: [], outputs: { base: '' } });
    expect([step.addedToPath.flatMap((folder) => readdirSync(folder)), github.requests]).toEqual([['testreach'], []]);
    expect(testreach(step, 'map', 'src/app.js').status).toBe(0);
    expect(testreach(step, 'map', 'a $b *')).toMatchObject({ status: 1, stderr: expect.stringContaining('a $b *') });
  });

  it('has a script for bash and one for cmd and PowerShell on Windows', () => {
    const words = ['C:\\Program Files\\node.exe', 'D:\\José\\_actions\\100%\\cli.js'];
    expect(commandScripts('win32', 'D:\\José\\_temp\\bin', words)).toEqual({
      testreach: `#!/bin/sh\nexec 'C:/Program Files/node.exe' 'D:/José/_actions/100%/cli.js' "$@"\n`,
      'testreach.cmd': '@"C:\\Program Files\\node.exe" "%~dp0..\\..\\_actions\\100%%\\cli.js" %*\r\n',
    });
  });
});

describe('on a pull request', () => {
  it('fetches the base and the recorded commit, and restores the recording', async () => {
    const { origin, push, setUp } = await recordedShop();
    await push(origin.fork);
    for (const [options, base] of [
      [{}, origin.main],
      [{ workspace: checkout(origin, origin.head) }, origin.fork],
      [{ event: mergeQueueEvent(origin) }, origin.main],
      [{ inputs: { 'base-ref': origin.fork } }, origin.fork],
    ]) {
      const step = await setUp(options);
      expect(step).toMatchObject({ status: 0, warnings: [], outputs: { base } });
      expect([affectedAfter(step), git(step.workspace, 'status', '--porcelain')]).toEqual([ONLY_CART, '']);
    }
  });

  it('removes a recording that an earlier job left, unless recordings are turned off', async () => {
    const { origin, setUp } = await recordedShop();
    const files = { [DEFAULT_PATH]: recordingText(origin.main) };
    const step = await setUp({ files });
    expect([step.warnings, affectedAfter(step)]).toEqual([[], ALL]);
    expect(affectedAfter(await setUp({ files, inputs: { recording: 'none' } }))).toEqual(ONLY_CART);
  });

  it('warns, and still gives the base, if the recording is unusable or cannot be looked for', async () => {
    const { origin, github, push, setUp, kept } = await recordedShop();
    await push(origin.main, { inputs: { 'comment-key': 'a' } });
    kept()[0].zip = new Uint8Array(9);
    github.fail({ path: '/actions/artifacts', status: 403, message: 'Resource not accessible by integration' });
    for (const cause of ['"actions: read"', 'damaged']) {
      const step = await setUp({ inputs: { 'comment-key': 'a' } });
      expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining(cause)] });
      expect([existsSync(join(step.workspace, DEFAULT_PATH)), affectedAfter(step)]).toEqual([false, ALL]);
    }
  });

  it('gives no base, so that run-changed fails, if the checkout cannot be compared with one', async () => {
    const { origin, setUp } = await recordedShop();
    const target = {
      ...pullRequestEvent(origin),
      name: 'pull_request_target',
      sha: origin.main,
      ref: 'refs/heads/main',
    };
    const amended = checkout(origin, origin.head);
    git(amended, 'commit', '--quiet', '--amend', '--message', 'Format');
    for (const [options, cause] of [
      [{ event: target }, 'does not contain the change'],
      [{ workspace: scratchFolder() }, 'check the code out first'],
      [{ workspace: amended }, 'amends a commit'],
    ]) {
      const step = await setUp(options);
      expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining(cause)], outputs: { base: '' } });
      expect(testreach(step, 'run-changed', '--base-ref', '').status).toBe(1);
    }
  });
});

it('fails on a bad input', async () => {
  const { setUp } = await recordedShop();
  const { status, errors } = await setUp({ inputs: { recording: 'r.json' } });
  expect([status, errors]).toEqual([1, ['The input "recording" is "r.json", but must be auto or none.']]);
});
