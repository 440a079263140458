// The names by which people refer to a module, for matching it with a test's file name or a word in a command.
import { posix } from 'node:path';
import type { ExtractedFile } from './workspace.ts';

/** Folders that separate source from tests, and say nothing of a file's subject. */
const LAYOUT_FOLDER = /^(?:src|lib|source|tests?|__tests__|specs?|unit|\.)$/;

/** `cart` for both `src/cart.ts` and `src/cart/index.ts`. */
export function moduleStem({ path, language }: Pick<ExtractedFile, 'path' | 'language'>): string {
  const { name } = posix.parse(path);
  return language.files.folderModules.includes(name) ? (subjectFolders(path).at(-1) ?? name) : name;
}

/**
 * The folders above a file, without those that only separate source from tests: `rpc` for `src/rpc/a.ts` and
 * `test/rpc/b.ts`.
 */
export function subjectFolders(path: string): string[] {
  return posix
    .dirname(path)
    .split('/')
    .filter((folder) => !LAYOUT_FOLDER.test(folder));
}

/** A unit's name as reports show it. `export default () => …` in `cart.ts` is called `cart`. */
export function displayName(file: Pick<ExtractedFile, 'path' | 'language'>, name: string): string {
  const [first, ...rest] = name.split('.');
  return first === file.language.semantics.anonymousExport ? [moduleStem(file), ...rest].join('.') : name;
}
