// The versions of the programs that run the tests. A test may run other functions under another version.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Repository } from '../../repo/repository.ts';
import type { Recording } from '../../results/recording/types.ts';
import { InputError } from '../../support/errors.ts';
import { startOf } from '../invocation.ts';
import { RECORDERS } from '../recorders/index.ts';
import type { Recorder } from '../recorders/recorder.ts';

/** Leaves out a runtime that is not found from the root, as one that only a project's launcher knows. */
export async function runtimesOf(root: string, recorders: readonly Recorder[]): Promise<Recording['runtimes']> {
  const byName = new Map(recorders.map(({ runtime }) => [runtime.name, runtime]));
  const found = await Promise.all(
    [...byName.values()].map(async ({ name, args, version: pattern }) => {
      const version = pattern.exec(await outputOf(root, args).catch(() => ''))?.[0];
      return version === undefined ? [] : { name, version };
    }),
  );
  return found.flat();
}

export async function requireSameRuntimes({ root }: Repository, { runtimes }: Recording): Promise<void> {
  const used = RECORDERS.filter(({ runtime }) => runtimes.some(({ name }) => name === runtime.name));
  for (const { name, version } of await runtimesOf(root, used)) {
    const recorded = runtimes.find((runtime) => runtime.name === name)?.version;
    if (recorded !== version)
      throw new InputError(
        `The recording was made with ${name} ${recorded}, and the tests would run with ${version}. Keep one for each version.`,
      );
  }
}

async function outputOf(root: string, args: string[]): Promise<string> {
  const {
    args: [program = '', ...rest],
    cwd,
    env,
  } = startOf(root, { folder: '.', args }).invocation;
  return (await promisify(execFile)(program, rest, { cwd, env })).stdout;
}
