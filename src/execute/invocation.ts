// Prepares a runner's command for starting: finds the installed program, and builds its environment.

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { LANGUAGES } from '../languages/index.ts';
import type { Launch } from '../languages/language.ts';
import type { Command } from '../languages/runner.ts';
import { orNull } from '../repo/disk.ts';
import { unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { wordSet } from '../support/name-lists.ts';
import { foldersAbove } from '../support/paths.ts';
import { type Invocation, IS_WINDOWS, runProcess } from './process.ts';

/**
 * The variables that point git at one repository. git sets some of them for a hook. If a test inherited them, its
 * `git commit` in a temporary folder would write to the user's repository.
 */
const REPOSITORY_VARIABLES = wordSet(`
  GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_COMMON_DIR GIT_CONFIG GIT_CONFIG_PARAMETERS GIT_DIR GIT_GRAFT_FILE
  GIT_IMPLICIT_WORK_TREE GIT_INDEX_FILE GIT_INTERNAL_SUPER_PREFIX GIT_NO_REPLACE_OBJECTS GIT_OBJECT_DIRECTORY
  GIT_PREFIX GIT_REPLACE_REF_BASE GIT_SHALLOW_FILE GIT_WORK_TREE`);
/** git also sets these for a commit hook. They would override the author and date that a test configures. */
const COMMIT_VARIABLES = wordSet('GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_AUTHOR_DATE GIT_EDITOR GIT_REFLOG_ACTION');

const EXTENSIONS = IS_WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];

/** A process to start for a command, and how to check first that the tool which it runs is installed. */
export interface Start {
  invocation: Invocation;
  probe: Launch['probe'];
}

/**
 * A runner that is installed in the project is started directly. Any other is started through the project's launcher,
 * if that is installed, since Poetry and Yarn Plug'n'Play keep runners elsewhere. Throws if neither is found.
 */
export function startOf(root: string, { folder, launcher = [], args, env }: Command): Start {
  const cwd = join(root, folder);
  const projectFolders = projectProgramFolders(root, folder);
  const searchPath = [...projectFolders, ...(process.env.PATH ?? '').split(delimiter)];
  const direct = launchOf(args);
  const attempts: [Launch, string[]][] = [
    [direct, projectFolders],
    [launchOf([...launcher, ...args]), searchPath],
    [direct, searchPath],
  ];
  for (const [{ programs, args: rest, probe }, folders] of attempts) {
    const program = findProgram(programs, /[\\/]/.test(programs[0] ?? '') ? [cwd] : folders);
    const environment = { ...inheritedEnvironment(), PATH: searchPath.join(delimiter), ...env };
    if (program !== undefined) return { invocation: { args: [program, ...rest], cwd, env: environment }, probe };
  }
  throw notInstalled(direct.programs[0] ?? '', folder);
}

/** Throws if the program is installed but the tool that it is to run is not, as with `python -m pytest`. */
export async function requireTool({ folder }: Command, { invocation, probe }: Start): Promise<void> {
  if (!probe) return;
  const [program = ''] = invocation.args;
  const { status } = await runProcess({ ...invocation, args: [program, ...probe.args] }, 'ignore');
  if (status !== 0) throw notInstalled(`${probe.tool} (for ${program})`, folder);
}

/** A toolchain may say how its commands start: `npx vitest` starts the installed `vitest`. Others start as written. */
function launchOf(args: readonly string[]): Launch {
  const ofToolchain = LANGUAGES.map(({ toolchain }) => toolchain.launchOf(args)).find(Boolean);
  return ofToolchain ?? { programs: args.slice(0, 1), args: args.slice(1), probe: null };
}

/** The folders of installed programs, such as `node_modules/.bin`, from `folder` up to the root, the nearest first. */
function projectProgramFolders(root: string, folder: string): string[] {
  const programFolders = LANGUAGES.flatMap(({ toolchain }) => toolchain.programFolders(process.env));
  const folders = foldersAbove(`${folder}/file`)
    .flatMap((above) => programFolders.map((programs) => resolve(root, above, programs)))
    .filter((path) => existsSync(path));
  return unique(folders);
}

function findProgram(names: readonly string[], folders: readonly string[]): string | undefined {
  const files = names.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
  return folders.flatMap((folder) => files.map((file) => resolve(folder, file))).find(isProgram);
}

/** A program from the Microsoft Store, such as `WindowsApps/python.exe`, is an alias: `stat` fails, but it runs. */
function isProgram(path: string): boolean {
  return orNull(() => statSync(path).isFile()) ?? orNull(() => accessSync(path, constants.X_OK)) !== null;
}

/** Our environment, without PATH and without the variables that git sets for a hook. */
function inheritedEnvironment(): NodeJS.ProcessEnv {
  const isCommitHook = process.env.GIT_INDEX_FILE !== undefined;
  // The caller sets PATH. Windows spells it "Path", so it is dropped in any case, or the process would get both.
  const isDropped = (name: string): boolean =>
    /^path$/i.test(name) || REPOSITORY_VARIABLES.has(name) || (isCommitHook && COMMIT_VARIABLES.has(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isDropped(name)));
}

function notInstalled(name: string, folder: string): InputError {
  const where = folder === '.' ? 'the repository' : folder;
  return new InputError(
    `The tests of ${where} need ${name}, which is not installed. ` +
      "Install the project's dependencies, or set test_commands in .github/testreach.yml.",
  );
}
