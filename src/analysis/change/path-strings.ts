// Finds the string literals that suggest that their code reads a given file.
import { posix } from 'node:path';
import type { UnitId } from '../../facts/ids.ts';
import { lastPartOf, withoutWildcard } from '../../facts/terms.ts';
import { isProjectFile, LANGUAGES } from '../../languages/index.ts';
import { append, at, groupBy, lazy, memoize } from '../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../support/paths.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';

export interface PathString {
  file: SourceFile;
  unit: UnitId;
  /** Without a trailing slash or wildcard: `views` for `"views/**"`. */
  text: string;
  /** It has no slash, so it may be an ordinary word: `"src"`. */
  isWord: boolean;
}

/**
 * `"users.json"` names any file whose path ends that way. Data is often read by a computed name, so for a data file
 * its folder (`"views"`) or its extension (`".html"`) is enough. For code and snapshots, a folder counts only in a
 * test.
 */
export function findPathStrings(workspace: Workspace): (path: string, isCode: boolean) => PathString[] {
  const stringsIn = memoize(pathStringsIn);
  const endingIn = (part: string): PathString[] =>
    workspace.filesWith(`string ${part}`).flatMap((file) => stringsIn(file).get(part) ?? []);
  const byBaseName = lazy(() => groupBy(workspace.paths, (path) => posix.basename(path)));
  const namesakesOf = (path: string): string[] => byBaseName().get(posix.basename(path)) ?? [];
  return (path, isCode) => {
    const isData =
      !isCode && !LANGUAGES.some(({ files }) => files.snapshots && path.endsWith(files.snapshots.extension));
    const byName = endingIn(posix.basename(path)).filter(
      (string) => namesFile(string, path) && !namesNearerFile(string, path, namesakesOf(path)),
    );
    const byFolder = foldersAbove(path)
      .slice(0, -1)
      .flatMap((folder) => endingIn(posix.basename(folder)).filter((string) => namesFolder(string, folder)))
      .filter((string) => (isData || isInTestCode(string)) && mayReachRead(string));
    const byExtension = isData ? endingIn(posix.extname(path)).filter((string) => mayScanFor(string, path)) : [];
    return [...byName, ...byFolder, ...byExtension].filter(
      ({ file }) => file.path !== path && !(isCode && isSettings(file)),
    );
  };
}

/** The linker knows which code a runner's settings load, and that `exclude: ['lib/tool.js']` loads none. */
function isSettings({ role, path }: SourceFile): boolean {
  return role === 'excluded' && isProjectFile(path);
}

/** By their last parts. */
function pathStringsIn(file: SourceFile): Map<string, PathString[]> {
  const byLastPart = new Map<string, PathString[]>();
  for (const [unit, written] of file.facts.strings)
    append(byLastPart, lastPartOf(written), {
      file,
      unit,
      text: withoutWildcard(written),
      isWord: !written.includes('/'),
    });
  return byLastPart;
}

export function namesFile({ text }: PathString, path: string): boolean {
  return text.includes('.') && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, '')}`);
}

/**
 * In `test/logo.test.js`, `"logo.svg"` means `test/images/logo.svg` and not `docs/logo.svg`. A path that starts at a
 * folder above the string always counts, as `README.md` does from the root.
 */
function namesNearerFile(string: PathString, path: string, namesakes: readonly string[]): boolean {
  const folders = foldersAbove(string.file.path);
  const isSpelt = (other: string): boolean => folders.some((folder) => joinPath(folder, string.text) === other);
  if (isSpelt(path)) return false;
  const distanceTo = (other: string): number => folders.findIndex((folder) => isWithin(other, folder));
  const isNearer = (other: string): boolean =>
    distanceTo(other) < distanceTo(path) || (distanceTo(other) === distanceTo(path) && isSpelt(other));
  return namesakes.some((other) => namesFile(string, other) && isNearer(other));
}

/**
 * A word such as `"src"` is a folder only if its file reads files or starts programs, passes it to a function that may,
 * or keeps it in a constant for other files.
 */
function mayReachRead({ file: { facts }, unit, text, isWord }: PathString): boolean {
  if (!isWord || facts.reads.length + facts.spawns.length > 0) return true;
  return facts.passedWords.includes(text) || at(facts.units, unit).kind === 'variable';
}

/** The string may be relative to its own file's folder, or to any folder above that. */
function namesFolder({ file, text }: PathString, folder: string): boolean {
  return foldersAbove(file.path).some((start) => joinPath(start, text) === folder);
}

/**
 * A test may search the whole repository for an extension. Product code is taken to search only below its own folder.
 */
function mayScanFor(string: PathString, path: string): boolean {
  return string.text !== '' && (isInTestCode(string) || isWithin(path, posix.dirname(string.file.path)));
}

function isInTestCode({ file, unit }: PathString): boolean {
  return file.role === 'test' || at(file.facts.units, unit).testCode;
}
