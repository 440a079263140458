// The methods of Gaze's analyzer protocol 1.1.0.
import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import * as v from 'valibot';
import { type Folder, mainLanguageOf, readFolder } from '../report/folder.ts';
import { memoize } from '../support/collections.ts';
import { isWithin, joinPath } from '../support/paths.ts';
import { type Answer, analyze, complexity, coverage, discover, testMapping } from './answers.ts';

export type Methods = ReadonlyMap<string, (params: unknown) => unknown>;

export class ParamsError extends Error {}

const CAPABILITIES = {
  discover: true,
  test_mapping: true,
  classify_signals: false,
  streaming: false,
  doc_coverage: false,
};
const Params = v.object({ root_path: v.pipe(v.string(), v.nonEmpty()), patterns: v.nullish(v.array(v.string()), []) });

export function createMethods(log: (message: string) => void): Methods {
  // Gaze calls several methods for the same folder, so it is read once. `initialize` clears the cache.
  const cachingReader = (): ((root: string) => Promise<Folder>) =>
    memoize(async (root: string) => {
      const folder = await readFolder(root);
      for (const { message } of folder.warnings) log(message);
      return folder;
    });
  let read = cachingReader();
  const onFolder = (answer: Answer) => async (params: unknown) => {
    const { root, wanted } = readParams(params);
    return answer(await read(root), wanted, log);
  };
  return new Map<string, (params: unknown) => unknown>([
    [
      'initialize',
      async (params) => {
        read = cachingReader();
        const language = await mainLanguageOf(readParams(params).root);
        return { capabilities: CAPABILITIES, protocol_version: '1.1.0', analyzer_name: 'testreach', language };
      },
    ],
    ['discover', onFolder(discover)],
    ['analyze', onFolder(analyze)],
    ['complexity', onFolder(complexity)],
    ['coverage', onFolder(coverage)],
    ['test_mapping', onFolder(testMapping)],
    ['shutdown', () => ({})],
  ]);
}

function readParams(params: unknown): { root: string; wanted: (file: string) => boolean } {
  const parsed = v.safeParse(Params, params);
  if (!parsed.success)
    throw new ParamsError('The params need "root_path", a string, and may have "patterns", a list of strings.');
  const root = resolve(parsed.output.root_path);
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new ParamsError(`"root_path" is ${root}, which is not a folder. Give the project's folder.`);
  // Go's pattern `./src/...` means a folder and everything below it. Here `./src` means the same.
  const folders = parsed.output.patterns.map((pattern) =>
    joinPath(relative(root, resolve(root, pattern.replace(/\.\.\.$/, ''))).replaceAll('\\', '/') || '.'),
  );
  return { root, wanted: (file) => folders.length === 0 || folders.some((folder) => isWithin(file, folder)) };
}
