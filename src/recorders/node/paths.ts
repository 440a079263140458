// Tells the project's files from installed packages and from the rest of the disk.
import { memoize } from '../../support/collections.ts';
import { ROOT_VARIABLE } from '../trace.ts';
import { attempt, fileURLToPath, isAbsolute, realpathSync, resolve, sep } from './originals.ts';

const ROOT = resolve(process.env[ROOT_VARIABLE] ?? '.');
const INSTALLED = /[\\/](?:(?:node_modules|\.yarn|\.git)(?:[\\/]|$)|\.pnp\.[^\\/]+$)/;
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/@.][^\\/]*/;

const realFolder = memoize((folder: string): string => attempt(() => realpathSync.native(folder)) ?? folder);

/** The path if it is the project's. A workspace's `node_modules/shop/data.json` becomes `packages/shop/data.json`. */
export function projectPath(absolute: string): string | null {
  if (absolute === ROOT) return absolute;
  if (!absolute.startsWith(ROOT + sep)) return null;
  if (!INSTALLED.test(absolute.slice(ROOT.length))) return absolute;
  const real = absolute.replace(PACKAGE_FOLDER, realFolder);
  return real.startsWith(ROOT + sep) && !INSTALLED.test(real.slice(ROOT.length)) ? real : null;
}

/** The project's file behind the name of a script, which is a path or a URL and may have a query: `/shop/a.ts?raw`. */
export const projectScript = memoize((name: string): string | null => {
  const path = name.startsWith('file:') ? attempt(() => fileURLToPath(name)) : name;
  // The recorder itself lies in the repository if testreach is checked out there.
  if (path === null || !isAbsolute(path) || path === __filename) return null;
  return projectPath(resolve(path.replace(/\?[\w&=.%-]*$/, '')));
});
