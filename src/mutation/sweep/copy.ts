// A throwaway copy of the work tree, so that no tool ever writes to the user's checkout.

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
  const own = new Set(installed.flatMap((path) => linkDependencies(root, copy, path)));
  for (const build of [...own].flatMap((folder) => buildsOf(root, folder, ignored))) {
    if (existsSync(join(copy, build))) continue;
    await cp(join(root, build), join(copy, build), { recursive: true, verbatimSymlinks: true });
  }
}

/** Environments, builds and earlier results, in case git does not ignore them. */
function isOutput(root: string, path: string): boolean {
  const name = posix.basename(path);
  if (name === 'mutants') return isMutmutFolder(root, path);
  return NEVER_COPIED.has(name) || ['pyvenv.cfg', 'CACHEDIR.TAG'].some((mark) => existsSync(join(root, path, mark)));
}

/**
 * Each package is linked, and not the folder, so that the caches that runners keep there are written in the copy.
 * A workspace's own package is linked to its copy, or tests that import it by name would never see a mutant.
 * Returns the folders of those.
 */
function linkDependencies(root: string, copy: string, folder: string): string[] {
  mkdirSync(join(copy, folder), { recursive: true });
  return (orNull(() => readdirSync(join(root, folder))) ?? []).flatMap((name) => {
    const path = posix.join(folder, name);
    const isPackage = DEPENDENCY.test(name) && orNull(() => statSync(join(root, path)).isDirectory());
    if (!isPackage || existsSync(join(copy, path))) return [];
    if (name.startsWith('@')) return linkDependencies(root, copy, path);
    const own = ownFolder(root, copy, path);
    symlinkSync(own === null ? join(root, path) : join(copy, own), join(copy, path), 'junction');
    return own ?? [];
  });
}

/** Where an installed package really is, if that is among the files that were copied. */
function ownFolder(root: string, copy: string, path: string): string | null {
  const folder = pathInside(realPath(root) ?? root, realPath(join(root, path)) ?? join(root, path));
  if (folder === null || folder.split('/').includes('node_modules')) return null;
  return existsSync(join(copy, folder)) ? folder : null;
}

/** The ignored folders that a package's manifest points into, such as `dist/`. It cannot be imported without them. */
function buildsOf(root: string, folder: string, ignored: ReadonlySet<string>): string[] {
  const manifest = orNull(() => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')));
  const entries = JSON.stringify([manifest?.main, manifest?.module, manifest?.exports]).match(/[^"]+/g) ?? [];
  const paths = entries.map((entry) => `${posix.join(folder, entry)}/`);
  return [...ignored].filter((build) => build.endsWith('/') && paths.some((path) => path.startsWith(build)));
}
