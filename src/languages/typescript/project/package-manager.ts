// Finds the package manager that a package uses, and how it starts scripts and installed programs.
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { Packages } from './packages.ts';

export interface PackageManager {
  name: string;
  /** Starts an installed program. */
  launcher: string[];
  /** Whether `run test` also runs `pretest` and `posttest`. */
  runsHooks: boolean;
}

const NPM = { name: 'npm', launcher: ['npx'], lockfiles: ['package-lock.json', 'npm-shrinkwrap.json'] };
const MANAGERS = [
  { name: 'pnpm', launcher: ['pnpm', 'exec'], lockfiles: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'] },
  { name: 'yarn', launcher: ['yarn'], lockfiles: ['yarn.lock'] },
  { name: 'bun', launcher: ['bunx'], lockfiles: ['bun.lock', 'bun.lockb'] },
  NPM,
];

/** The nearest folder with a `packageManager` field or a lockfile decides. */
export function packageManagerOf(folder: string, packages: Packages, files: ReadonlySet<string>): PackageManager {
  for (const above of foldersAbove(joinPath(folder, 'package.json'))) {
    const has = (name: string): boolean => files.has(joinPath(above, name));
    const [declared, version = ''] = packages.at(above)?.manifest.packageManager?.split('@') ?? [];
    const found =
      MANAGERS.find(({ name }) => name === declared) ?? MANAGERS.find(({ lockfiles }) => lockfiles.some(has));
    if (!found) continue;
    const isModernYarn = found.name === 'yarn' && (has('.yarnrc.yml') || Number.parseInt(version, 10) > 1);
    // Without `--binaries-only`, a script called `jest` would be run in place of the program.
    return isModernYarn
      ? { name: 'yarn', launcher: ['yarn', 'run', '--binaries-only'], runsHooks: false }
      : { ...found, runsHooks: true };
  }
  return { ...NPM, runsHooks: true };
}
