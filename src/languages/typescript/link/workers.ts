// The modules that `new Worker(url)` may run.
import { posix } from 'node:path';
import type { LinkInput } from '../../linker.ts';

/**
 * `written` is the file name in the call, if it has one. Otherwise a worker's script is taken to be one that uses a
 * worker's API or is named like one. If there is none, it may be any module of the package.
 */
export function workerScripts({ facts, packageOf }: LinkInput, file: string, written: string): string[] {
  const modules = [...facts].filter(([, { units }]) => !units.some(({ kind }) => kind === 'test'));
  const inPackage = modules.map(([path]) => path).filter((path) => packageOf(path) === packageOf(file));
  const named = inPackage.filter((path) => written !== '' && posix.parse(path).name === posix.parse(written).name);
  if (named.length > 0) return named;
  // The caller may be a library, such as a pool, whose users in other packages supply the script.
  const scripts = modules.flatMap(([path, { isWorker }]) =>
    isWorker || (path !== file && /worker/i.test(path)) ? path : [],
  );
  return scripts.length > 0 ? scripts : inPackage;
}
