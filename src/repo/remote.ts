// Runs the git commands that use the network, through simple-git, which stops a command that has stalled.
import type { Readable } from 'node:stream';
import { InputError, messageOf } from '../support/errors.ts';
import { environmentFor, FIXED_SETTINGS, type GitContext } from './git.ts';

/** How long git may print nothing. A fetch prints its progress, so a slow one is not stopped while data arrives. */
const IDLE_TIMEOUT_MS = 5 * 60_000;

/** Returns git's standard output. A failure is an InputError that quotes git's own message. */
export async function remoteGit(
  context: GitContext,
  args: readonly string[],
  idleTimeoutMs = IDLE_TIMEOUT_MS,
): Promise<string> {
  const { simpleGit, GitPluginError } = await importSimpleGit();
  const env = environmentFor(context);
  const client = simpleGit({
    baseDir: context.root,
    timeout: { block: idleTimeoutMs },
    // By default simple-git rejects git's variables and most settings, in case they are untrusted input. These come
    // from testreach or from the job, which may need them to reach its server: `GIT_SSH_COMMAND`, for example.
    allowEnvironment: Object.keys(env),
    allowConfig: ['*'],
    unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    // By default, a git that is killed or that fails without a message counts as a success.
    errors: (error, { exitCode, stdErr }) => {
      if (error instanceof GitPluginError) return error;
      if (exitCode === 0) return undefined;
      return Buffer.from(withoutProgress(Buffer.concat(stdErr).toString()) || `exit status ${exitCode}`);
    },
  });
  const pipes: Readable[] = [];
  client.env(env).outputHandler((_, stdout, stderr) => pipes.push(stdout as Readable, stderr as Readable));
  try {
    return await client.raw([...FIXED_SETTINGS, ...args]);
  } catch (error) {
    const isTimeout = error instanceof GitPluginError && error.plugin === 'timeout';
    const reason = isTimeout ? `it made no progress for ${idleTimeoutMs / 1000} seconds.` : messageOf(error);
    throw new InputError(`git ${args[0]} failed: ${reason}`);
  } finally {
    // After a timeout, git's transport helper can outlive git and keep these open, which would stop Node from exiting.
    for (const pipe of pipes) pipe.destroy();
  }
}

/**
 * Imported on first use, so that a run with nothing to fetch does not load it. `DEBUG` is hidden during the import,
 * which is when it is read: with `DEBUG=*`, simple-git would log git's environment, and that includes the credential.
 */
async function importSimpleGit(): Promise<typeof import('simple-git')> {
  const { DEBUG } = process.env;
  delete process.env.DEBUG;
  try {
    return await import('simple-git');
  } finally {
    if (DEBUG !== undefined) process.env.DEBUG = DEBUG;
  }
}

/** Removes progress meters, such as "Receiving objects:  40% (2/5)", which git redraws with a carriage return. */
function withoutProgress(stderr: string): string {
  return stderr.replace(/[^\r\n]*\r(?!\n)/g, '').trim();
}
