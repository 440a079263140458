// Turns a runner's command into a process to start: which installed program, in which environment.

import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Command } from '../languages/runner.ts';
import { orNull } from '../repo/disk.ts';
import { InputError } from '../support/errors.ts';
import { wordSet } from '../support/name-lists.ts';
import { foldersAbove } from '../support/paths.ts';
import { type Invocation, IS_WINDOWS, runProcess } from './process.ts';

/**
 * The variables that tie git to one repository. A hook is given some of these, and a test that then ran git in a
 * folder of its own would write to the user's repository.
 */
const REPOSITORY_VARIABLES = wordSet(`
  GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_COMMON_DIR GIT_CONFIG GIT_CONFIG_PARAMETERS GIT_DIR GIT_GRAFT_FILE
  GIT_IMPLICIT_WORK_TREE GIT_INDEX_FILE GIT_INTERNAL_SUPER_PREFIX GIT_NO_REPLACE_OBJECTS GIT_OBJECT_DIRECTORY
  GIT_PREFIX GIT_REPLACE_REF_BASE GIT_SHALLOW_FILE GIT_WORK_TREE`);
/** A commit hook is also told who commits and when, which would override what a test sets up. */
const COMMIT_VARIABLES = wordSet('GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_AUTHOR_DATE GIT_EDITOR GIT_REFLOG_ACTION');

const OTHER_NAMES: Record<string, string[]> = { python: ['python3'] };
const EXTENSIONS = IS_WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];
const HAS_MODULE = 'import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))';

/** Throws if the program is not installed. */
export function invocationOf(root: string, { folder, args, env }: Command): Invocation {
  const searched = [...projectPrograms(root, folder), ...(process.env.PATH ?? '').split(delimiter)];
  // npx would download a runner that is missing, so the installed one is started without it.
  const [name = '', ...rest] = args[0] === 'npx' && !args[1]?.startsWith('-') ? args.slice(1) : args;
  const cwd = join(root, folder);
  const program = findProgram(name, /[\\/]/.test(name) ? [cwd] : searched);
  if (program === undefined) throw notInstalled(name, folder);
  return { args: [program, ...rest], cwd, env: { ...inheritedEnvironment(), PATH: searched.join(delimiter), ...env } };
}

/** Python exits with 1 when it lacks the module to run, which could not be told from a failed test. */
export async function requireModule({ folder, args }: Command, invocation: Invocation): Promise<void> {
  const [name, flag, module = ''] = args;
  if (name !== 'python' || flag !== '-m') return;
  const [python = ''] = invocation.args;
  const probe = [python, '-c', HAS_MODULE, module];
  const { status } = await runProcess({ ...invocation, args: probe }, 'ignore');
  if (status !== 0) throw notInstalled(`${module} (for ${python})`, folder);
}

/** Where package managers put a project's programs, the nearest first. An active Python environment wins. */
function projectPrograms(root: string, folder: string): string[] {
  const venv = process.env.VIRTUAL_ENV ? [] : [IS_WINDOWS ? '.venv/Scripts' : '.venv/bin'];
  return foldersAbove(`${folder}/file`)
    .flatMap((above) => ['node_modules/.bin', ...venv].map((programs) => join(root, above, programs)))
    .filter((path) => existsSync(path));
}

function findProgram(name: string, folders: readonly string[]): string | undefined {
  const files = [name, ...(OTHER_NAMES[name] ?? [])].flatMap((stem) => EXTENSIONS.map((ending) => stem + ending));
  return folders
    .flatMap((folder) => files.map((file) => resolve(folder, file)))
    .find((path) => orNull(() => statSync(path).isFile()));
}

function inheritedEnvironment(): NodeJS.ProcessEnv {
  const isCommitHook = process.env.GIT_INDEX_FILE !== undefined;
  // Windows spells it "Path", and would get two.
  const isDropped = (name: string): boolean =>
    /^path$/i.test(name) || REPOSITORY_VARIABLES.has(name) || (isCommitHook && COMMIT_VARIABLES.has(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isDropped(name)));
}

function notInstalled(name: string, folder: string): InputError {
  const place = folder === '.' ? 'the repository' : folder;
  return new InputError(
    `The tests of ${place} need ${name}, which is not installed. ` +
      "Install the project's dependencies, or set test_commands in .github/testreach.yml.",
  );
}
