import { pathToFileURL } from 'node:url';
import { git, scratchFolder } from '../support/repository.ts';

export const isPosix = process.platform !== 'win32';

/** By URL, since git ignores --depth and --filter for a plain path. */
export function cloneOf(origin: string, ...options: string[]) {
  const root = scratchFolder();
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(root, 'clone', '--quiet', ...options, pathToFileURL(origin).href, '.');
  return root;
}
