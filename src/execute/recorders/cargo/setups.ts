// Works out how each Cargo workspace is built for recording.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathInside } from '../../../repo/disk.ts';
import { InputError, messageOf } from '../../../support/errors.ts';
import { buildingIn, type Instrumentation, instrumentationFor } from './flags.ts';
import { type Compiler, findCompiler } from './llvm-tools.ts';
import { outputOf } from './query.ts';
import type { UserArguments } from './user-arguments.ts';

export interface Setup extends Compiler, Instrumentation {
  /** Where we build. It is apart, so that neither the user's builds nor ours make the other's out of date. */
  targetFolder: string;
}

interface Metadata {
  packages: { manifest_path: string }[];
  target_directory: string;
}

/** The setup for each of the folders in which Cargo is started. The members of a workspace share one. */
export async function findSetups(
  root: string,
  scratch: string,
  folders: readonly string[],
  user: UserArguments,
): Promise<Map<string, Setup>> {
  const setups = new Map<string, Setup>();
  for (const folder of folders) {
    if (setups.has(folder)) continue;
    const compiler = await findCompiler(root, folder);
    const args = ['cargo', 'metadata', '--no-deps', '--format-version=1'];
    const { packages, target_directory: target }: Metadata = JSON.parse(await outputOf(root, { folder, args }));
    const instrumentation = await instrumentationFor({ root, folder, scratch }, compiler.host, user);
    const targetFolder = createTargetFolder(join(target, 'testreach'));
    const env = { ...instrumentation.env, ...buildingIn(targetFolder) };
    const setup = { ...compiler, ...instrumentation, env, targetFolder };
    const members = packages.flatMap(({ manifest_path: manifest }) => pathInside(root, dirname(manifest)) ?? []);
    for (const each of [folder, ...members]) setups.set(each, setup);
  }
  return setups;
}

/** git ignores it even if the project does not ignore `target`. */
function createTargetFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, '.gitignore'), '*\n');
    return folder;
  } catch (error) {
    throw new InputError(`Cannot build in ${folder}: ${messageOf(error)}. Set CARGO_TARGET_DIR to a writable folder.`);
  }
}
