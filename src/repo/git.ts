// Runs local git commands. They use `spawn` directly because simple-git waits about 50 ms after a command that prints
// nothing, and one analysis runs many such commands. Commands that use the network are in remote.ts.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { InputError } from '../support/errors.ts';

/** Environment variables that override the inherited ones. Undefined removes one. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Where git runs: a `Repository`, or any folder. */
export interface GitContext {
  root: string;
  env?: Environment;
}

export interface GitOptions {
  input?: string;
  env?: Environment;
}

export interface GitResult {
  /** Null if a signal ended git. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

const FIXED_ENVIRONMENT: Environment = {
  // Some of git's messages are matched by their text.
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  // It would override --unified.
  GIT_DIFF_OPTS: undefined,
};

/** Stops git from starting a file system monitor or a hook, either of which could run code from the repository. */
export const FIXED_SETTINGS = ['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];

/** Returns git's standard output. A failure is an InputError that quotes git's own message. */
export async function git(context: GitContext, args: readonly string[], options: GitOptions = {}): Promise<string> {
  return (await gitBytes(context, args, options)).toString();
}

/** The NUL-separated output of a command that was given `-z`. */
export async function gitFields(
  context: GitContext,
  args: readonly string[],
  options: GitOptions = {},
): Promise<string[]> {
  return splitFields(await git(context, args, options));
}

export function splitFields(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

export async function gitBytes(
  context: GitContext,
  args: readonly string[],
  options: GitOptions = {},
): Promise<Buffer> {
  return outputOf(args, await tryGit(context, args, options));
}

/** Runs git and leaves its exit status to the caller. */
export function tryGit(context: GitContext, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const child = startGit(context, args, options.env);
  child.stdin.end(options.input);
  return resultOf(child);
}

/** Like `gitBytes`, but it stops git and returns null once the output is longer than `limitBytes`. */
export async function gitBytesUpTo(
  context: GitContext,
  args: readonly string[],
  input: string,
  limitBytes: number,
): Promise<Buffer | null> {
  const child = startGit(context, args);
  child.stdin.end(input);
  let length = 0;
  child.stdout.on('data', (chunk: Buffer) => {
    length += chunk.length;
    // Git ends when it next writes to the closed pipe.
    if (length > limitBytes) child.stdout.destroy();
  });
  const result = await resultOf(child);
  return length > limitBytes ? null : outputOf(args, result);
}

/** The output of `first | second`. Both start at once. */
export async function gitPipeline(
  context: GitContext,
  first: readonly string[],
  second: readonly string[],
): Promise<string> {
  const [source, target] = [startGit(context, first), startGit(context, second)];
  source.stdin.end();
  source.stdout.on('data', (chunk: Buffer) => target.stdin.write(chunk));
  source.stdout.on('close', () => target.stdin.end());
  const [sent, received] = await Promise.all([resultOf(source), resultOf(target)]);
  outputOf(first, sent);
  return outputOf(second, received).toString();
}

function startGit(context: GitContext, args: readonly string[], extra?: Environment): ChildProcessWithoutNullStreams {
  const env = { ...environmentFor(context), ...extra };
  const child = spawn('git', [...FIXED_SETTINGS, ...args], { cwd: context.root, env, windowsHide: true });
  // If git exits before reading its input, the broken pipe is ignored, because the exit status reports the failure.
  child.stdin.on('error', () => {});
  return child;
}

function resultOf(child: ChildProcessWithoutNullStreams): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? new InputError('git was not found. Install it and put it on PATH.') : error);
    });
    child.on('close', (status) => {
      resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
  });
}

function outputOf(args: readonly string[], result: GitResult): Buffer {
  if (result.status !== 0) throw gitFailure(args, result);
  return result.stdout;
}

export function environmentFor(context: GitContext): Environment {
  return { ...process.env, ...FIXED_ENVIRONMENT, ...context.env };
}

/** The error for a failed command. Its name is the first argument that is neither an option nor a `-c` setting. */
export function gitFailure(args: readonly string[], { status, stderr }: GitResult): InputError {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
  return new InputError(`git ${command} failed: ${stderr || `exit status ${status}`}`);
}
