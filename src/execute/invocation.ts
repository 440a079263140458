// Turns a runner's command into a process to start: which installed program, in which environment.

import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { LANGUAGES } from '../languages/index.ts';
import type { Launch } from '../languages/language.ts';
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

const EXTENSIONS = IS_WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];

/** Throws if the program is not installed. */
export function invocationOf(root: string, { folder, args, env }: Command): Invocation {
  const searched = [...projectPrograms(root, folder), ...(process.env.PATH ?? '').split(delimiter)];
  const { programs, args: rest } = launchOf(args);
  const [name = ''] = programs;
  const cwd = join(root, folder);
  const program = findProgram(programs, /[\\/]/.test(name) ? [cwd] : searched);
  if (program === undefined) throw notInstalled(name, folder);
  return { args: [program, ...rest], cwd, env: { ...inheritedEnvironment(), PATH: searched.join(delimiter), ...env } };
}

/** Throws if the program is installed but the tool that it is to run is not, as with `python -m pytest`. */
export async function requireModule({ folder, args }: Command, invocation: Invocation): Promise<void> {
  const { probe } = launchOf(args);
  if (!probe) return;
  const [program = ''] = invocation.args;
  const { status } = await runProcess({ ...invocation, args: [program, ...probe.args] }, 'ignore');
  if (status !== 0) throw notInstalled(`${probe.tool} (for ${program})`, folder);
}

function launchOf(args: readonly string[]): Launch {
  const special = LANGUAGES.map(({ toolchain }) => toolchain.launchOf(args)).find(Boolean);
  return special ?? { programs: args.slice(0, 1), args: args.slice(1), probe: null };
}

/** The folders in which package managers have installed the project's programs, the nearest first. */
function projectPrograms(root: string, folder: string): string[] {
  const programFolders = LANGUAGES.flatMap(({ toolchain }) => toolchain.programFolders(process.env));
  return foldersAbove(`${folder}/file`)
    .flatMap((above) => programFolders.map((programs) => join(root, above, programs)))
    .filter((path) => existsSync(path));
}

function findProgram(names: readonly string[], folders: readonly string[]): string | undefined {
  const files = names.flatMap((stem) => EXTENSIONS.map((ending) => stem + ending));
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
