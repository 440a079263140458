// Finds the repository that a folder belongs to.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import { foldersAbove } from '../support/paths.ts';
import { pathInside, realPath } from './disk.ts';
import { type Environment, type GitResult, gitFailure, tryGit } from './git.ts';

export interface Repository {
  /** Absolute, with no symbolic link in it. */
  root: string;
  /** The folder that was opened, relative to the root. */
  prefix: string;
  /** Makes git use this repository. Hooks set these variables too, but may give paths relative to another folder. */
  env: { GIT_DIR: string; GIT_WORK_TREE: string; GIT_INDEX_FILE: string };
  /** The hash algorithm of its object ids: `sha1` or `sha256`. */
  objectFormat: string;
  /** The file that exists while the clone is shallow. */
  shallowFile: string;
}

const LOCATE = [
  ...['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-object-format'],
  ...['--git-path', 'index', '--git-path', 'shallow'],
];

export async function openRepository(cwd: string): Promise<Repository> {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${cwd} is not a folder.`);
  const folder = realpathSync.native(cwd);
  if (!process.env.GIT_DIR) return locate(folder, workspaceCheckoutOf(folder));
  const named = await locate(folder, {});
  if (process.env.GIT_WORK_TREE) return named;

  // A hook in a linked work tree gets GIT_DIR without GIT_WORK_TREE, so git treats the current folder as the root.
  // Searching without GIT_DIR gives the real root, which is used if it belongs to the same repository.
  const found = await locate(folder, { GIT_DIR: undefined }).catch(() => null);
  return found?.env.GIT_DIR === named.env.GIT_DIR ? found : named;
}

/**
 * In a GitHub Actions job, the variables that name the checkout which contains `folder`, if it is in the job's
 * workspace. In a `container:` job another user owns the workspace, and git refuses such a repository when it finds it
 * by searching, but not when GIT_DIR names it. `-c safe.directory` would not work everywhere: before 2.38, git reads
 * that setting only from the system's and the user's files, and Ubuntu 22.04's git is 2.34.
 */
function workspaceCheckoutOf(folder: string): Environment {
  const workspace = process.env.GITHUB_WORKSPACE && realPath(process.env.GITHUB_WORKSPACE);
  const path = workspace && pathInside(workspace, folder);
  if (!path) return {};
  const root = foldersAbove(`${path}/file`)
    .map((above) => join(workspace, above))
    .find((above) => existsSync(join(above, '.git')));
  return root ? { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root } : {};
}

async function locate(folder: string, env: Environment): Promise<Repository> {
  const result = await tryGit({ root: folder, env }, LOCATE);
  if (result.status !== 0) throw explainFailure(folder, result);
  const [top = '', gitDir = '', objectFormat = '', index = '', shallow = ''] = result.stdout.toString().split('\n');
  const root = realpathSync.native(top);
  return {
    root,
    prefix: pathInside(root, folder) ?? '.',
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: resolve(folder, index) },
    objectFormat,
    shallowFile: resolve(folder, shallow),
  };
}

function explainFailure(folder: string, result: GitResult): InputError {
  const trustCommand = /git config --global --add safe\.directory .*/.exec(result.stderr)?.[0];
  if (trustCommand) {
    return new InputError(`git refuses ${folder} because another user owns it. If you trust it, run: ${trustCommand}`);
  }
  if (result.stderr.includes('not a git repository')) {
    return new InputError(
      `${folder} is not in a git repository. Run testreach in a clone, or check the code out first.`,
    );
  }
  if (result.stderr.includes('must be run in a work tree')) {
    return new InputError(`${folder} is not in a work tree. Run testreach in a checkout, not in a git directory.`);
  }
  return gitFailure(LOCATE, result);
}
