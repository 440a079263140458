// Runs the built CLI.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { gitEnv } from './repository.ts';

/** TESTREACH_DIST names a build other than the committed one. */
export const dist = resolve(process.env.TESTREACH_DIST ?? 'dist');

export function runCli(cwd: string, args: string[], { env = {}, input = '' } = {}) {
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...gitEnv, ...env },
  } as const;
  return spawnSync(process.execPath, [join(dist, 'cli.js'), ...args], options);
}

export function cliJson(cwd: string, args: string[]) {
  const { status, stdout, stderr } = runCli(cwd, [...args, '--format', 'json']);
  if (status !== 0) throw new Error(`testreach ${args.join(' ')} exited ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
