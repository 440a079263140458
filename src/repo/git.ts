// Runs git. The only code that starts it.
import { spawn } from 'node:child_process';
import { InputError } from '../support/errors.ts';

/** Environment variables laid over the inherited ones. Undefined removes one. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Where git runs: a `Repository`, or any folder. */
export interface GitPlace {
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

/** Both settings name programs that git would otherwise start. */
const FIXED_SETTINGS = ['-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null'];

/** What git prints. A failure is an InputError that quotes git's own message. */
export async function git(place: GitPlace, args: readonly string[], options: GitOptions = {}): Promise<string> {
  return (await gitBytes(place, args, options)).toString();
}

/** The fields of a command that was given `-z`. */
export async function gitFields(place: GitPlace, args: readonly string[], options: GitOptions = {}): Promise<string[]> {
  return (await git(place, args, options)).split('\0').slice(0, -1);
}

export async function gitBytes(place: GitPlace, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const result = await tryGit(place, args, options);
  if (result.status !== 0) throw gitFailure(args, result);
  return result.stdout;
}

/** Runs git and leaves its exit status to the caller. */
export function tryGit(place: GitPlace, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const env = { ...process.env, ...FIXED_ENVIRONMENT, ...place.env, ...options.env };
  return new Promise((resolve, reject) => {
    const child = spawn('git', [...FIXED_SETTINGS, ...args], { cwd: place.root, env, windowsHide: true });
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
    // If git exits before reading its input, its status says why better than the broken pipe does.
    child.stdin.on('error', () => {});
    child.stdin.end(options.input);
  });
}

export function gitFailure(args: readonly string[], { status, stderr }: GitResult): InputError {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
  return new InputError(`git ${command} failed: ${stderr || `exit status ${status}`}`);
}
