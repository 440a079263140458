// A throwaway copy of the work tree, so that no tool ever writes to the user's checkout.
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { orNull, pathInside } from '../../repo/disk.ts';
import { git, gitFields } from '../../repo/git.ts';
import type { Repository } from '../../repo/repository.ts';
import { isMutmutFolder } from '../../results/mutants/mutmut.ts';
import { RETAINED_FOLDER } from '../../results/mutants/place.ts';

const NEVER_COPIED = new Set([
  '.git',
  '__pycache__',
  '.stryker-tmp',
  'mutants.out',
  'mutants.out.old',
  RETAINED_FOLDER,
]);
/** The rest of what starts with a dot in node_modules is some tool's cache. */
const DEPENDENCY = /^(?:[^.]|\.bin$|\.pnpm$)/;
const LIST_IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];

export interface CopyRequest {
  repository: Repository;
  /** Lay the index over the work tree. */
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
  for (const path of installed) linkDependencies(join(root, path), join(copy, path));
}

/** Environments, builds and earlier results, in case git does not ignore them. */
function isOutput(root: string, path: string): boolean {
  const name = posix.basename(path);
  if (name === 'mutants') return isMutmutFolder(root, path);
  return NEVER_COPIED.has(name) || ['pyvenv.cfg', 'CACHEDIR.TAG'].some((mark) => existsSync(join(root, path, mark)));
}

/** Each package is linked, and not the folder, so that the caches that runners keep there are written in the copy. */
function linkDependencies(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of orNull(() => readdirSync(from)) ?? []) {
    const isPackage = DEPENDENCY.test(name) && orNull(() => statSync(join(from, name)).isDirectory());
    if (isPackage && !existsSync(join(to, name))) symlinkSync(join(from, name), join(to, name), 'junction');
  }
}
