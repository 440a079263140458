// Makes a temporary copy of the work tree, so that a mutation tool never edits the user's checkout.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { orNull, pathInside, realPath } from '../../repo/disk.ts';
import { git, gitFields } from '../../repo/git.ts';
import type { Repository } from '../../repo/repository.ts';
import { wordSet } from '../../support/name-lists.ts';
import { isMutmutFolder } from '../results/formats/mutmut.ts';
import { RETAINED_FOLDER } from '../results/match.ts';

const NEVER_COPIED = wordSet(`.git __pycache__ .stryker-tmp mutants.out mutants.out.old ${RETAINED_FOLDER}`);
/** The entries of node_modules to link. Other names that start with a dot, such as `.vite`, are caches. */
const DEPENDENCY = /^(?:[^.]|\.bin$|\.pnpm$)/;
const LIST_IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];

export interface CopyRequest {
  repository: Repository;
  /** Overwrites the copied files with their staged versions. */
  staged: boolean;
  signal: AbortSignal;
}

/** An ignored file among the source, such as a generated `_version.py`, is copied. An ignored folder is not. */
export async function copyWorkTree({ repository, staged, signal }: CopyRequest, copy: string): Promise<void> {
  const { root } = repository;
  const ignored = new Set(await gitFields(repository, LIST_IGNORED));
  const installed: string[] = [];
  const filter = (source: string): boolean => {
    const path = pathInside(root, source) ?? '.';
    if (posix.basename(path) !== 'node_modules') {
      return !signal.aborted && source !== copy && !ignored.has(`${path}/`) && !isOutput(root, path);
    }
    installed.push(path);
    return false;
  };
  await cp(root, copy, { recursive: true, verbatimSymlinks: true, filter });
  if (staged) await git(repository, ['checkout-index', '--all', '--force', `--prefix=${copy}${sep}`]);
  const workspacePackages = new Set(installed.flatMap((path) => linkDependencies(root, copy, path)));
  for (const build of [...workspacePackages].flatMap((folder) => buildFoldersOf(root, folder, ignored))) {
    if (existsSync(join(copy, build))) continue;
    await cp(join(root, build), join(copy, build), { recursive: true, verbatimSymlinks: true });
  }
}

/** Recognises virtual environments, build folders and earlier mutation results, even if git does not ignore them. */
function isOutput(root: string, path: string): boolean {
  const name = posix.basename(path);
  if (name === 'mutants') return isMutmutFolder(root, path);
  return NEVER_COPIED.has(name) || ['pyvenv.cfg', 'CACHEDIR.TAG'].some((mark) => existsSync(join(root, path, mark)));
}

/**
 * Links each package separately instead of all of node_modules, so that a runner writes its caches in the copy. A
 * package of the workspace is linked to its copy, so that tests which import it by name load the mutated code. Returns
 * the folders of those workspace packages.
 */
function linkDependencies(root: string, copy: string, folder: string): string[] {
  mkdirSync(join(copy, folder), { recursive: true });
  return (orNull(() => readdirSync(join(root, folder))) ?? []).flatMap((name) => {
    const path = posix.join(folder, name);
    const isPackage = DEPENDENCY.test(name) && orNull(() => statSync(join(root, path)).isDirectory());
    if (!isPackage || existsSync(join(copy, path))) return [];
    if (name.startsWith('@')) return linkDependencies(root, copy, path);
    const workspaceFolder = workspaceFolderOf(root, copy, path);
    symlinkSync(
      workspaceFolder === null ? join(root, path) : join(copy, workspaceFolder),
      join(copy, path),
      'junction',
    );
    return workspaceFolder ?? [];
  });
}

/** The folder that a link in node_modules points to, if it was copied: `packages/lib` for `node_modules/lib`. */
function workspaceFolderOf(root: string, copy: string, path: string): string | null {
  const folder = pathInside(realPath(root) ?? root, realPath(join(root, path)) ?? join(root, path));
  if (folder === null || folder.split('/').includes('node_modules')) return null;
  return existsSync(join(copy, folder)) ? folder : null;
}

/** The ignored folders that are needed to import a package: `dist/` for `"main": "./dist/index.js"`. */
function buildFoldersOf(root: string, folder: string, ignored: ReadonlySet<string>): string[] {
  const manifest = orNull(() => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')));
  const entries = JSON.stringify([manifest?.main, manifest?.module, manifest?.exports]).match(/[^"]+/g) ?? [];
  const paths = entries.map((entry) => `${posix.join(folder, entry)}/`);
  return [...ignored].filter((build) => build.endsWith('/') && paths.some((path) => path.startsWith(build)));
}
